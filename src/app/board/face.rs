//! A snake's face: where it looks, and how it feels.

use crate::{
    game::{Game, Snake},
    grid::{Cell, Direction, Swerve},
    session::Session,
};

/// A snake sees food this many cells ahead, and danger half as far.
const SIGHT: usize = 4;
/// A snake that has just beaten the best is proud of it for this many steps.
const PROUD_STEPS: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The eyes go to a turn as soon as it is asked for.
    pub gaze: Swerve,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Hungry,
    Worried,
    /// In the wait of `grace`.
    Bracing,
    Proud,
    Dazed,
}

impl Face {
    pub const CALM: Self = Self { gaze: Swerve::Straight, mood: Mood::Calm };

    pub fn of(session: &Session, index: usize) -> Self {
        let game = session.game();
        let Some(snake) = game.snakes().get(index) else { return Self::CALM };
        let way = session.gaze(index).unwrap_or(snake.heading());
        let has_just_eaten = snake.moves() - snake.last_meal() < PROUD_STEPS;
        let mood = match () {
            _ if game.winner() == Some(index) => Mood::Proud,
            _ if !snake.is_moving() => Mood::Dazed,
            _ if session.is_bracing() => Mood::Bracing,
            _ if index == session.seat && session.has_beaten_best() && has_just_eaten => Mood::Proud,
            _ => mood_at_sight(game, snake, way),
        };
        Self { gaze: snake.heading().swerve_to(way), mood }
    }
}

fn mood_at_sight(game: &Game, snake: &Snake, way: Direction) -> Mood {
    let is_clear = |&cell: &Cell| !game.is_covered(cell) && game.entry(cell, way, snake.keys()).is_ok();
    let next = |&cell: &Cell| game.board().exit(cell, way).filter(is_clear);
    let clear: Vec<Cell> = std::iter::successors(next(&snake.head()), next).take(SIGHT - 1).collect();
    match clear.iter().any(|&cell| game.food_cells().contains(cell)) {
        true => Mood::Hungry,
        // In a puzzle nobody can crash.
        false if clear.len() < SIGHT / 2 && !game.setup().bump => Mood::Worried,
        false => Mood::Calm,
    }
}
