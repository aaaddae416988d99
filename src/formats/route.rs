//! What the part of an address after the `#` asks for.

use super::{MAX_CODE_BYTES, RunError, percent};
use crate::rules::{Fault, Place, Rules, RulesError, Setup, daily::Day, description};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    Play(Rules),
    /// Holds a run's code, not yet checked.
    Watch(String),
    Race(String),
    /// `None` is today.
    Daily(Option<Day>),
    Edit,
    /// The editor's level, being tried.
    Try,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    Unknown,
    Rules(RulesError),
    Run(RunError),
    BadDate,
    FutureDate,
}

impl Route {
    /// Reads a fragment, with or without its `#`.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let fragment = fragment.strip_prefix('#').unwrap_or(fragment);
        let (name, query) = fragment.split_once('?').unwrap_or((fragment, ""));
        match name {
            "" => Ok(Self::Home),
            // A link has no lines for a message to point at.
            "play" => rules(query)
                .map(Self::Play)
                .map_err(|error| LinkError::Rules(RulesError { line: None, ..error })),
            "watch" => run_code(query).map(Self::Watch).map_err(LinkError::Run),
            "race" => run_code(query).map(Self::Race).map_err(LinkError::Run),
            "daily" => match parameter(query, "date") {
                Some(date) => Ok(Self::Daily(Some(Day::parse(date.replace(' ', "").as_str()).ok_or(LinkError::BadDate)?))),
                None => Ok(Self::Daily(None)),
            },
            "edit" if query == "try" => Ok(Self::Try),
            "edit" => Ok(Self::Edit),
            _ => Err(LinkError::Unknown),
        }
    }

    /// Reads the fragment of a whole link.
    pub fn in_link(link: &str) -> Result<Self, LinkError> {
        Self::parse(link.split_once('#').ok_or(LinkError::Unknown)?.1.trim_end())
    }

    /// The code in a `#watch` or `#race` link, which is also all that a run file holds.
    pub fn run_code_in(link: &str) -> Result<String, RunError> {
        match Self::in_link(link) {
            Ok(Self::Watch(code) | Self::Race(code)) => Ok(code),
            Err(LinkError::Run(error)) => Err(error),
            _ => Err(RunError::Damaged),
        }
    }

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        match self {
            Self::Home => "#".into(),
            Self::Play(rules) => play_fragment(rules.setup()),
            Self::Watch(code) => format!("#watch?run={code}"),
            Self::Race(code) => format!("#race?run={code}"),
            Self::Daily(Some(day)) => format!("#daily?date={day}"),
            Self::Daily(None) => "#daily".into(),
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
    format!("#play?{}", pairs.join("&"))
}

fn rules(query: &str) -> Result<Rules, RulesError> {
    // An escape takes three characters for a byte.
    if query.len() > 3 * description::MAX_BYTES || percent_encoding::percent_decode_str(query).count() > description::MAX_BYTES {
        return Err(Fault::TooLarge.at(Place::Whole));
    }
    let pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    description::read_pairs(&pairs)?.validate()
}

fn run_code(query: &str) -> Result<String, RunError> {
    if query.len() > MAX_CODE_BYTES {
        return Err(RunError::TooLong);
    }
    let mut code = parameter(query, "run").ok_or(RunError::Damaged)?;
    // Some chats break a long link with spaces, seen or unseen.
    code.retain(|c| !c.is_whitespace() && c != '\u{200b}');
    // One with a stray character is damaged, and must not be passed on into other links.
    let is_plain = code.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    is_plain.then_some(code).ok_or(RunError::Damaged)
}

fn parameter(query: &str, name: &str) -> Option<String> {
    form_urlencoded::parse(query.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value.into_owned())
}
