use super::{Session, Speed, Status, Verdict, session::Epoch};
use crate::{
    game::Game,
    grid::{Cell, CellSet},
    store::Best,
};

/// What a session shows that a plain step or a queued turn leaves as it was, so that most of the page
/// can sleep through those. It leaves out the time, where the snakes are and look, the pilot's plan,
/// what is left of a bonus, and the last step's events.
#[derive(PartialEq)]
pub(crate) struct Standing {
    epoch: Epoch,
    status: Status,
    period_ms: Option<u32>,
    speed: Speed,
    is_practice: bool,
    is_piloted: bool,
    is_filling: bool,
    best: Best,
    tally: [u32; 2],
    verdict: Option<Verdict>,
    game: Contents,
    ghost: Option<Contents>,
}

#[derive(PartialEq)]
struct Contents {
    /// Each one's score, foods eaten and length, and whether it lives.
    snakes: Vec<(u32, u32, usize, bool)>,
    foods: CellSet,
    poisons: CellSet,
    bonus: Option<Cell>,
    walls: usize,
}

impl Standing {
    pub fn of(session: &Session) -> Self {
        Self {
            epoch: session.epoch,
            status: session.status,
            period_ms: session.period_ms(),
            speed: session.speed,
            is_practice: session.is_practice,
            is_piloted: session.is_piloted(),
            is_filling: session.is_filling(),
            best: session.best,
            tally: session.tally,
            verdict: session.verdict.clone(),
            game: Contents::of(session.game()),
            ghost: session.ghost().map(|ghost| Contents::of(&ghost.shown)),
        }
    }
}

impl Contents {
    fn of(game: &Game) -> Self {
        let snakes = game.snakes().iter();
        Self {
            snakes: snakes
                .map(|snake| (snake.score(), snake.eaten(), snake.length(), snake.is_alive()))
                .collect(),
            foods: game.food_cells().clone(),
            poisons: game.poison_cells().clone(),
            bonus: game.bonus(),
            walls: game.board().walls().len(),
        }
    }
}
