//! Saving the run that is being played: its score, its replay, and the note that it is unfinished.

use super::{
    days::{DayResult, Try},
    documents::{Room, Store},
    key::Key,
    kind::record_kind,
    now::Now,
    records::Records,
    replay::Replay,
    resuming::Saving,
    stored::Document,
    table::{Entry, Table},
    totals::Totals,
    unfinished::Unfinished,
};
use crate::{
    formats::RunWriter,
    game::{Game, Run},
    rules::daily::Day,
};

/// What a run was started as.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub fragment: String,
    /// The day whose challenge it is.
    pub day: Option<Day>,
    /// How often that has been played.
    pub tries: u32,
}

/// One run on its way into storage, and how much of it is there already.
pub(crate) struct Recorder {
    id: u64,
    is_ranked: bool,
    writer: RunWriter,
    saved: Extent,
    /// Moves have been undone since the last save.
    is_shortened: bool,
    /// The player's date at the first step, once the run has been saved.
    began_on: Option<Day>,
}

#[derive(Clone, Copy, Default)]
struct Extent {
    steps: u32,
    foods: u32,
    time_ms: u64,
    has_ended: bool,
}

impl Extent {
    fn of(game: &Game) -> Self {
        Self {
            steps: game.steps(),
            foods: game.snakes()[0].eaten(),
            time_ms: game.elapsed_ms(),
            has_ended: game.outcome().is_some(),
        }
    }
}

impl Recorder {
    /// For a run that has never been saved. `id` is random.
    pub fn new(id: u64, run: &Run, is_practice: bool) -> Self {
        let is_ranked = !is_practice && !run.game().setup().is_match();
        Self {
            id,
            is_ranked,
            writer: RunWriter::new(run),
            saved: Extent::default(),
            is_shortened: false,
            began_on: None,
        }
    }

    /// For a run that is saved as far as it goes. One that has ended is never saved again.
    pub fn resume(unfinished: &Unfinished, run: &Run) -> Self {
        let mut recorder = Self::new(unfinished.id, run, unfinished.is_practice);
        recorder.saved = Extent::of(run.game());
        recorder.began_on = unfinished.began_on;
        // Catch up now, while nothing moves, so that the first save in play is as quick as any.
        recorder.code(run);
        recorder
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn began_on(&self) -> Option<Day> {
        self.began_on
    }

    /// Follows a run that has had moves undone.
    pub fn shorten(&mut self, run: &Run) {
        (self.writer, self.is_shortened) = (RunWriter::new(run), true);
    }

    pub fn code(&mut self, run: &Run) -> String {
        self.writer.code(run)
    }

    /// Saves what is new and settles the records, which it returns if this visit has added to them.
    pub fn save(&mut self, store: &mut Store, run: &Run, origin: &Origin, now: Now) -> Option<Records> {
        self.save_in_play(store, run, origin, now);
        let records = store.visit.is_unsettled.then(|| store.settle(now));
        store.retry_held();
        if records.is_none() && !store.visit.released.is_empty() {
            let records = store.records();
            store.drop_released_replays(&records);
        }
        records
    }

    /// Saves what is new, at a cost that doesn't grow with the records. An idle tab has nothing
    /// new, so it never saves over a run from another.
    pub fn save_in_play(&mut self, store: &mut Store, run: &Run, origin: &Origin, now: Now) {
        let game = run.game();
        let extent = Extent::of(game);
        if self.saved.has_ended || extent.steps <= self.saved.steps && !self.is_shortened {
            return;
        }
        self.began_on.get_or_insert(now.earlier(extent.time_ms).today);
        let mut replay = self.replay_so_far(store, now);
        replay.value = Some(Replay { steps: extent.steps, code: self.code(run) });
        let key = Key::Replay(self.id);
        // A puzzle's moves can be undone, so it counts only once it has ended, and then all at once.
        let is_puzzle = game.setup().bump;
        if self.is_ranked && (extent.has_ended || !is_puzzle) {
            // The score goes first: if there is room for one thing only, it is that.
            store.note_in_journal(self.scores(game, origin, now), self.gained(game), now);
            _ = store.write(&key, &replay, Room::Make);
        } else if extent.has_ended {
            store.remove(&key);
        } else {
            _ = store.write(&key, &replay, Room::AsItIs);
        }
        let run = Unfinished {
            id: self.id,
            date: now.unix_ms,
            origin: origin.fragment.clone(),
            is_practice: !self.is_ranked,
            score: if is_puzzle { 0 } else { game.snakes()[0].score() },
            began_on: self.began_on,
        };
        let Extent { foods, has_ended, .. } = extent;
        store.mark_unfinished(Saving { run, foods, has_ended, is_first_save: self.saved.steps == 0 });
        (self.saved, self.is_shortened) = (extent, false);
    }

    /// If another tab has played on from the same save, this becomes a run of its own.
    fn replay_so_far(&mut self, store: &mut Store, now: Now) -> Document<Option<Replay>> {
        let replay = store.load::<Option<Replay>>(&Key::Replay(self.id)).unwrap_or_default();
        if replay.value.as_ref().is_none_or(|stored| stored.steps == self.saved.steps) {
            return replay;
        }
        self.id = self.id.rotate_left(1) ^ now.unix_ms ^ store.visit.id;
        Document::default()
    }

    fn scores(&self, game: &Game, &Origin { day, tries, .. }: &Origin, now: Now) -> Records {
        let (mut records, entry) = (Records::default(), Entry::of(game, self.id, now.unix_ms));
        let mut table = Table::new(record_kind(game.rules(), day), game.setup());
        table.enter(&[entry]);
        records.add_table(table);
        if let Some((day, began_on)) = day.zip(self.began_on) {
            // Merging keeps the highest count, so only a run's first save need add to it.
            let tries = if self.saved.steps == 0 { tries + 1 } else { 0 };
            let first = Some(Try::of(&entry, game.setup().goal.ranks_by_time()));
            records.add_day(DayResult { tries, first, ..DayResult::new(day, &entry, began_on) });
        }
        records
    }

    /// Since the last save that counted.
    fn gained(&self, game: &Game) -> Totals {
        let extent = Extent::of(game);
        let credited = if game.setup().bump { Extent::default() } else { self.saved };
        Totals {
            games: (credited.steps == 0).into(),
            foods: (extent.foods - credited.foods).into(),
            time_ms: extent.time_ms - credited.time_ms,
            longest: game.snakes()[0].length() as u64,
        }
    }
}
