//! The ways that a game, or one snake, can end.

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// A player won.
    Won,
    /// No player won: a crash, a rival's win or a draw.
    Over,
}

/// What a snake crashed into.
///
/// ```
/// use snake::{Cause, Game, Turns, step};
///
/// let mut game = Game::new(&"start: 16,7".parse()?, 1);
/// step(&mut game, Turns::default());
/// assert_eq!(game.snakes()[0].crash(), Some(Cause::Edge));
/// # Ok::<(), snake::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// A solid edge of the board.
    Edge,
    /// A wall.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake's body.
    Snake,
    /// Another snake's head.
    HeadOn,
    /// A lock, without a key.
    Lock,
    /// A box that could not be pushed.
    Box,
    /// A gate that was shut.
    Gate,
    /// A one-way, from the side or against its arrow.
    OneWay,
    /// A hole in the ice.
    Hole,
    /// A patrol.
    Patrol,
    /// An exit, while food was left.
    Exit,
    /// With `gravity`, the drop below the last row.
    Drop,
}
