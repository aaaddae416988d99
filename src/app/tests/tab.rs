//! A tab, which drives the app as the page's contexts and hooks do.

use std::cell::Cell;

use super::browser::FakeBrowser;
use crate::{
    app::{
        catalogue,
        destination::{Destination, SavedRun},
        history::{Dialog, History, Place},
        opening::{self, Opening},
        saving,
        sharing::Share,
        surroundings::Surroundings,
        view::{
            self,
            daily::Today,
            offer::{LeftRuns, Offer, Situation},
            report::Report,
        },
        workshop::Workshop,
    },
    formats::{LevelId, Link, LinkError, Route},
    grid::Direction,
    pilot::rival_turn,
    play::{Action, Command, Editor, Session, Status, reduce},
    rules::{Rules, Setup, Strength, daily::Day},
    store::{Now, Store, memory::MemoryStorage},
};

/// 2026-12-26. Its challenge lasts a minute, and has edges to crash into.
pub const TODAY: Day = Day(20_813);
pub const HOUR_MS: u64 = 3_600_000;
pub const DAY_MS: u64 = 24 * HOUR_MS;
pub const NOON: u64 = TODAY.0 as u64 * DAY_MS + 12 * HOUR_MS;
pub const CLASSIC: &str = "#play?mode=classic";
pub const PHONE: (u32, u32) = (390, 844);

/// From a description with `/` between its lines.
pub fn rules(description: &str) -> Rules {
    description.replace('/', "\n").parse().unwrap()
}

pub fn setup(description: &str) -> Setup {
    rules(description).setup().clone()
}

/// Never the same twice in a test, and the same in every run of it.
pub fn random() -> u64 {
    thread_local!(static DRAWN: Cell<u64> = const { Cell::new(1) });
    DRAWN.replace(DRAWN.get() + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

pub struct Tab {
    pub storage: MemoryStorage,
    pub store: Store,
    pub browser: FakeBrowser,
    history: History,
    pub place: Place,
    pub session: Session,
    pub workshop: Workshop,
    pub is_editing: bool,
    /// Why the last link, or its saved run, did not open.
    pub refusal: Option<LinkError>,
    pub unix_ms: u64,
    pub utc_offset_minutes: i32,
    pub window: (u32, u32),
}

/// The browser's side.
impl Tab {
    /// A tab that has yet to visit the page.
    pub fn on(storage: &MemoryStorage) -> Self {
        let surroundings =
            Surroundings { now: Now::new(NOON, 0), window: (0, 0), seed: 0, id: 0, stages: None };
        Self {
            storage: storage.clone(),
            store: storage.open(),
            browser: FakeBrowser::default(),
            history: History::at(Place::default()),
            place: Place::default(),
            session: opening::new_game(Route::Home.into(), Rules::default(), &surroundings),
            workshop: Workshop::new(LevelId(random()), Setup::default()),
            is_editing: false,
            refusal: None,
            unix_ms: NOON,
            utc_offset_minutes: 0,
            window: (1280, 720),
        }
    }

    /// A first visit.
    pub fn at(fragment: &str) -> Self {
        Self::on(&MemoryStorage::default()).visiting(fragment)
    }

    pub fn playing(description: &str) -> Self {
        Self::at(&Route::Play(rules(description)).fragment())
    }

    pub fn visiting(mut self, fragment: &str) -> Self {
        self.visit(fragment);
        self
    }

    pub fn visit(&mut self, fragment: &str) {
        self.browser.visit(fragment);
        let place = Place::at(fragment, random());
        self.history.adopt(&place, &mut self.browser);
        self.follow(place);
    }

    pub fn reload(&mut self) {
        self.act(Action::Pause);
        self.kill_and_reload();
    }

    /// A reload with no chance to save.
    pub fn kill_and_reload(&mut self) {
        let Self { unix_ms, utc_offset_minutes, window, .. } = *self;
        let (browser, place) = (self.browser.clone(), self.browser.place().unwrap());
        let history = History::at(place.clone());
        *self = Self { browser, history, unix_ms, utc_offset_minutes, window, ..Self::on(&self.storage) };
        self.follow(place.reloaded());
    }

    pub fn back(&mut self) {
        self.browser.at -= 1;
        self.arrive();
    }

    pub fn forward(&mut self) {
        self.browser.at += 1;
        self.arrive();
    }

    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            now: self.now(),
            window: self.window,
            seed: random(),
            id: random(),
            stages: Some(crate::app::journey::stages),
        }
    }

    pub fn now(&self) -> Now {
        Now::new(self.unix_ms, self.utc_offset_minutes)
    }

    fn arrive(&mut self) {
        let place = self.browser.place().unwrap();
        let is_players_doing = self.history.arrive(&place);
        if is_players_doing && place.screen != self.place.screen {
            return self.follow(place.revisited());
        }
        if is_players_doing {
            self.place.dialogs = place.revisited().dialogs;
        }
        self.update_history();
    }

    fn update_history(&mut self) {
        self.history.follow(&self.place, &mut self.browser);
        if self.browser.travel() {
            self.arrive();
        }
    }
}

/// The page's side.
impl Tab {
    pub fn go(&mut self, link: impl Into<Link>) {
        self.set_out(&link.into().fragment(), Vec::new());
    }

    pub fn take_up(&mut self, run: SavedRun) {
        self.set_out(&run.note.origin.clone(), vec![run]);
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.act(Action::Pause);
        self.place.dialogs.push(dialog);
        self.update_history();
    }

    /// Closes all but the first `kept` dialogs.
    pub fn close(&mut self, kept: usize) {
        self.place.dialogs.truncate(kept);
        self.update_history();
    }

    pub fn act(&mut self, action: Action) {
        let stage = |session: &Session| (session.has_result(), session.is_mid_run());
        let before = stage(&self.session);
        for command in reduce(&mut self.session, action, self.unix_ms) {
            let surroundings = self.surroundings();
            match command {
                Command::Save => _ = saving::save(&mut self.session, &mut self.store, &surroundings),
                Command::Branch => _ = saving::branch(&mut self.session, &mut self.store, &surroundings),
                Command::NewGame | Command::PlayOn => return self.restart(),
                Command::Play(_) | Command::StepLimit => {}
            }
        }
        if stage(&self.session) != before {
            self.run_effects();
        }
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let surroundings = self.surroundings();
        self.workshop.edit(&mut self.store, &surroundings, change);
    }

    pub fn bring_in(&mut self, setup: Setup) -> LevelId {
        let surroundings = self.surroundings();
        self.workshop = Workshop::bring_in(setup, &mut self.store, &surroundings);
        self.go(Link::to_level(Route::Edit, self.workshop.id));
        self.workshop.id
    }

    fn restart(&mut self) {
        self.act(Action::Pause);
        let is_for_today = self.place.fragment == Route::Daily(None).fragment();
        if is_for_today && self.session.identity.day() != Some(self.now().today) {
            return self.go(Route::Daily(None));
        }
        self.session = opening::next_game(&self.session, &self.surroundings());
        self.run_effects();
    }

    fn set_out(&mut self, fragment: &str, saved: Vec<SavedRun>) {
        self.act(Action::Pause);
        self.open(Place::at(fragment, random()), saved);
    }

    fn follow(&mut self, place: Place) {
        reduce(&mut self.session, Action::Pause, self.unix_ms);
        let surroundings = self.surroundings();
        saving::save(&mut self.session, &mut self.store, &surroundings);
        let saved = place.result.iter().cloned().chain(SavedRun::unfinished(&mut self.store)).collect();
        self.open(place, saved);
    }

    fn open(&mut self, place: Place, saved: Vec<SavedRun>) {
        self.place = place;
        if let Err(error) = self.open_link(saved) {
            self.follow(Place::at("", self.place.screen));
            self.refusal = Some(error);
        }
    }

    fn open_link(&mut self, saved: Vec<SavedRun>) -> Result<(), LinkError> {
        let (link, surroundings) = (Link::parse(&self.place.fragment)?, self.surroundings());
        let destination = Destination::of(link, saved, &mut self.store, &surroundings)?;
        self.is_editing = matches!(destination, Destination::Editor(_));
        match destination {
            Destination::Game(plan) => {
                self.place.settle_on(&plan.link);
                let mut opening = Opening::new(plan)?;
                while !opening.advance()? {}
                (self.session, self.refusal) = opening.finish(&surroundings);
                self.run_effects();
            }
            Destination::AwaitStages => unreachable!("a tab has them from the start"),
            Destination::Editor(level) => {
                self.workshop = Workshop::open(level, &mut self.store, &surroundings);
                let id = self.workshop.id;
                self.store.change_settings(|settings| settings.last_level = Some(id));
                self.place.settle_on(&Link::to_level(Route::Edit, id));
                self.update_history();
            }
        }
        Ok(())
    }

    fn run_effects(&mut self) {
        saving::refresh_best(&mut self.session, &self.store.records());
        let is_chosen = self.session.is_mid_run() || !self.place.is_home;
        if let Some(game) = saving::game_to_remember(&self.session).filter(|_| is_chosen) {
            self.store.change_settings(|settings| settings.last_game = game);
        }
        self.place.note(&self.session);
        self.update_history();
    }
}

/// The player's side.
impl Tab {
    pub fn tick(&mut self) {
        self.unix_ms += u64::from(self.session.period_ms().unwrap_or(0));
        self.act(Action::Tick);
    }

    /// Steers, and waits for the step.
    pub fn step(&mut self, way: Direction) {
        let steps = self.steps();
        self.act(Action::Steer(0, way));
        while self.steps() == steps && self.session.period_ms().is_some() {
            self.tick();
        }
    }

    /// Makes the step that a good player would.
    pub fn step_well(&mut self) {
        let game = self.session.game();
        self.step(rival_turn(game, 0, Strength::Hard).unwrap_or(game.snakes()[0].heading()));
    }

    pub fn score(&mut self, score: u32) {
        while self.session.score() < score {
            assert!(!self.session.has_result(), "it ended at {}", self.session.score());
            self.step_well();
        }
    }

    /// Makes for the nearest crash, and eats nothing on the way.
    pub fn step_badly(&mut self) {
        let game = self.session.game();
        let (head, heading) = (game.snakes()[0].head(), game.snakes()[0].heading());
        let has_food = |way| game.board().exit(head, way).is_some_and(|to| game.food_cells().contains(to));
        // Across wrapping edges, straight on may never meet anything.
        let veers = game.board().wraps() && game.steps() % 50 == 49;
        let preference =
            |&way: &Direction| (game.would_crash(0, way), !has_food(way), (way == heading) != veers);
        self.step(heading.onward().into_iter().max_by_key(preference).unwrap());
    }

    /// Plays a run to its end, with this score.
    pub fn end_with(&mut self, score: u32) {
        self.score(score);
        while !self.session.has_result() {
            assert!(self.steps() < 10_000, "it finds nothing to crash into");
            self.step_badly();
        }
        assert_eq!(self.session.score(), score);
    }

    /// Lets the clock run for as long as it does.
    pub fn play_out(&mut self) {
        while matches!(self.session.status, Status::Running | Status::Countdown(_)) {
            assert!(self.steps() < 50_000, "the game goes on and on");
            self.tick();
        }
    }

    pub fn watch(&mut self) {
        self.go(Link {
            route: Route::Watch(self.session.code.clone().unwrap()),
            identity: self.session.identity,
        });
    }

    pub fn race_best(&mut self) {
        let best = self.store.records().table(&saving::kind(&self.session)).unwrap().top()[0];
        let code = self.store.replay(best.id).unwrap();
        self.go(Route::Race(code));
    }
}

/// What is on show.
impl Tab {
    pub fn steps(&self) -> u32 {
        self.session.game().steps()
    }

    pub fn board(&self) -> String {
        self.session.game().board().size().to_string()
    }

    pub fn title(&self) -> String {
        catalogue::title(self.session.rules.setup(), self.session.identity).english()
    }

    pub fn today(&mut self) -> Today {
        Today::of(&self.store.records(), self.now())
    }

    pub fn report(&mut self) -> Report {
        let streak = self.today().streak;
        Report::of(&self.session, streak)
    }

    pub fn headline(&mut self) -> String {
        self.report().headline.english()
    }

    pub fn share(&mut self) -> Share {
        let streak = self.today().streak;
        Share::of_run(&self.session, streak).unwrap()
    }

    pub fn offer(&mut self) -> Option<Offer> {
        let [unfinished, earlier] =
            [self.store.unfinished(), self.store.earlier()].map(|run| run.map(SavedRun::from));
        let is_returning = self.store.records().totals().games > 0;
        Situation::of(&self.session, false).offer(
            &LeftRuns { unfinished, earlier },
            &self.today(),
            is_returning,
        )
    }

    /// Each table of Records, as `name: best`.
    pub fn tables(&mut self) -> Vec<String> {
        let records = self.store.records();
        let best = |kind: &str| records.table(kind).and_then(view::records::best).unwrap().english();
        let kinds = view::records::kinds(&records).into_iter();
        kinds.map(|(kind, name)| format!("{}: {}", name.english(), best(&kind))).collect()
    }
}
