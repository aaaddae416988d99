use crate::{
    formats::Route,
    game::Game,
    rules::{Rules, Setup, World},
    words::{self as w, Phrase, Text, ToPhrase},
};
use strum::VariantArray;

/// A level of the journey.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// Frozen: links and progress go by it.
    pub id: &'static str,
    pub world: World,
    /// Its place in its world, from 0.
    pub place: usize,
    pub name: Text,
    pub line: Text,
    /// A puzzle's idea, which is its first hint.
    pub nudge: Option<Text>,
    pub rules: Rules,
    /// The key of its table in the records.
    pub kind: String,
}

/// Gives every level. The first call reads all their files, which a game of Classic need not wait for.
pub(crate) type Levels = fn() -> &'static [Level];

impl Level {
    /// A level's rules and seed give it away, whichever link it came by. Its line may have been reworded since.
    pub fn of(rules: &Rules, levels: Levels) -> Option<&'static Self> {
        let level = levels().iter().find(|level| level.rules.setup().name == rules.setup().name)?;
        let own = level.rules.setup();
        (*own == Setup { about: own.about.clone(), ..rules.setup().clone() }).then_some(level)
    }

    pub fn route(&self) -> Route {
        Route::Journey(Some(self.id.into()))
    }

    /// `2-4 Roundabout`.
    pub fn title(&self) -> Phrase {
        Phrase::sentences([
            format!("{}-{}", self.world as usize + 1, self.place + 1).phrase(),
            self.name.phrase(),
        ])
    }

    pub fn is_puzzle(&self) -> bool {
        self.rules.setup().bump
    }

    pub fn sort(&self) -> Text {
        if self.is_puzzle() { w::PUZZLE } else { w::TIMED_RUN }
    }

    pub fn opening(&self) -> Game {
        Game::new(&self.rules, self.rules.seed().unwrap_or_default())
    }
}

impl World {
    /// The one whose wins open it. Gravity begins early, so that most players meet it.
    pub fn before(self) -> Option<Self> {
        match self {
            Self::Canyon => Some(Self::Castle),
            _ => Some(Self::VARIANTS[(self as usize).checked_sub(1)?]),
        }
    }
}

impl ToPhrase for World {
    fn phrase(&self) -> Phrase {
        [w::MEADOW, w::CASTLE, w::HARBOUR, w::GLACIER, w::FOREST, w::COSMOS, w::CANYON, w::MINE, w::VOLCANO]
            [*self as usize]
            .phrase()
    }
}
