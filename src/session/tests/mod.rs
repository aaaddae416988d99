mod company;
mod controls;
mod steering;
mod verdict;

use super::{Action, Request, Session, Status, reduce};
use crate::{
    formats::{GameType, Identity, Link, Route, Tally},
    game::Run,
    grid::{Cell, Direction},
    rules::Rules,
};

/// A session and a clock.
struct Page {
    session: Session,
    now: u64,
}

impl Page {
    fn of(session: Session) -> Self {
        Self { session, now: 0 }
    }

    fn ready(description: &str) -> Self {
        let rules: Rules = description.parse().unwrap();
        let game_type =
            if rules.setup().players > 1 { GameType::Match(Tally::default()) } else { GameType::Free };
        let link = Link::new(Route::Play(rules.clone()), Identity::of(game_type));
        Self::of(Session::new(1, link, rules.clone(), Run::new(&rules, 1)))
    }

    fn watching(run: Run) -> Self {
        Self::of(Session::new(1, Route::Home.into(), run.game().rules().clone(), run).watching(String::new()))
    }

    /// With the clock going, and the first step still to make.
    fn running(description: &str) -> Self {
        let mut page = Self::ready(description);
        page.session.status = Status::Running;
        page
    }

    fn act(&mut self, action: Action) -> Vec<Request> {
        reduce(&mut self.session, action, self.now)
    }

    /// Player one's keys, all within one tick.
    fn press(&mut self, directions: &[Direction]) -> Vec<Request> {
        directions.iter().flat_map(|&direction| self.act(Action::Steer(0, direction))).collect()
    }

    fn ticks(&mut self, count: usize) -> Vec<Request> {
        let mut requests = Vec::new();
        for _ in 0..count {
            self.now += u64::from(self.session.period_ms().unwrap_or(0));
            requests.extend(self.act(Action::Tick));
        }
        requests
    }

    /// Player one's heading after each of the next ticks.
    fn headings<const TICKS: usize>(&mut self) -> [Direction; TICKS] {
        [(); TICKS].map(|()| {
            self.ticks(1);
            self.session.game().snakes()[0].heading()
        })
    }

    /// Ticks for as long as the game runs.
    fn play_out(&mut self) {
        while self.status() == Status::Running {
            assert!(self.steps() < 50_000, "the game goes on and on");
            self.ticks(1);
        }
    }

    fn status(&self) -> Status {
        self.session.status
    }

    fn steps(&self) -> u32 {
        self.session.game().steps()
    }

    fn head(&self) -> Cell {
        self.session.game().snakes()[0].head()
    }
}
