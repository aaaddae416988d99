//! What goes to a friend.

use crate::{
    app::{
        daily::{pictogram, puzzle},
        games::catalogue,
        play::{
            outcome::{outcome, outcome_of},
            report,
        },
    },
    formats::{Identity, Link, MAX_LINK_CHARS, Route},
    rules::{Rules, Setup, daily::DailyPuzzle},
    session::Session,
    store::{FirstWin, Trial},
    words as w,
    words::{Phrase, ToPhrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// Goes on the line before the link; often empty.
    pub message: Phrase,
    pub fragment: String,
    /// The level's text, if it is a level that is shared and not a run.
    pub level: Option<String>,
    pub file_name: String,
}

impl Share {
    /// A daily, a race or a maker's trial goes as a challenge, with its result; any other run as a replay.
    pub fn of_run(session: &Session, streak: u32) -> Option<Self> {
        let (code, game) = (session.code.clone()?, session.run.game());
        let outcome = outcome_of(game);
        let title = catalogue::title(game.setup(), session.identity);
        let is_makers_own = session.identity.level().is_some()
            && session.identity.practice.is_none()
            && session.players() == 1;
        let (route, message) = match session.identity.day() {
            Some(day) if session.sets_records() => {
                let message = match day.targets() {
                    Some(targets) => {
                        let (medals, pace) =
                            (pictogram::medals(targets, session.score()), pictogram::pace(&session.run));
                        w::MEDAL_MESSAGE.fill(&[&day, &medals, &outcome, &pace, &streak])
                    }
                    None => w::DAILY_MESSAGE.fill(&[&day, &outcome, &streak]),
                };
                (Route::Race(code), message)
            }
            _ if session.ghost().is_some() => (Route::Race(code), w::RACE_MESSAGE.fill(&[&title, &outcome])),
            _ if is_makers_own => (Route::Race(code), w::LEVEL_MESSAGE.fill(&[&title, &outcome])),
            _ => (Route::Watch(code), Phrase::default()),
        };
        // In a race this run is the ghost, and the racer to come starts with no help.
        let identity = match route {
            Route::Race(_) => {
                Identity { practice: None, ghost: session.identity.practice, hints: 0, ..session.identity }
            }
            _ => Identity { ghost: None, ..session.identity },
        };
        Some(Self {
            message: Phrase::sentences(report::who_played(session.identity).into_iter().chain([message])),
            fragment: Link { route, identity }.public_fragment(),
            level: None,
            file_name: file_name(game.setup(), "run"),
        })
    }

    /// The link opens the puzzle, and has nothing of the answer.
    pub fn of_puzzle(puzzle: DailyPuzzle, setup: &Setup, first: &FirstWin, streak: u32) -> Self {
        Self {
            message: puzzle::message(puzzle, setup, first, streak),
            fragment: Route::Puzzle(Some(puzzle.day())).fragment(),
            level: None,
            file_name: file_name(setup, "link"),
        }
    }

    pub fn of_rules(rules: &Rules) -> Self {
        Self {
            message: Phrase::default(),
            fragment: Route::Play(rules.clone()).fragment(),
            level: Some(rules.to_string()),
            file_name: file_name(rules.setup(), "level"),
        }
    }

    /// With its maker's `best` run, a level goes as a race against that.
    pub fn of_level(rules: &Rules, best: Option<Trial>) -> Self {
        let plain = Self::of_rules(rules);
        let challenge = best.map(|Trial { result, code }| {
            let title = catalogue::kind_title(rules.setup());
            Self {
                message: w::LEVEL_MESSAGE.fill(&[&title, &outcome(rules.setup(), &result)]),
                fragment: Route::Race(code).fragment(),
                ..plain.clone()
            }
        });
        challenge.filter(|challenge| !challenge.is_too_long()).unwrap_or(plain)
    }

    /// For a level that Check has found no way to win. The link says so too, as a message is easily left behind.
    pub fn of_impossible(rules: &Rules) -> Self {
        let identity = Identity { is_impossible: true, ..Identity::default() };
        let fragment = Link { route: Route::Play(rules.clone()), identity }.fragment();
        Self { message: w::FOUND_IMPOSSIBLE.phrase(), fragment, ..Self::of_rules(rules) }
    }

    pub fn is_too_long(&self) -> bool {
        self.fragment.len() > MAX_LINK_CHARS
    }
}

/// `tight-corner-level.txt`: the level's name, in letters that every system takes.
pub(crate) fn file_name(setup: &Setup, contents: &str) -> String {
    let name = setup.name.to_ascii_lowercase();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "snake".into() } else { words.join("-") };
    format!("{stem}-{contents}.txt")
}
