//! A route, and what the game there is.

use super::{
    identity::{Identity, LevelId, Occasion, Tally},
    route::{LinkError, Route, parameter, split},
};

/// Longer links are cut by too many apps.
pub(crate) const MAX_LINK_CHARS: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub route: Route,
    pub identity: Identity,
}

impl Link {
    /// Reads a fragment. An identity that makes no sense is passed over: the game can do without.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let route = Route::parse(fragment)?;
        let (_, query) = split(fragment);
        let level = parameter(query, "level").and_then(|id| id.parse().ok()).map(LevelId);
        let tally = parameter(query, "tally").and_then(|tally| tally.parse().ok());
        let occasion = level.map(Occasion::Level).or(tally.map(Occasion::Match)).unwrap_or_default();
        let practice = parameter(query, "practice").and_then(|practice| practice.parse().ok());
        Ok(Self { route, identity: Identity { occasion, practice } })
    }

    pub fn to_level(route: Route, id: LevelId) -> Self {
        Self { route, identity: Identity::of(Occasion::Level(id)) }
    }

    /// A daily adds nothing to its route: its rules and seed give it away, so no link can pose as one.
    pub fn fragment(&self) -> String {
        let occasion = match self.identity.occasion {
            Occasion::Level(id) => Some(format!("level={id}")),
            Occasion::Match(tally) if tally != Tally::default() => Some(format!("tally={tally}")),
            Occasion::Free | Occasion::Daily(_) | Occasion::Match(_) => None,
        };
        let practice = self.identity.practice.map(|practice| format!("practice={practice}"));

        let mut fragment = self.route.fragment();
        for parameter in occasion.into_iter().chain(practice) {
            fragment.push(if fragment.contains('?') { '&' } else { '?' });
            fragment.push_str(&parameter);
        }
        fragment
    }

    /// The fragment for others to see. A level's id means nothing outside this browser.
    pub fn public_fragment(&self) -> String {
        let mut link = self.clone();
        if link.identity.level().is_some() {
            link.identity.occasion = Occasion::Free;
        }
        link.fragment()
    }
}

impl From<Route> for Link {
    fn from(route: Route) -> Self {
        Self { route, identity: Identity::default() }
    }
}
