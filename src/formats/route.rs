//! What the part of an address after the `#` asks for.

use super::{MAX_CODE_BYTES, RunError, packed, percent};
use crate::rules::{
    Fault, Place, Rules, RulesError, Setup,
    daily::{Day, Series},
    description,
};

/// Parameters that belong to the [`Link`](super::Link), and are no keys of a description.
const NOT_KEYS: [&str; 11] =
    ["level", "tally", "practice", "ghost", "solvable", "hints", "by", "tries", "first", "aid", "maker"];
/// Any more would hide the board.
pub(crate) const MOST_GHOSTS: usize = 4;
/// A level whose link is longer than this is packed. A shorter one is left for people to read.
const LONGEST_PLAIN_LEVEL: usize = 120;
/// What a sentence or a chat's markup may leave at the end of a link.
const PUNCTUATION: &str = ".,;:!?…)]}>\"'`*~’”»。，、；：！？）］】」』》\u{200b}";
/// Each mark that is taken off a description costs another reading of it.
const MOST_STRAY_MARKS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Menu,
    Play(Rules),
    /// Holds a run's code, not yet checked.
    Watch(String),
    Race(String),
    /// `None` is today.
    Daily(Option<Day>),
    /// A daily puzzle. `None` is today's.
    Puzzle(Option<Day>),
    /// One of a day's two dailies, against the runs of friends. Each is a code of moves, not yet checked.
    Against(Series, Day, Vec<String>),
    /// A level of the journey, by an id that is not yet checked. `None` is the map.
    Journey(Option<String>),
    Edit,
    /// The editor's level, being tried.
    Try,
    /// With its key, not yet checked. `None` opens a new one.
    Room(Option<String>),
    /// Progress from another device, not yet checked.
    Move {
        code: String,
        /// It is the address that an installed app starts at, every time.
        is_start: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Unknown,
    Rules(RulesError),
    Run(RunError),
    /// A packed level was cut or altered.
    Level,
    /// The journey has no level of that id.
    NoSuchLevel,
    BadDate,
    FutureDate,
    /// It is before the first daily puzzle.
    EarlyDate,
    Move(RunError),
    /// A room's key was cut or altered.
    Room,
}

impl Route {
    /// Reads a fragment, with or without its `#`, and with any punctuation that has stuck to its end.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (name, query) = split(fragment);
        match without_punctuation(&percent_encoding::percent_decode_str(name).decode_utf8_lossy()) {
            "" => Ok(Self::Home),
            "menu" => Ok(Self::Menu),
            "play" => rules(query).map(Self::Play),
            "watch" => code(query, "run").map(Self::Watch).map_err(LinkError::Run),
            "race" => code(query, "run").map(Self::Race).map_err(LinkError::Run),
            "daily" => daily(Series::Runs, query),
            "puzzle" => daily(Series::Puzzles, query),
            "journey" => Ok(Self::Journey(parameter(query, "level").map(rejoined))),
            "edit" if parameter(query, "try").is_some() => Ok(Self::Try),
            "edit" => Ok(Self::Edit),
            "room" if without_punctuation(query).is_empty() => Ok(Self::Room(None)),
            "room" => code(query, "key").map(|key| Self::Room(Some(key))).map_err(|_| LinkError::Room),
            "move" => {
                let code = code(query, "code").map_err(LinkError::Move)?;
                Ok(Self::Move { code, is_start: parameter(query, "start").is_some() })
            }
            _ => Err(LinkError::Unknown),
        }
    }

    /// `None` is today.
    pub fn of_series(series: Series, day: Option<Day>) -> Self {
        match series {
            Series::Runs => Self::Daily(day),
            Series::Puzzles => Self::Puzzle(day),
        }
    }

    /// The same game, without any friends' runs of a daily.
    pub fn alone(&self) -> Self {
        if let &Self::Against(series, day, _) = self {
            Self::of_series(series, Some(day))
        } else {
            self.clone()
        }
    }

    /// Where `#daily` or `#puzzle` leads on `today`. `None` for any other route.
    pub fn dated(&self, today: Day) -> Option<Self> {
        match self {
            Self::Daily(None) => Some(Self::Daily(Some(today))),
            Self::Puzzle(None) => Some(Self::Puzzle(Some(today))),
            _ => None,
        }
    }

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Self::Home => "#".into(),
            Self::Menu => "#menu".into(),
            Self::Play(rules) => play_fragment(rules.setup()),
            Self::Watch(code) => format!("#watch?run={code}"),
            Self::Race(code) => format!("#race?run={code}"),
            Self::Daily(Some(day)) => format!("#daily?date={day}"),
            Self::Daily(None) => "#daily".into(),
            Self::Puzzle(Some(day)) => format!("#puzzle?date={day}"),
            Self::Puzzle(None) => "#puzzle".into(),
            Self::Against(series, day, runs) => format!("#{series}?date={day}&run={}", runs.join("&run=")),
            Self::Journey(Some(id)) => format!("#journey?level={}", percent::encode(id)),
            Self::Journey(None) => "#journey".into(),
            Self::Room(Some(key)) => format!("#room?key={key}"),
            Self::Room(None) => "#room".into(),
            Self::Edit => "#edit".into(),
            Self::Try => "#edit?try".into(),
            Self::Move { code, is_start: false } => format!("#move?code={code}"),
            Self::Move { code, is_start: true } => format!("#move?start&code={code}"),
        }
    }
}

pub(crate) fn play_fragment(setup: &Setup) -> String {
    let mut pairs: Vec<_> =
        description::settings(setup).into_iter().map(|(key, value)| (key.name(), value)).collect();
    if let Some(map) = &setup.map {
        pairs.push(("map", map.to_string().trim_end().replace('\n', "/")));
    }
    let pairs: Vec<String> =
        pairs.iter().map(|(key, value)| format!("{key}={}", percent::encode(value))).collect();
    let plain = format!("#play?{}", pairs.join("&"));
    if setup.map.is_none() || plain.len() <= LONGEST_PLAIN_LEVEL {
        return plain;
    }
    format!("#play?packed={}", packed::pack(&description::print(setup)))
}

fn rules(query: &str) -> Result<Rules, LinkError> {
    let rules = match parameter(query, "packed") {
        Some(code) => packed::unpack(&rejoined(code)).map_err(|_| LinkError::Level)?.parse(),
        None => rules_from_keys(query),
    };
    // A link has no lines for a message to point at.
    rules.map_err(|error| LinkError::Rules(RulesError { line: None, ..error }))
}

fn rules_from_keys(query: &str) -> Result<Rules, RulesError> {
    // An escape takes three characters for a byte.
    if query.len() > 3 * description::MAX_BYTES
        || percent_encoding::percent_decode_str(query).count() > description::MAX_BYTES
    {
        return Err(Fault::TooLarge.at(Place::Whole));
    }
    let pairs = form_urlencoded::parse(query.as_bytes()).into_owned();
    let is_stray = |name: &str, value: &str| value.is_empty() && without_punctuation(name).is_empty();
    let mut pairs: Vec<_> =
        pairs.filter(|(name, value)| !NOT_KEYS.contains(&name.as_str()) && !is_stray(name, value)).collect();
    let read = |pairs: &[(String, String)]| description::read_pairs(pairs)?.validate();
    // A name or a map may end in punctuation of its own, so no more goes than must.
    read(&pairs).or_else(|error| {
        let shortened = std::iter::from_fn(|| {
            pairs.last_mut()?.1.pop().filter(|&mark| is_punctuation(mark))?;
            Some(read(&pairs))
        });
        shortened.take(MOST_STRAY_MARKS).find_map(Result::ok).ok_or(error)
    })
}

fn daily(series: Series, query: &str) -> Result<Route, LinkError> {
    let parse = |date: String| Day::parse(&date.replace(' ', "")).ok_or(LinkError::BadDate);
    let (day, mut runs) = (parameter(query, "date").map(parse).transpose()?, parameters(query, "run"));
    // A link that says how a run went, and has none, has been cut.
    if runs.is_empty() && ["by", "tries", "aid"].iter().all(|name| parameter(query, name).is_none()) {
        return Ok(Route::of_series(series, day));
    }
    if query.len() > MAX_CODE_BYTES || runs.len() > MOST_GHOSTS {
        return Err(LinkError::Run(RunError::TooLong));
    }
    runs.iter_mut().for_each(|run| *run = rejoined(std::mem::take(run)));
    let is_whole = !runs.is_empty() && runs.iter().all(|run| is_code(run));
    Ok(Route::Against(series, day.filter(|_| is_whole).ok_or(LinkError::Run(RunError::Damaged))?, runs))
}

fn code(query: &str, name: &str) -> Result<String, RunError> {
    if query.len() > MAX_CODE_BYTES {
        return Err(RunError::TooLong);
    }
    parameter(query, name).map(rejoined).filter(|code| is_code(code)).ok_or(RunError::Damaged)
}

/// One with a stray character is damaged, and must not be passed on into other links.
fn is_code(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// Some chats break a long link with spaces, seen or unseen.
fn rejoined(mut code: String) -> String {
    code.retain(|c| !c.is_whitespace() && c != '\u{200b}');
    code
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || PUNCTUATION.contains(c)
}

fn without_punctuation(text: &str) -> &str {
    text.trim_end_matches(is_punctuation)
}

/// A fragment's name and its query.
pub(super) fn split(fragment: &str) -> (&str, &str) {
    let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
    fragment.split_once('?').unwrap_or((fragment, ""))
}

/// For a code, an id, a date or a word, none of which ends in punctuation.
pub(super) fn parameter(query: &str, name: &str) -> Option<String> {
    let mut pairs = form_urlencoded::parse(query.as_bytes());
    let (_, value) = pairs.find(|(key, _)| without_punctuation(key) == name)?;
    Some(without_punctuation(&value).into())
}

/// Every value of one name. Punctuation at the end of one is its own only if it is escaped.
pub(super) fn parameters(query: &str, name: &str) -> Vec<String> {
    let mut values = Vec::new();
    for pair in query.split('&') {
        let mut decoded = form_urlencoded::parse(without_punctuation(pair).as_bytes());
        values.extend(decoded.next().filter(|(key, _)| key == name).map(|(_, value)| value.into_owned()));
    }
    values
}
