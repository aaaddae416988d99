//! What a player does in a tab, and what they see there.

use super::tab::Tab;
use crate::{
    app::{
        board::marks::Marks,
        daily::today::Today,
        files::FileEvent,
        input::keyboard::KeyPress,
        journey::tests::winning_run,
        navigation::{Dialog, Navigate, saved_run::SavedRun},
        page::{Command, Event, Offer, Outside, Page, Reply},
        play::{Tick, report::Report, result::ResultModel, saving::kind, scores::Scores},
        records::{RecordsEvent, tables},
        settings::SettingsEvent,
        sharing::{ShareEvent, share::Share},
    },
    editor::Editor,
    formats::{LevelId, Link, LinkError, Route, advise},
    grid::Direction,
    pilot::rival_turn,
    rules::{Setup, Strength},
    session::Action,
    solver::{Solution, solve},
    words::ToPhrase,
};

/// For a test that sets a scene which no single button would.
struct Directly<F>(F);

impl<F: FnOnce(&mut Page)> Event for Directly<F> {
    fn apply(self, page: &mut Page) {
        self.0(page);
    }
}

impl Tab {
    pub fn go(&mut self, link: impl Into<Link>) {
        self.send(Navigate::to(link));
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.send(Navigate::Show(dialog));
    }

    pub fn act(&mut self, action: Action) {
        self.send(action);
    }

    /// A key of a US keyboard, by its place.
    pub fn press(&mut self, code: &str) -> Vec<Command> {
        let typed = code.strip_prefix("Key").map_or(code.into(), str::to_lowercase);
        self.send(KeyPress { code: code.into(), typed, ..KeyPress::default() })
    }

    pub fn take_up(&mut self, run: SavedRun) {
        self.send(Directly(|page: &mut Page| page.take_up(run)));
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        self.send(Directly(|page: &mut Page| page.edit(change)));
    }

    pub fn bring_in(&mut self, setup: Setup) -> LevelId {
        self.send(FileEvent::Open(Editor::new(setup).text().into()));
        self.draft.id
    }

    /// Plays the solver's part, as the worker would.
    pub fn solve(&mut self, event: impl Event) {
        for command in self.send(event) {
            if let Command::Solve(code) = command {
                self.send(Reply::Solved(advise(&code)));
            }
        }
    }

    pub fn tick(&mut self) {
        self.unix_ms += u64::from(self.timer().map_or(0, |timer| timer.wait_ms));
        self.send(Tick);
    }

    /// Steers, and waits for the step.
    pub fn step(&mut self, way: Direction) {
        let steps = self.steps();
        self.act(Action::Steer(0, way));
        while self.steps() == steps && self.timer().is_some() {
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
        while self.timer().is_some() {
            assert!(self.steps() < 50_000, "the game goes on and on");
            self.tick();
        }
    }

    /// Opens a level of the journey, and wins three stars.
    pub fn win_level(&mut self, id: &str) {
        self.go(Route::Journey(Some(id.into())));
        self.finish_level(id);
    }

    /// Makes the moves of the level's winning run that are still to make.
    pub fn finish_level(&mut self, id: &str) {
        winning_moves(id).into_iter().skip(self.steps() as usize).for_each(|way| self.step(way));
        assert_eq!(self.session.game().stars(), Some(3), "{id}");
    }

    /// A visitor who has given a name.
    pub fn named(name: &str) -> Self {
        let mut tab = Self::at("");
        tab.send(SettingsEvent::SetName(name.into()));
        tab
    }

    /// Wins the puzzle on the page in the fewest moves that are left.
    pub fn finish_puzzle(&mut self) {
        let Solution::Solved(moves) = solve(self.session.game()) else { panic!("it can't be won") };
        moves.into_iter().for_each(|way| self.step(way));
    }

    /// Plays today's challenge well for so many steps, and leaves it.
    pub fn try_daily(&mut self, steps: u32) {
        self.unix_ms += 1000;
        self.go(Route::Daily(None));
        while self.steps() < steps && !self.session.has_result() {
            self.step_well();
        }
        self.act(Action::Restart);
    }

    pub fn watch(&mut self) {
        self.send(Offer::Watch);
    }

    pub fn race_best(&mut self) {
        let best = self.store.records().table(&kind(&self.session)).unwrap().top()[0];
        self.send(RecordsEvent::Race(best.id));
    }
}

pub fn winning_moves(id: &str) -> Vec<Direction> {
    let level = crate::app::journey::levels().iter().find(|level| level.id == id).expect(id);
    let Solution::Solved(moves) = winning_run(level) else { unreachable!() };
    moves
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
        self.page.title().english()
    }

    pub fn level_id(&self) -> Option<&'static str> {
        self.level.map(|level| level.id)
    }

    pub fn told(&self) -> Vec<String> {
        self.shown_notices().iter().map(|notice| notice.text.english()).collect()
    }

    pub fn has_refused(&self, error: LinkError) -> bool {
        self.told() == [error.phrase().english()]
    }

    pub fn scores(&self) -> Scores {
        Scores::of(&self.session, &Scores::default())
    }

    pub fn marks(&self) -> Marks {
        Marks::of(self, &[])
    }

    pub fn today(&mut self) -> Today {
        self.send(Outside::TimePassed);
        self.page.today()
    }

    pub fn result(&mut self) -> ResultModel {
        self.send(Outside::TimePassed);
        ResultModel::of(self)
    }

    /// The result's buttons, with those behind More.
    pub fn result_offers(&mut self) -> Vec<Offer> {
        let ResultModel { offers, more, .. } = self.result();
        [offers, more].concat()
    }

    pub fn report(&mut self) -> Report {
        self.result().report
    }

    pub fn headline(&mut self) -> String {
        self.report().headline.english()
    }

    pub fn share(&mut self) -> Share {
        self.send(Offer::Share);
        if self.dialog() == Some(Dialog::Name) {
            self.send(ShareEvent::Named(String::new()));
        }
        self.page.share.clone().unwrap()
    }

    /// The first of the buttons beside the board.
    pub fn offer(&mut self) -> Option<Offer> {
        self.send(Outside::TimePassed);
        self.offers().first().copied()
    }

    /// Each table of Records, as `name: best`.
    pub fn tables(&mut self) -> Vec<String> {
        let records = self.store.records();
        let best = |kind: &str| records.table(kind).and_then(tables::best).unwrap().english();
        let kinds = tables::kinds(&records, usize::MAX, "").into_iter();
        kinds.map(|(kind, name)| format!("{}: {}", name.english(), best(&kind))).collect()
    }
}
