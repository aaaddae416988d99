//! Play without a plan: weigh up the three ways on, and take the best.

use super::{
    chance,
    survey::{Survey, Surveyor},
    way_to,
};
use crate::{
    game::Game,
    grid::{Cell, Direction},
    rules::Strength,
};

/// An easy rival forgets to steer once in this many steps.
const LAPSE: usize = 12;
/// The pilot takes a risk once it has gone hungry for this many steps per cell of the board.
const PATIENCE: usize = 8;

// What a move can cost, in steps. Each outweighs all of those after it.
const TRAPPED: i32 = 1 << 28;
const HEAD_ON: i32 = 1 << 27;
const CRAMPED: i32 = 1 << 26;
const OFF_LANE: i32 = 1 << 24;
const NO_FOOD: i32 = 1 << 21;
const POISON: i32 = 1 << 20;

/// A computer snake's turn. `None` when every way is fatal, or its mind has wandered.
pub(crate) fn rival_turn(game: &Game, snake: usize, strength: Strength) -> Option<Direction> {
    game.snakes().get(snake).filter(|snake| snake.is_alive())?;
    if strength == Strength::Easy && chance(game, snake).below(LAPSE) == 0 {
        return None;
    }
    let path = best_path(game, snake, &|cell, survey| {
        let appetite = appetite(game, cell, survey);
        match strength {
            Strength::Easy => appetite,
            Strength::Medium => appetite + danger(game, snake, cell, survey),
            Strength::Hard => {
                let hunger = if survey.is_outrun || survey.path.is_empty() {
                    200
                } else {
                    8 * survey.path.len() as i32
                };
                let is_poison = game.poison_cells().contains(cell);
                danger(game, snake, cell, survey)
                    + CRAMPED * i32::from(!survey.escapes)
                    + POISON * i32::from(is_poison)
                    + hunger.min(200)
                    - survey.territory as i32
            }
        }
    });
    way_to(game, snake, *path.first()?)
}

/// The pilot's way on when it has no safe route. It makes for the `lane_exits`, if there are any.
pub(super) fn pilot_path(game: &Game, lane_exits: Option<[Cell; 2]>, hunger: usize) -> Vec<Cell> {
    let is_starving = hunger > PATIENCE * game.board().size().area();
    best_path(game, 0, &|cell, survey| {
        let appetite = appetite(game, cell, survey);
        if is_starving {
            return appetite;
        }
        let is_off_lane = lane_exits.is_some_and(|exits| !exits.contains(&cell));
        danger(game, 0, cell, survey)
            + CRAMPED * i32::from(!survey.escapes)
            + OFF_LANE * i32::from(is_off_lane)
            + appetite
    })
}

/// The cheapest step that doesn't crash, and the way on from it to food.
fn best_path(game: &Game, index: usize, cost: &dyn Fn(Cell, &Survey) -> i32) -> Vec<Cell> {
    let (snake, surveyor) = (&game.snakes()[index], Surveyor::new(game, index));
    let mut chance = chance(game, index);
    let mut best = (i32::MAX, Vec::new());
    for way in snake.heading().onward() {
        let Some(cell) = game.board().exit(snake.head(), way).filter(|_| !game.would_crash(index, way))
        else {
            continue;
        };
        let mut survey = surveyor.survey(cell);
        // Breaking ties by chance keeps a snake from going round the same loop for ever.
        let cost = 2 * cost(cell, &survey) + chance.below(2) as i32;
        if cost < best.0 {
            if survey.path.is_empty() {
                survey.path.push(cell);
            }
            best = (cost, survey.path);
        }
    }
    best.1
}

fn appetite(game: &Game, cell: Cell, survey: &Survey) -> i32 {
    let distance = if survey.path.is_empty() { NO_FOOD } else { survey.path.len() as i32 };
    distance + POISON * i32::from(game.poison_cells().contains(cell))
}

fn danger(game: &Game, index: usize, cell: Cell, survey: &Survey) -> i32 {
    let length = game.snakes()[index].length();
    let may_meet_head = game.snakes().iter().enumerate().any(|(other_index, other)| {
        other_index != index
            && other.is_alive()
            && other.length() >= length
            && way_to(game, other_index, cell).is_some()
    });
    let is_trapped = !survey.escapes && survey.room < length;
    // Of two traps, the larger leaves more time for a way out to open.
    let trap = if is_trapped { TRAPPED - (survey.room as i32) * (1 << 12) } else { 0 };
    trap + HEAD_ON * i32::from(may_meet_head)
}
