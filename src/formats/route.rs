//! What the part of an address after the `#` asks for.

use super::{MAX_CODE_BYTES, RunError, packed, percent};
use crate::rules::{Fault, Place, Rules, RulesError, Setup, daily::Day, description};

/// Parameters that belong to the [`Link`](super::Link), and are no keys of a description.
const NOT_KEYS: [&str; 6] = ["level", "tally", "practice", "ghost", "solvable", "hints"];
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
    /// A level of the journey, by an id that is not yet checked. `None` is the map.
    Journey(Option<String>),
    Edit,
    /// The editor's level, being tried.
    Try,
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
}

impl Route {
    /// Reads a fragment, with or without its `#`, and with any punctuation that has stuck to its end.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let (name, query) = split(fragment);
        match without_punctuation(&percent_encoding::percent_decode_str(name).decode_utf8_lossy()) {
            "" => Ok(Self::Home),
            "menu" => Ok(Self::Menu),
            "play" => rules(query).map(Self::Play),
            "watch" => run_code(query).map(Self::Watch).map_err(LinkError::Run),
            "race" => run_code(query).map(Self::Race).map_err(LinkError::Run),
            "daily" => date(query).map(Self::Daily),
            "puzzle" => date(query).map(Self::Puzzle),
            "journey" => Ok(Self::Journey(parameter(query, "level").map(rejoined))),
            "edit" if parameter(query, "try").is_some() => Ok(Self::Try),
            "edit" => Ok(Self::Edit),
            _ => Err(LinkError::Unknown),
        }
    }

    /// The code in a `#watch` or `#race` link, which is also all that a run file holds.
    pub fn run_code_in(link: &str) -> Result<String, RunError> {
        let (_, fragment) = link.split_once('#').ok_or(RunError::Damaged)?;
        match Self::parse(fragment.trim_end()) {
            Ok(Self::Watch(code) | Self::Race(code)) => Ok(code),
            Err(LinkError::Run(error)) => Err(error),
            _ => Err(RunError::Damaged),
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
            Self::Journey(Some(id)) => format!("#journey?level={}", percent::encode(id)),
            Self::Journey(None) => "#journey".into(),
            Self::Edit => "#edit".into(),
            Self::Try => "#edit?try".into(),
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

fn date(query: &str) -> Result<Option<Day>, LinkError> {
    parameter(query, "date")
        .map(|date| Day::parse(&date.replace(' ', "")).ok_or(LinkError::BadDate))
        .transpose()
}

fn run_code(query: &str) -> Result<String, RunError> {
    if query.len() > MAX_CODE_BYTES {
        return Err(RunError::TooLong);
    }
    let code = rejoined(parameter(query, "run").ok_or(RunError::Damaged)?);
    // One with a stray character is damaged, and must not be passed on into other links.
    let is_plain = code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_plain.then_some(code).ok_or(RunError::Damaged)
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
