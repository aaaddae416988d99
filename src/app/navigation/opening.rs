//! Turns a plan into a session. The runs in it are replayed a little at a time, so that a long one never
//! freezes the page.

use super::saved_run::{End, SavedRun};
use crate::{
    app::{games::first_food, page::Browser},
    formats::{Byline, GameType, Identity, Link, LinkError, Name, Practice, Route, RunCheck, Tally},
    game::Run,
    rules::{Rules, Setup, daily::Day},
    session::Session,
    store::Recorder,
};

const STEPS_AT_A_TIME: u32 = 64;

/// A game to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Never to the home page, nor to a daily without its date.
    pub link: Link,
    /// The rules, unless they are in the link's run.
    pub rules: Option<Rules>,
    /// The run to take up there.
    pub saved: Option<SavedRun>,
}

pub(crate) struct Opening {
    plan: Plan,
    /// The runs in its link.
    linked: Vec<RunCheck>,
    saved: Option<RunCheck>,
    /// Why the saved run can't be taken up. The game then opens without it.
    setback: Option<LinkError>,
}

impl Opening {
    pub fn new(plan: Plan) -> Result<Self, LinkError> {
        let mut linked = Vec::new();
        match (&plan.link.route, &plan.rules) {
            (Route::Watch(code) | Route::Race(code), _) => {
                linked.push(RunCheck::new(code).map_err(LinkError::Run)?)
            }
            (Route::Against(_, day, runs), Some(rules)) => {
                for code in runs {
                    linked.push(RunCheck::of_moves(code, *day, rules).map_err(LinkError::Run)?);
                }
            }
            _ => {}
        }
        let saved = plan
            .saved
            .as_ref()
            .map(|saved| RunCheck::new(&saved.code).map(RunCheck::without_limit))
            .transpose();
        let setback = saved.as_ref().err().copied().map(LinkError::Run);
        Ok(Self { plan, linked, saved: saved.ok().flatten(), setback })
    }

    /// Does a little of the work, and says whether all of it is done.
    pub fn advance(&mut self) -> Result<bool, LinkError> {
        let advance = |check: &mut RunCheck| check.advance(STEPS_AT_A_TIME).map_err(LinkError::Run);
        for check in &mut self.linked {
            if !advance(check)? {
                return Ok(false);
            }
        }
        self.saved.as_mut().map_or(Ok(true), advance).or_else(|error| {
            (self.saved, self.setback) = (None, Some(error));
            Ok(true)
        })
    }

    pub fn percent(&self) -> u32 {
        let checks = || self.linked.iter().chain(&self.saved);
        checks().map(RunCheck::percent).sum::<u32>() / (checks().count() as u32).max(1)
    }

    /// The session, and why it lacks the saved run if it does.
    pub fn finish(self, browser: &dyn Browser) -> (Session, Option<LinkError>) {
        let Plan { mut link, rules, saved } = self.plan;
        let mut runs: Vec<_> = self.linked.into_iter().map(|check| (None, check.run)).collect();
        runs.iter_mut().zip(&link.byline.names).for_each(|((by, _), name)| *by = Some(name.clone()));
        let rules = rules.or(runs.first().map(|(_, run)| run.game().rules().clone())).unwrap_or_default();
        link.identity.game_type = game_type(&link, &rules, browser);

        if let Route::Watch(code) = link.route.clone()
            && let Some((_, run)) = runs.pop()
        {
            return (Session::new(browser.random(), link, rules, run).watching(code), self.setback);
        }
        let rules = if runs.is_empty() { rules } else { rules.for_racing() };
        let saved_run = self.saved.map(|check| check.run).filter(|run| is_of(run, &rules, &link));
        let session = match saved.zip(saved_run) {
            Some((saved, run)) => take_up(link, rules, &saved, run, runs, browser),
            None => new_game(link, rules, browser).racing(runs),
        };
        (session, self.setback)
    }
}

/// A new game like the last: its ghosts, its day or its match goes on, and its practice is over.
pub(crate) fn next_game(last: &Session, browser: &dyn Browser) -> Session {
    let mut link = last.link();
    if last.has_result() {
        link.identity.hints = 0;
    }
    let ghosts = last.ghosts().iter().map(|ghost| (ghost.name.clone(), ghost.run.clone()));
    new_game(link, last.rules.clone(), browser).racing(ghosts.collect())
}

fn new_game(mut link: Link, rules: Rules, browser: &dyn Browser) -> Session {
    link.identity.practice = None;
    // After the last round of a match comes the rematch.
    if link
        .identity
        .tally()
        .zip(rules.setup().rounds)
        .is_some_and(|(tally, rounds)| tally.winner(rounds).is_some())
    {
        link.identity.game_type = GameType::Match(Tally::default());
    }
    let fitted = browser.window().fitted(&rules);
    let run =
        Run::new(&fitted, rules.seed().unwrap_or_else(|| first_food::seed_for(&fitted, browser.seed())));
    Session::new(browser.random(), link, rules, run)
}

/// The other way to play a finished game again: on its own seed, or on new ones if that was its rule.
pub(crate) fn reseeded(last: &Session) -> Option<Rules> {
    let (Route::Play(rules), GameType::Free) = (&last.route, last.identity.game_type) else { return None };
    let seed = match rules.seed() {
        None => Some(last.game().seed()),
        // A level's seed is a part of it.
        Some(_) if rules.setup().map.is_some() => return None,
        Some(_) => None,
    };
    Rules::new(Setup { seed, ..rules.setup().clone() }).ok()
}

/// From watching a run to racing it.
pub(crate) fn race_against(watched: &Session) -> Link {
    let route = Route::Race(watched.code.clone().unwrap_or_default());
    Link {
        route,
        identity: Identity { ghost: watched.identity.practice, practice: None, ..watched.identity },
        byline: watched.byline.clone(),
    }
}

/// From watching a run to playing its kind of game. A daily stays its day's, and a level its maker's.
pub(crate) fn game_like(watched: &Session) -> Link {
    let setup = Setup { pilot: false, ..watched.rules.setup().unseeded() };
    match watched.identity.game_type {
        GameType::Daily(day) => Route::Daily(Some(day)).into(),
        GameType::Level(id) => Link::to_level(Route::Try, id),
        game_type => Link {
            route: Route::Play(Rules::new(setup).unwrap_or_default()),
            identity: Identity::of(game_type),
            byline: Byline { names: watched.byline.names.clone(), ..Byline::default() },
        },
    }
}

fn take_up(
    mut link: Link,
    rules: Rules,
    saved: &SavedRun,
    run: Run,
    ghosts: Vec<(Option<Name>, Run)>,
    browser: &dyn Browser,
) -> Session {
    // Links of the first version didn't say why a run was practice.
    if saved.note.is_practice && !link.identity.is_practice() && !rules.setup().is_match() {
        link.identity.practice = Some(Practice::Rewound);
    }
    let mut session = Session::new(browser.random(), link, rules, run).racing(ghosts);
    session.recorder = Recorder::resume(&saved.note, &session.run);
    if let Some(end) = saved.end {
        session.set_ended_by_pilot(end == End::ByPilot);
    }
    session
}

/// A level may have been edited since it was last tried, by its maker or in a later release.
fn is_of(run: &Run, rules: &Rules, link: &Link) -> bool {
    let may_change = link.identity.level().is_some() || matches!(link.route, Route::Journey(_));
    !may_change || run.game().rules().kind() == rules.kind()
}

/// What a game is follows from its rules, whichever link it came by.
fn game_type(Link { route, identity, .. }: &Link, rules: &Rules, browser: &dyn Browser) -> GameType {
    // A `#daily` link gets this far only if its day has come, if only by a clock that was put back since.
    let has_come = |&day: &Day| {
        matches!(route, Route::Daily(_) | Route::Against(..)) || day <= browser.now().latest_day()
    };
    let day = Day::of(rules).filter(has_come);
    match (identity.level(), day) {
        (Some(id), _) => GameType::Level(id),
        (None, Some(day)) => GameType::Daily(day),
        // A race is against the ghost, and no round of the ghost's match.
        _ if rules.setup().is_match() && !matches!(route, Route::Race(_)) => {
            GameType::Match(identity.tally().unwrap_or_default())
        }
        _ => GameType::Free,
    }
}
