//! `brawl`: a crash puts no snake out. It spills half its points as food, and lies dazed for a while.

use crate::{
    game::{Events, Game, ground::Item, pieces::ice},
    grid::Direction,
};

/// Long enough for the others to get at what was spilt.
const DAZED_STEPS: u8 = 12;
const SHORTEST: usize = 2;

/// A dazed snake waits out its time, and then for a way that is safe, so that one slip costs only once.
pub fn lets_move(game: &Game, snake: usize, heading: Direction) -> bool {
    match game.snakes[snake].daze {
        None => true,
        Some(0) => !game.would_crash(snake, heading),
        Some(_) => false,
    }
}

/// Dazes the snakes that have just crashed, and lets the others come round.
pub fn take_knocks(game: &mut Game, events: &mut Events) {
    if !game.setup().is_brawl() {
        return;
    }
    let (snakes, crashed) = (0..game.snakes.len(), events.crashed);
    // Who is cornered is judged after every knock, so that the order of the snakes doesn't matter.
    snakes.clone().filter(|&index| crashed[index]).for_each(|index| knock(game, index, events));
    for index in snakes.filter(|&index| !crashed[index]) {
        match game.snakes[index].daze {
            Some(0) if is_cornered(game, index) => {
                game.snakes[index].flip();
                game.snakes[index].daze = Some(DAZED_STEPS / 2);
                events.flipped[index] = true;
            }
            daze => game.snakes[index].daze = daze.map(|steps| steps.saturating_sub(1)),
        }
    }
}

fn knock(game: &mut Game, index: usize, events: &mut Events) {
    let (grow, snake) = (usize::from(game.rules.setup().grow), &mut game.snakes[index]);
    let points = snake.score.div_ceil(2);
    (snake.score, snake.owed, snake.daze) = (snake.score - points, 0, Some(DAZED_STEPS));
    for lost in 0..(points as usize * grow).min(snake.length() - SHORTEST) {
        let cell = snake.pop_tail().cell;
        game.ground.uncover(cell);
        events.broke_ice[index] |= ice::break_behind(&mut game.ground, cell);
        if lost.is_multiple_of(grow) && game.ground.free().contains(cell) {
            game.ground.put(Item::Food, cell);
        }
    }
}

fn is_cornered(game: &Game, snake: usize) -> bool {
    game.snakes[snake].heading.onward().into_iter().all(|way| game.would_crash(snake, way))
}
