//! What the `Snake` component draws.

use super::face::Face;
use crate::{
    game::Snake,
    grid::{Cell, Direction},
    session::{Ghost, Session},
    shapes::{Ends, Middle, Outline, Pose},
    store::Outfit,
};

/// Its size doesn't grow with the board or with the snake, so it is cheap to make and compare in every tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SnakeModel {
    /// The head and the tail, which move.
    pub ends: Ends,
    /// The body between them, which lies still.
    pub middle: Middle,
    pub face: Face,
    pub head: Cell,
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
    pub is_ghost: bool,
}

impl Costume {
    /// What the same seat wears in the run that is being raced.
    pub fn of_ghost(&self) -> Self {
        Self { seat: self.seat, is_square: self.is_square, is_ghost: true, ..Self::default() }
    }

    /// For `style/snake.css`. A ghost isn't one of the page's `.snake`s.
    pub fn classes(&self) -> String {
        let (kind, shape) =
            (if self.is_ghost { "ghost" } else { "snake" }, if self.is_square { "square" } else { "round" });
        format!("snake-{} {kind} {shape}", self.seat)
    }
}

impl SnakeModel {
    /// The `last` model of the same snake saves tracing its middle again.
    pub fn of(snake: &Snake, face: Face, last: Option<&Self>) -> Self {
        Self {
            ends: Ends::of(snake),
            middle: Middle::of(snake, last.map(|last| &last.middle)),
            face,
            head: snake.head(),
            heading: snake.heading(),
            length: snake.length(),
            score: snake.score(),
            keys: snake.keys(),
            is_alive: snake.is_alive(),
        }
    }

    /// Every snake of the game on show.
    pub fn all(session: &Session, last: &[Self]) -> Vec<Self> {
        let snakes = session.game().snakes().iter().enumerate();
        snakes.map(|(seat, snake)| Self::of(snake, Face::of(session, seat), last.get(seat))).collect()
    }

    /// Those of the run that is being raced. Once that has ended they lie still.
    pub fn ghosts(session: &Session, last: &[Self]) -> Vec<Self> {
        let Some(Ghost { shown, .. }) = session.ghost() else { return Vec::new() };
        let ghost = |(seat, snake)| {
            let mut model = Self::of(snake, Face::CALM, last.get(seat));
            model.ends.is_moving &= shown.steps() == session.game().steps();
            model
        };
        shown.snakes().iter().enumerate().map(ghost).collect()
    }

    /// Its shapes when it has glided so far into its cells, out of `WHOLE`.
    pub fn outline(&self, glide: u32, is_square: bool) -> Outline {
        Pose::new(&self.ends, glide).outline(is_square)
    }
}
