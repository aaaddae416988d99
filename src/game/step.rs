//! One step, as a list of phases.

use super::{
    Cause, Events, Game, Turns,
    aim::{Aim, Aims, aim},
    collision, ending, food, gravity,
    pieces::{boxes, exit, gate, ice, lock, patrol},
    variants::{arrows, bonus, brawl, bricks, crates, flee, flip, locks, patrols, poison, shy},
};
use crate::{grid::Direction, rules::MAX_SNAKES};

/// Moves every snake one cell, and judges them all at once. A game that has ended stays as it is.
///
/// It allocates nothing, and costs the same at any length. Only `gravity` costs more: with `bump`, it tries
/// the move on a copy.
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
    if game.outcome.is_some() {
        return Events::default();
    }
    let aims = std::array::from_fn(|snake| {
        aim(game, snake, turns[snake]).filter(|aim| brawl::lets_move(game, snake, aim.heading))
    });
    match game.setup().bump.then(|| doom(game, &aims, 0)).flatten() {
        None => play(game, &aims),
        bumped => Events { bumped, ..Events::default() },
    }
}

fn play(game: &mut Game, aims: &Aims) -> Events {
    let mut events = Events::default();
    game.elapsed_ms += u64::from(game.tick_ms());
    game.steps += 1;

    crash(game, aims, &mut events);
    advance(game, aims, &mut events);
    lock::use_keys(game, &mut events);
    boxes::push(game, &mut events);
    brawl::take_knocks(game, &mut events);
    patrol::walk(game, |cell| aims.iter().flatten().any(|aim| aim.target == Some(cell)));

    let meal = food::eat(game, &mut events);
    bonus::collect(game, &mut events);
    poison::swallow(game, &mut events);
    crates::open(game, &mut events);
    flip::turn_round(game, &mut events);

    gate::follow_plates(game, &mut events);
    gravity::fall(game, &mut events);
    restock(game, meal, &mut events);
    exit::open(game, meal, &mut events);
    patrol::plan(game);
    ending::judge(game);
    events
}

impl Game {
    /// Whether `snake` would crash by turning to `direction`, if the others stayed where they are.
    ///
    /// A reversal, or a turn on a one-way, is judged as going straight on. A snake that is dead, or not
    /// in the game, never would.
    ///
    /// ```
    /// use snake::{Direction, Game};
    ///
    /// let game = Game::new(&"start: 16,7".parse()?, 1);
    /// assert!(game.would_crash(0, Direction::Right));
    /// assert!(!game.would_crash(0, Direction::Up));
    /// # Ok::<(), snake::RulesError>(())
    /// ```
    pub fn would_crash(&self, snake: usize, direction: Direction) -> bool {
        snake < self.snakes.len() && doom(self, &lone_aim(self, snake, direction), snake).is_some()
    }

    /// Like [`would_crash`](Self::would_crash), but blind to the fall that may follow.
    pub(crate) fn is_blocked(&self, snake: usize, direction: Direction) -> bool {
        collision::judge(self, &lone_aim(self, snake, direction), snake).is_some()
    }

    /// Player one's move, made even if `bump` would refuse it.
    pub(crate) fn dare(&mut self, direction: Direction) -> Events {
        play(self, &lone_aim(self, 0, direction))
    }
}

fn lone_aim(game: &Game, snake: usize, direction: Direction) -> Aims {
    std::array::from_fn(|index| (index == snake).then(|| aim(game, snake, Some(direction)))?)
}

/// What `snake` would die of in this step. Only a fall can't be told without making the move.
fn doom(game: &Game, aims: &Aims, snake: usize) -> Option<Cause> {
    collision::judge(game, aims, snake).or_else(|| {
        let mut copy = (game.setup().gravity && aims[snake].is_some()).then(|| game.clone())?;
        play(&mut copy, aims);
        copy.snakes[snake].crash
    })
}

/// Brings what chance and the twists add to the board.
fn restock(game: &mut Game, meal: u32, events: &mut Events) {
    let foods_drawn = (game.fed, game.random_foods);
    flee::scatter(game);
    shy::dash(game, events);
    if meal > 0 {
        // Where the poison lay depends on the route taken, so it must not decide the next food.
        poison::withdraw(game);
    }
    food::top_up(game);
    if meal > 0 {
        bonus::offer(game, meal);
        poison::place(game);
        bricks::lay(game, meal);
        arrows::lay(game, meal);
        patrols::add(game, meal);
    }
    // These search the board, and a step in which nothing happened can't have put food out of reach.
    if *events != Events::default() || foods_drawn != (game.fed, game.random_foods) {
        crates::rescue(game, events);
        locks::provide_keys(game);
    }
}

/// Deaths are collected and then applied, so the order of the snakes never matters.
fn crash(game: &mut Game, aims: &Aims, events: &mut Events) {
    let causes: [_; MAX_SNAKES] = std::array::from_fn(|snake| collision::judge(game, aims, snake));
    events.crashed = causes.map(|cause| cause.is_some());
    game.snakes.iter_mut().for_each(|snake| snake.shed = None);
    if game.setup().is_brawl() {
        return;
    }
    for (index, snake) in game.snakes.iter_mut().enumerate() {
        if let (Some(cause), Some(aim)) = (causes[index], aims[index]) {
            (snake.crash, snake.heading) = (Some(cause), aim.heading);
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

fn advance(game: &mut Game, aims: &Aims, events: &mut Events) {
    for (index, snake) in game.snakes.iter_mut().enumerate() {
        let aim = aims[index].filter(|_| !events.crashed[index]);
        let Some(Aim { heading, target: Some(target), keeps_tail }) = aim else { continue };
        snake.push_head(target, heading);
        game.ground.cover(target);
        if !keeps_tail {
            let tail = snake.pop_tail();
            game.ground.uncover(tail.cell);
            events.broke_ice[index] = ice::break_behind(&mut game.ground, tail.cell);
            snake.shed = Some(tail);
        }
    }
}
