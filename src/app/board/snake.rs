//! What the `Snake` component draws.

use super::face::Face;
use crate::{
    formats::Name,
    game::Snake,
    grid::Direction,
    rules::Setup,
    session::Session,
    shapes::{Ends, Middle},
    store::{Colour, Outfit},
};

/// All of a snake but its [`Ends`]. Most steps change only those, and so wake no view of this.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SnakeModel {
    /// The body between the ends, which lies still.
    pub middle: Middle,
    pub face: Face,
    pub heading: Direction,
    pub length: usize,
    pub score: u32,
    pub keys: u32,
    pub is_alive: bool,
}

/// What a snake looks like, for as long as a game lasts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Costume {
    /// The snake's place in the game, which decides its colours and its crest.
    pub seat: usize,
    pub outfit: Outfit,
    pub colour: Colour,
    /// The address of a picture to show for its head.
    pub picture: Option<String>,
    /// Draws it in blocks.
    pub is_square: bool,
    pub role: Role,
    /// Whose ghost it is, and which of the ghosts.
    pub label: Option<(usize, Name)>,
}

/// Only a real one is among the page's `.snake`s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    #[default]
    Snake,
    Ghost,
    /// Shows a fall that the snake was spared.
    StandIn,
}

/// With its crest, this gives each bot a face of its own.
pub(crate) fn seats_outfit(setup: &Setup, seat: usize) -> Outfit {
    if seat < setup.players.into() {
        Outfit::Bare
    } else {
        [Outfit::Glasses, Outfit::Moustache, Outfit::Flower][seat - 1]
    }
}

impl Costume {
    /// What the same seat wears in the run that is being raced.
    pub fn of_ghost(&self, label: Option<(usize, Name)>) -> Self {
        Self { seat: self.seat, is_square: self.is_square, role: Role::Ghost, label, ..Self::default() }
    }

    /// For `style/snake.css`.
    pub fn classes(&self) -> String {
        let shape = if self.is_square { "square" } else { "round" };
        format!("snake-{} {} {shape} colour-{}", self.seat, self.role, self.colour)
    }
}

impl SnakeModel {
    /// The `last` model of the same snake saves tracing its middle again.
    pub fn of(snake: &Snake, face: Face, last: Option<&(Self, Ends)>) -> (Self, Ends) {
        Self::with_middle(snake, face, Middle::of(snake, 0, last.map(|(last, _)| &last.middle)))
    }

    fn with_middle(snake: &Snake, face: Face, middle: Middle) -> (Self, Ends) {
        let model = Self {
            middle,
            face,
            heading: snake.heading(),
            length: snake.length(),
            score: snake.score(),
            keys: snake.keys(),
            is_alive: snake.is_alive(),
        };
        (model, Ends::of(snake))
    }

    /// Every snake of the game on show.
    pub fn all(session: &Session, last: &[(Self, Ends)]) -> Vec<(Self, Ends)> {
        let corrections = session.company().map_or(0, |company| company.corrections);
        let model = |(seat, snake)| {
            let middle =
                Middle::of(snake, corrections, last.get::<usize>(seat).map(|(last, _)| &last.middle));
            Self::with_middle(snake, Face::of(session, seat), middle)
        };
        session.game().snakes().iter().enumerate().map(model).collect()
    }

    /// Those of the runs that are being raced. Once one has ended, its snakes lie still.
    pub fn ghosts(session: &Session, last: &[(Self, Ends)]) -> Vec<(Self, Ends)> {
        let mut models = Vec::new();
        for ghost in session.ghosts_on_show() {
            for snake in ghost.shown.snakes() {
                let (model, mut ends) = Self::of(snake, Face::CALM, last.get(models.len()));
                ends.is_moving &= ghost.shown.steps() == session.game().steps();
                models.push((model, ends));
            }
        }
        models
    }
}
