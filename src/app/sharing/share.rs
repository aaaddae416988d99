//! What goes to a friend: a message that says what it is and how it went, and a link.

use crate::{
    app::{
        daily::{challenge::Challenge, pictogram, puzzle},
        games::catalogue,
        play::{
            outcome::{outcome, outcome_of},
            report,
        },
    },
    formats::{Byline, Identity, Link, MAX_LINK_CHARS, Name, Practice, Route, Tries, moves_code},
    game::{Outcome, Run},
    rules::{
        Rules, Setup,
        daily::{DailyPuzzle, Day, Series},
    },
    session::Session,
    store::{FirstWin, Trial},
    words as w,
    words::{Phrase, ToPhrase},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// Goes on the lines before the link.
    pub message: Phrase,
    pub fragment: String,
    /// Whether the player's name belongs on it, as it does not on a friend's run that they pass on.
    pub is_own: bool,
    /// The level's text, if it is a level that is shared and not a run.
    pub level: Option<String>,
    pub file_name: String,
}

impl Share {
    fn new(message: Phrase, link: Link, setup: &Setup) -> Self {
        Self {
            message,
            fragment: link.public_fragment(),
            is_own: true,
            level: None,
            file_name: file_name(setup, "run"),
        }
    }

    /// A puzzle, a race or a maker's trial goes as a challenge, and any other run as a replay.
    pub fn of_run(session: &Session, title: &Phrase, is_own: bool) -> Option<Self> {
        let (code, game, identity) = (session.code.clone()?, session.run.game(), session.identity);
        let (setup, outcome) = (game.setup(), outcome_of(game));
        let is_maker = identity.level().is_some() && identity.practice.is_none() && session.players() == 1;
        let is_secret =
            setup.bump && game.outcome() == Some(Outcome::Won) && identity.practice != Some(Practice::Solver);
        let names_its_board = setup.map.is_none() && identity.day().is_none();
        let title = if names_its_board { w::ON_BOARD.fill(&[title, &setup.size]) } else { title.clone() };
        let (route, message) = match () {
            _ if is_maker => (Route::Race(code), w::LEVEL_MESSAGE.fill(&[&title, &outcome])),
            _ if is_secret => (Route::Race(code), w::SOLVED_MESSAGE.fill(&[&title, &outcome])),
            _ if session.ghost().is_some() => (Route::Race(code), w::RACE_MESSAGE.fill(&[&title, &outcome])),
            _ if setup.is_match() => {
                let scores = Phrase::joined(game.snakes().iter().map(|snake| snake.score().phrase()), " : ");
                (Route::Watch(code), w::ROUND_MESSAGE.fill(&[&title, &scores]))
            }
            _ => (Route::Watch(code), w::RUN_MESSAGE.fill(&[&title, &outcome])),
        };
        let message = Phrase::sentences(report::who_played(identity).into_iter().chain([message]));
        let byline = if is_own { Byline { is_maker, ..Byline::default() } } else { session.byline.clone() };
        let link = match route {
            // In a race this run is the ghost, and the racer to come starts with no help.
            Route::Race(_) => Link {
                route,
                identity: Identity { practice: None, ghost: identity.practice, hints: 0, ..identity },
                byline: Byline { hints: identity.hints, ..byline },
            },
            _ => Link { route, identity: Identity { ghost: None, ..identity }, byline },
        };
        Some(Self { is_own, ..Self::new(message, link, setup) })
    }

    /// The `best` run of a day's challenge, and how many tries it took.
    pub fn of_daily(day: Day, best: &Run, tries: Tries, streak: u32) -> Self {
        let (game, outcome, told) = (best.game(), outcome_of(best.game()), w::tries(tries));
        let (medals, pace) =
            (pictogram::medals(day.targets(), game.snakes()[0].score()), pictogram::pace(best));
        let title = Phrase::joined([day.phrase(), Challenge::of(day).name.phrase()], " · ");
        let message = w::MEDAL_MESSAGE.fill(&[&title, &medals, &outcome, &pace, &told, &streak]);
        let route = Route::Against(Series::Runs, day, vec![moves_code(best, day)]);
        let byline = Byline { tries: Some(tries), ..Byline::default() };
        Self::new(message, Link { byline, ..route.into() }, game.setup())
    }

    /// The link proves the first win, and its page shows that only when it is asked to.
    pub fn of_puzzle(puzzle: DailyPuzzle, setup: &Setup, first: &FirstWin, streak: u32) -> Self {
        let message = puzzle::message(puzzle, setup, first, streak);
        if first.code.is_empty() {
            return Self {
                is_own: false,
                ..Self::new(message, Route::Puzzle(Some(puzzle.day())).into(), setup)
            };
        }
        let route = Route::Against(Series::Puzzles, puzzle.day(), vec![first.code.clone()]);
        let byline = Byline { hints: first.hints, ..Byline::default() };
        Self::new(message, Link { byline, ..route.into() }, setup)
    }

    pub fn of_rules(rules: &Rules) -> Self {
        let setup = rules.setup();
        let text = if setup.map.is_some() { w::MADE_MESSAGE } else { w::GAME_MESSAGE };
        let message = text.fill(&[&catalogue::title(setup, Identity::default())]);
        Self {
            level: Some(rules.to_string()),
            file_name: file_name(setup, "level"),
            ..Self::new(message, Route::Play(rules.clone()).into(), setup)
        }
    }

    /// With its maker's `best` run, a level goes as a race against that.
    pub fn of_level(rules: &Rules, best: Option<Trial>) -> Self {
        let plain = Self::of_rules(rules);
        let challenge = best.map(|Trial { result, code }| {
            let title = catalogue::kind_title(rules.setup());
            let byline = Byline { is_maker: true, ..Byline::default() };
            Self {
                message: w::LEVEL_MESSAGE.fill(&[&title, &outcome(rules.setup(), &result)]),
                fragment: Link { byline, ..Route::Race(code).into() }.fragment(),
                ..plain.clone()
            }
        });
        challenge.filter(|challenge| !challenge.is_too_long()).unwrap_or(plain)
    }

    /// For a level that Check has found no way to win. The link says so too, as a message is easily left behind.
    pub fn of_impossible(rules: &Rules) -> Self {
        let (plain, identity) =
            (Self::of_rules(rules), Identity { is_impossible: true, ..Identity::default() });
        Self {
            message: Phrase::sentences([w::FOUND_IMPOSSIBLE.phrase(), plain.message.clone()]),
            fragment: Link::new(Route::Play(rules.clone()), identity).fragment(),
            ..plain
        }
    }

    pub fn sign(&mut self, name: Option<Name>) {
        if let (Ok(mut link), true) = (Link::parse(&self.fragment), self.is_own) {
            link.byline.is_maker &= name.is_some();
            link.byline.names = name.into_iter().collect();
            self.fragment = link.fragment();
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.fragment.len() > MAX_LINK_CHARS
    }

    /// A level that goes without its maker's run.
    pub fn lacks_a_result(&self) -> bool {
        self.fragment.starts_with("#play") && !self.fragment.contains("solvable=no")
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
