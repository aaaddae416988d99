use super::{
    Game, collision, ending, food,
    variants::{bonus, bricks, flee, flip, poison},
};
use crate::{
    grid::{Cell, Direction},
    rules::MAX_SNAKES,
};

/// Each snake's turn for one step. `None`, or a reversal, goes straight on.
pub type Turns = [Option<Direction>; MAX_SNAKES];

/// What happened in one step. Each field is indexed by snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Events {
    /// How many foods it ate.
    pub ate: [u32; MAX_SNAKES],
    /// The points that it got from a bonus.
    pub bonus: [u32; MAX_SNAKES],
    /// Whether it took poison.
    pub poisoned: [bool; MAX_SNAKES],
    /// Whether its head and tail swapped.
    pub flipped: [bool; MAX_SNAKES],
    /// Whether it crashed.
    pub crashed: [bool; MAX_SNAKES],
}

/// Where a living snake is about to go.
#[derive(Clone, Copy)]
pub(super) struct Aim {
    pub heading: Direction,
    /// `None` is beyond a solid edge.
    pub target: Option<Cell>,
    pub keeps_tail: bool,
}

pub(super) type Aims = [Option<Aim>; MAX_SNAKES];

/// Moves every snake one cell, and judges them all at once. A game that has ended stays as it is.
///
/// It allocates nothing, and costs the same at any length.
///
/// ```
/// use snake::{Cell, Direction, Game, step};
///
/// let mut game = Game::new(&"feed: 4,6".parse()?, 1);
/// let events = step(&mut game, [Some(Direction::Up), None, None, None]);
/// assert_eq!(events.ate[0], 1);
/// assert_eq!(game.snakes()[0].head(), Cell::new(4, 6));
/// # Ok::<(), snake::RulesError>(())
/// ```
pub fn step(game: &mut Game, turns: Turns) -> Events {
    let mut events = Events::default();
    if game.outcome.is_some() {
        return events;
    }
    game.elapsed_ms += u64::from(game.tick_ms());
    game.steps += 1;

    let aims = std::array::from_fn(|snake| aim(game, snake, turns[snake]));
    crash(game, &aims, &mut events);
    advance(game, &aims);

    let meal = food::eat(game, &mut events);
    bonus::collect(game, &mut events);
    poison::swallow(game, &mut events);
    flip::turn_round(game, &mut events);

    flee::scatter(game);
    if meal > 0 {
        // Where the poison lay depends on the route taken, so it must not decide the next food.
        poison::withdraw(game);
    }
    food::top_up(game);
    if meal > 0 {
        bonus::offer(game, meal);
        poison::place(game);
        bricks::lay(game, meal);
    }
    ending::judge(game);
    events
}

pub(super) fn aim(game: &Game, snake: usize, turn: Option<Direction>) -> Option<Aim> {
    let snake = game.snakes.get(snake).filter(|snake| snake.is_alive())?;
    let heading = turn.filter(|&turn| turn != snake.heading.opposite()).unwrap_or(snake.heading);
    let target = game.board().neighbour(snake.head(), heading);
    let keeps_tail = snake.owed > 0 || target.is_some_and(|cell| food::is_within_reach(game, cell));
    Some(Aim { heading, target, keeps_tail })
}

/// Deaths are collected and then applied, so the order of the snakes never matters.
fn crash(game: &mut Game, aims: &Aims, events: &mut Events) {
    let causes: [_; MAX_SNAKES] = std::array::from_fn(|snake| collision::judge(game, aims, snake));
    for (index, snake) in game.snakes.iter_mut().enumerate() {
        snake.shed = None;
        if let (Some(cause), Some(aim)) = (causes[index], aims[index]) {
            (snake.crash, snake.heading) = (Some(cause), aim.heading);
            events.crashed[index] = true;
        }
    }
    // While play goes on, the dead are out of the way. At its end they stay as they were.
    if events.crashed.contains(&true) && !ending::is_decided_by_crashes(game) {
        for (snake, _) in game.snakes.iter_mut().zip(events.crashed).filter(|&(_, crashed)| crashed) {
            snake.is_cleared = true;
            snake.cells().for_each(|cell| game.ground.uncover(cell));
        }
    }
}

fn advance(game: &mut Game, aims: &Aims) {
    for (snake, aim) in game.snakes.iter_mut().zip(aims).filter(|(snake, _)| snake.is_alive()) {
        let Some(Aim { heading, target: Some(target), keeps_tail }) = *aim else { continue };
        snake.push_head(target, heading);
        game.ground.cover(target);
        if !keeps_tail {
            let tail = snake.pop_tail();
            game.ground.uncover(tail.cell);
            snake.shed = Some(tail);
        }
    }
}
