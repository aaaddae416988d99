//! Two tabs do anything at all on storage that lags, fails and fills up. Whatever was said to be saved
//! is there for the next visit.

mod levels;

use super::{
    levels::{set, stroke},
    player::winning_moves,
    tab::{CLASSIC, HOUR_MS, Tab, random},
};
use crate::{
    app::{
        editor::{
            EditorEvent,
            draft::{Draft, Saved},
        },
        page::Offer,
        play::saving,
    },
    editor::Tool,
    formats::{LevelId, Link, Route, RunCheck},
    grid::Cell,
    rules::{Key, daily::Day},
    session::{Action, Session, Status},
    store::{OwnLevel, Store, Trouble, memory::MemoryStorage},
    testing::seeded,
    words as w,
    words::ToPhrase,
};
use proptest::{collection::vec, prelude::*};
use std::collections::{BTreeMap, BTreeSet};

const GAMES: [&str; 6] =
    ["", CLASSIC, "#play?board=6x6&foods=9", "#play?tick=step&foods=40", "#daily", "#daily"];
const PUZZLES: [&str; 4] = ["garden-door", "porch", "gatehouse", "heave-ho"];
/// A browser passes a write on within moments.
const MOST_DELAYED_DEEDS: u8 = 5;

#[derive(Clone, Copy, Debug)]
enum Deed {
    Open,
    Play,
    Crash,
    /// Both tabs play and stop before either hears of the other.
    PlayAtOnce,
    Press(Action),
    TakeOffer,
    /// Some moves of a puzzle, which may win it.
    Solve,
    /// Both tabs win a puzzle before either hears of the other.
    WinAtOnce,
    Draw,
    Rename,
    NewLevel,
    OpenLevel,
    CopyLevel,
    DeleteLevel,
    RestoreLevel,
    Export,
    Import,
    Reload,
    Kill,
    Sleep,
    Delay,
    Fail,
    Fill,
    Mend,
}

fn deeds() -> impl Strategy<Value = Deed> {
    use Action::*;
    use Deed::*;
    let common = vec![Open, Play, PlayAtOnce, Crash, Press(Pause), Press(Restart), Draw, Solve, Mend, Delay];
    let rare = [
        vec![Press(Rewind), Press(TogglePilot), TakeOffer, Export, Import, Reload, Kill, Sleep, Fail, Fill],
        vec![WinAtOnce, Rename, NewLevel, OpenLevel, CopyLevel, DeleteLevel, RestoreLevel],
    ];
    prop_oneof![prop::sample::select(common), prop::sample::select(rare.concat())]
}

/// A state that a level may be found in.
#[derive(Clone, Debug)]
struct Version {
    text: String,
    is_deleted: bool,
    tab: usize,
    is_saved: bool,
    is_on_the_way: bool,
}

/// What the player has been led to believe.
#[derive(Default)]
struct Oracle {
    bests: BTreeMap<String, u32>,
    days: BTreeMap<Day, u32>,
    /// The games that were begun, and those of them that were said to be saved.
    begun: BTreeSet<u64>,
    counted: BTreeSet<u64>,
    versions: BTreeMap<LevelId, Vec<Version>>,
    saved_levels: BTreeSet<LevelId>,
    starred: BTreeSet<&'static str>,
    /// The moves that each puzzle has been left at, while that is beyond doubt.
    positions: BTreeMap<&'static str, u32>,
}

struct World {
    storage: MemoryStorage,
    tabs: [Tab; 2],
    /// Whether each tab's visit has been told that storage refuses it.
    is_warned: [bool; 2],
    /// Whether each tab has made steps since its game last stood still.
    has_moved: [bool; 2],
    is_healthy: bool,
    delayed_deeds: u8,
    export: Option<String>,
    oracle: Oracle,
}

impl World {
    fn new() -> Self {
        let storage = MemoryStorage::default();
        Self {
            tabs: [(); 2].map(|()| Tab::on(&storage).visiting("")),
            storage,
            is_warned: [false; 2],
            has_moved: [false; 2],
            is_healthy: true,
            delayed_deeds: 0,
            export: None,
            oracle: Oracle::default(),
        }
    }

    fn perform(&mut self, who: usize, deed: Deed, pick: u8) {
        use Deed::*;
        let unix_ms = self.tabs[0].unix_ms.max(self.tabs[1].unix_ms) + 1;
        self.tabs.iter_mut().for_each(|tab| tab.unix_ms = unix_ms);
        if matches!(deed, Reload | Kill | Sleep | Import | Delay) || self.delayed_deeds == 1 {
            self.replicate();
        }
        self.delayed_deeds = self.delayed_deeds.saturating_sub(1);
        if !matches!(deed, Play | Crash | Press(Action::TogglePilot) | Kill | Delay | Fail | Fill | Mend) {
            self.tabs[who].act(Action::Pause);
            self.note_scores(who);
        }
        match deed {
            Open | Play | Crash | Press(_) | TakeOffer => self.play(who, deed, pick),
            Draw | Rename | NewLevel | OpenLevel | CopyLevel => self.edit(who, deed, pick),
            DeleteLevel | RestoreLevel => self.delete_or_restore(who, matches!(deed, DeleteLevel), pick),
            PlayAtOnce => {
                self.perform(who, Delay, pick);
                for deed in [Play, Press(Action::Pause)] {
                    [who, 1 - who].into_iter().for_each(|tab| self.perform(tab, deed, pick));
                }
            }
            Solve => self.solve(who, PUZZLES[usize::from(pick) % PUZZLES.len()], usize::from(pick / 16)),
            WinAtOnce => {
                self.perform(who, Delay, pick);
                for tab in [who, 1 - who] {
                    self.solve(tab, PUZZLES[(usize::from(pick) + tab) % PUZZLES.len()], usize::MAX);
                }
            }
            Export => self.export(who),
            Import => self.import(who),
            Reload | Kill => {
                self.tabs[who].kill_and_reload();
                (self.is_warned[who], self.has_moved[who]) = (false, false);
            }
            Sleep => self.tabs[who].unix_ms += 9 * HOUR_MS,
            Delay => {
                self.storage.delay_replication();
                self.delayed_deeds = MOST_DELAYED_DEEDS;
            }
            Fail => self.storage.fail_writes(true),
            Fill => self.storage.leave_room_for(usize::from(pick) * 2),
            Mend => {
                self.storage.fail_writes(false);
                self.storage.leave_room_for(1 << 30);
            }
        }
        self.is_healthy = matches!(deed, Mend) || self.is_healthy && !matches!(deed, Fail | Fill);
    }

    fn play(&mut self, who: usize, deed: Deed, pick: u8) {
        let tab = &mut self.tabs[who];
        if tab.is_editing() || tab.level.is_some() || matches!(deed, Deed::Open) {
            tab.visit(GAMES[usize::from(pick) % GAMES.len()]);
        }
        // The bare address may have taken up a puzzle, whose moves `solve` keeps track of.
        if tab.level.is_some() {
            tab.visit(CLASSIC);
        }
        match deed {
            Deed::Play => (0..pick % 24).for_each(|_| self.step(who, Tab::step_well)),
            Deed::Crash => (0..24).for_each(|_| self.step(who, Tab::step_badly)),
            Deed::Press(action) => {
                // Handing over closes the player's own run, as a pause would.
                let own_run = Claim::of(&tab.session).filter(|_| action == Action::TogglePilot);
                tab.act(action);
                if own_run.is_some() {
                    self.believe(who, own_run);
                }
            }
            Deed::TakeOffer => match tab.offer() {
                Some(offer @ (Offer::Continue | Offer::BackToRun(_))) => _ = tab.send(offer),
                _ => tab.go(Route::Daily(None)),
            },
            _ => {}
        }
    }

    fn solve(&mut self, who: usize, id: &'static str, moves: usize) {
        let tab = &mut self.tabs[who];
        tab.go(Route::Journey(Some(id.into())));
        let ways = Vec::from_iter(winning_moves(id).into_iter().skip(tab.steps() as usize).take(moves));
        if ways.is_empty() {
            return;
        }
        ways.into_iter().for_each(|way| tab.step(way));
        let (is_won, steps) = (tab.session.has_result(), tab.steps());
        self.oracle.begun.extend(is_won.then_some(tab.session.id));
        self.believe(who, None);

        let is_believed = self.is_healthy || !self.is_warned[who];
        self.oracle.positions.remove(id);
        if is_believed && is_won {
            self.oracle.starred.insert(id);
        }
        // Of two tabs at one puzzle the later write wins, and one that was refused may yet come.
        let is_beyond_doubt = is_believed && self.delayed_deeds == 0 && !self.is_warned.contains(&true);
        if is_beyond_doubt && !is_won {
            self.oracle.positions.insert(id, steps);
        }
    }

    fn step(&mut self, who: usize, by_hand: fn(&mut Tab)) {
        let tab = &mut self.tabs[who];
        let steps = tab.steps();
        if tab.session.is_piloted() {
            tab.tick()
        } else {
            by_hand(tab)
        }
        if tab.steps() > steps && tab.session.sets_records() {
            self.has_moved[who] = true;
            self.oracle.begun.extend((steps == 0).then_some(tab.session.id));
        }
        self.note_scores(who);
    }

    fn note_scores(&mut self, who: usize) {
        let session = &self.tabs[who].session;
        if matches!(session.status, Status::Paused | Status::Ended) {
            self.believe(who, Claim::of(session));
        }
    }

    /// A run that stands still is saved, unless the player was told that nothing is while that is so.
    fn believe(&mut self, who: usize, claim: Option<Claim>) {
        for notice in self.tabs[who].notices.all().iter().filter(|notice| !notice.is_answer()) {
            let is_about = |trouble: Trouble| notice.text == trouble.phrase();
            assert!(is_about(Trouble::NotSaving) || is_about(Trouble::ReplaysDropped), "{notice:?}");
            self.is_warned[who] |= is_about(Trouble::NotSaving);
        }
        let is_believed =
            std::mem::take(&mut self.has_moved[who]) && (self.is_healthy || !self.is_warned[who]);
        let Some(Claim { game, kind, day, score }) = claim.filter(|_| is_believed) else { return };
        let raise = |best: &mut u32| *best = score.max(*best);
        raise(self.oracle.bests.entry(kind).or_default());
        day.into_iter().for_each(|day| raise(self.oracle.days.entry(day).or_default()));
        self.oracle.counted.extend(self.oracle.begun.get(&game));
    }

    fn replicate(&mut self) {
        self.storage.replicate();
        self.delayed_deeds = 0;
        self.oracle.versions.values_mut().flatten().for_each(|version| version.is_on_the_way = false);
    }

    /// Looks at storage as a new visit would.
    fn check(&self) {
        let (mut store, oracle) = (self.storage.open(), &self.oracle);
        let records = store.records();
        for (kind, &best) in &oracle.bests {
            assert!(
                records.table(kind).map(|table| table.best_score()) >= Some(best),
                "lost {best} in {kind:?}"
            );
        }
        for (&day, &best) in &oracle.days {
            assert!(records.day(day).map(|result| result.score) >= Some(best), "lost {best} on {day}");
        }
        let (games, expected) = (records.totals().games as usize, oracle.counted.len()..=oracle.begun.len());
        assert!(expected.contains(&games), "{games} games, not {expected:?}");
        for id in &oracle.starred {
            assert_eq!(store.progress().stars(id), 3, "lost the stars of {id}");
        }
        for (id, &moves) in &oracle.positions {
            let kept = store.position(&Route::Journey(Some(id.to_string())).fragment());
            assert_eq!(kept.map(|kept| RunCheck::new(&kept.code).unwrap().steps()), Some(moves), "lost {id}");
        }
        for id in &oracle.saved_levels {
            let (level, versions) = (store.level(*id).expect("a level is lost"), &oracle.versions[id]);
            let is_it =
                |version: &Version| version.text == level.text && version.is_deleted == level.is_deleted;
            assert!(versions.iter().any(is_it), "{level:?} is none of {versions:?}");
        }
    }
}

/// What a run of the player's own has earned.
struct Claim {
    game: u64,
    kind: String,
    day: Option<Day>,
    score: u32,
}

impl Claim {
    fn of(session: &Session) -> Option<Self> {
        let (kind, day) = (saving::kind(session), session.identity.day());
        session.sets_records().then(|| Self { game: session.id, kind, day, score: session.score() })
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_that_was_said_to_be_saved_is_lost(deeds in vec((0..2_usize, deeds(), any::<u8>()), 1..70)) {
        let mut world = World::new();
        for (who, deed, pick) in deeds {
            world.perform(who, deed, pick);
            if world.delayed_deeds == 0 {
                world.check();
            }
        }
        world.replicate();
        world.check();
    }
}
