//! What the `Snake` component draws.

use super::face::Face;
use crate::{
    game::Snake,
    grid::Direction,
    session::{Ghost, Session},
    shapes::{Ends, Middle},
    store::Outfit,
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
    /// The address of a picture to show for its head.
    pub picture: Option<String>,
    /// Draws it in blocks.
    pub is_square: bool,
    pub role: Role,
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

impl Costume {
    /// What the same seat wears in the run that is being raced.
    pub fn of_ghost(&self) -> Self {
        Self { seat: self.seat, is_square: self.is_square, role: Role::Ghost, ..Self::default() }
    }

    /// For `style/snake.css`.
    pub fn classes(&self) -> String {
        format!("snake-{} {} {}", self.seat, self.role, if self.is_square { "square" } else { "round" })
    }
}

impl SnakeModel {
    /// The `last` model of the same snake saves tracing its middle again.
    pub fn of(snake: &Snake, face: Face, last: Option<&(Self, Ends)>) -> (Self, Ends) {
        let model = Self {
            middle: Middle::of(snake, last.map(|(last, _)| &last.middle)),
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
        let snakes = session.game().snakes().iter().enumerate();
        snakes.map(|(seat, snake)| Self::of(snake, Face::of(session, seat), last.get(seat))).collect()
    }

    /// Those of the run that is being raced. Once that has ended they lie still.
    pub fn ghosts(session: &Session, last: &[(Self, Ends)]) -> Vec<(Self, Ends)> {
        let Some(Ghost { shown, .. }) = session.ghost() else { return Vec::new() };
        let ghost = |(seat, snake)| {
            let (model, mut ends) = Self::of(snake, Face::CALM, last.get(seat));
            ends.is_moving &= shown.steps() == session.game().steps();
            (model, ends)
        };
        shown.snakes().iter().enumerate().map(ghost).collect()
    }
}
