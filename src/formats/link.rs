//! A route, and what the game there is.

use super::{
    byline::Byline,
    identity::{GameType, Identity, LevelId, Tally},
    route::{LinkError, Route, parameter, split},
};

/// Longer links are cut by too many apps.
pub(crate) const MAX_LINK_CHARS: usize = 16_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    pub route: Route,
    pub identity: Identity,
    pub byline: Byline,
}

impl Link {
    pub fn new(route: Route, identity: Identity) -> Self {
        Self { route, identity, byline: Byline::default() }
    }

    /// Reads a fragment. An identity that makes no sense is passed over: the game can do without.
    pub fn parse(fragment: &str) -> Result<Self, LinkError> {
        let route = Route::parse(fragment)?;
        let (_, query) = split(fragment);
        let level = parameter(query, "level").and_then(|id| id.parse().ok()).map(LevelId);
        let tally = parameter(query, "tally").and_then(|tally| tally.parse().ok());
        let game_type = level.map(GameType::Level).or(tally.map(GameType::Match)).unwrap_or_default();
        let [practice, ghost] = ["practice", "ghost"].map(|name| parameter(query, name)?.parse().ok());
        let is_impossible = parameter(query, "solvable").is_some_and(|answer| answer == "no");
        let hints = parameter(query, "hints").and_then(|hints| hints.parse().ok()).unwrap_or(0);
        let identity = Identity { game_type, practice, ghost, is_impossible, hints };
        Ok(Self { route, identity, byline: Byline::read(query) })
    }

    pub fn to_level(route: Route, id: LevelId) -> Self {
        Self::new(route, Identity::of(GameType::Level(id)))
    }

    /// A daily adds nothing to its route: its rules and seed give it away, so no link can pose as one.
    pub fn fragment(&self) -> String {
        let game_type = match self.identity.game_type {
            GameType::Level(id) => Some(format!("level={id}")),
            GameType::Match(tally) if tally != Tally::default() => Some(format!("tally={tally}")),
            GameType::Free | GameType::Daily(_) | GameType::Match(_) => None,
        };
        let practice = self.identity.practice.map(|practice| format!("practice={practice}"));
        let ghost = self.identity.ghost.map(|ghost| format!("ghost={ghost}"));
        let impossible = self.identity.is_impossible.then(|| "solvable=no".into());
        let hints = (self.identity.hints > 0).then(|| format!("hints={}", self.identity.hints));
        let mut parameters: Vec<_> =
            [game_type, practice, ghost, impossible, hints].into_iter().flatten().collect();
        self.byline.write(&mut parameters);

        // A daily's runs come last, so that a link which is cut loses a checksum, and not a part of a name.
        let mut fragment = self.route.fragment();
        let runs = fragment.split_off(fragment.find("&run=").unwrap_or(fragment.len()));
        for parameter in parameters {
            fragment.push(if fragment.contains('?') { '&' } else { '?' });
            fragment.push_str(&parameter);
        }
        fragment + &runs
    }

    /// The fragment for others to see. A level's id means nothing outside this browser.
    pub fn public_fragment(&self) -> String {
        let mut link = self.clone();
        if link.identity.level().is_some() {
            link.identity.game_type = GameType::Free;
        }
        link.fragment()
    }
}

impl From<Route> for Link {
    fn from(route: Route) -> Self {
        Self::new(route, Identity::default())
    }
}
