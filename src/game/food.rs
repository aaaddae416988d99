use super::{
    Chance, Events, Game, Stream,
    ground::Item,
    variants::{courses, wrapping},
};
use crate::{grid::Cell, rules::Goal};

/// The cells that a head on `head` eats from.
fn mouthful(game: &Game, head: Cell) -> [Option<Cell>; 9] {
    let mut cells = [None; 9];
    cells[0] = Some(head);
    if game.setup().reach {
        cells[1..].copy_from_slice(&game.board().ring(head));
    }
    cells
}

pub(super) fn is_within_reach(game: &Game, head: Cell) -> bool {
    // A head that enters a lock opens it, and eats what is inside.
    game.ground.foods().contains(head) && !game.spot(head).has_box()
        || mouthful(game, head).into_iter().flatten().any(|cell| game.has_bare_food(cell))
}

/// The snake that gets what lies on `cell`: one whose head is on it, else the only one in reach.
pub(super) fn claimant(game: &Game, cell: Cell) -> Option<usize> {
    let living = || game.snakes.iter().enumerate().filter(|(_, snake)| snake.is_moving());
    if let Some((on_it, _)) = living().find(|(_, snake)| snake.head() == cell) {
        return Some(on_it);
    }
    let mut in_reach = living().filter(|(_, snake)| mouthful(game, snake.head()).contains(&Some(cell)));
    let (first, _) = in_reach.next()?;
    in_reach.next().is_none().then_some(first)
}

/// Lets the survivors eat, and returns how many foods went.
pub(super) fn eat(game: &mut Game, events: &mut Events) -> u32 {
    let grow = u32::from(game.setup().grow);
    for index in 0..game.snakes.len() {
        if !game.snakes[index].is_moving() {
            continue;
        }
        for cell in mouthful(game, game.snakes[index].head()).into_iter().flatten() {
            if game.has_bare_food(cell) && claimant(game, cell) == Some(index) {
                game.ground.take(Item::Food, cell);
                events.ate[index] += 1;
            }
        }
        let (snake, ate) = (&mut game.snakes[index], events.ate[index]);
        snake.eaten += ate;
        snake.score += ate;
        if ate > 0 {
            snake.last_meal = snake.moves();
        }
        // A snake that eats or is owed has kept its tail, which is this step's cell of growth.
        snake.owed = (snake.owed + ate * grow).saturating_sub(1);
    }
    let meal = events.ate.iter().sum();
    game.eaten += meal;
    meal
}

pub(super) fn top_up(game: &mut Game) {
    if courses::is_unfinished(game) {
        return;
    }
    let wanted = game.setup().foods.map_or(usize::MAX, usize::from);
    while game.ground.foods().len() < wanted {
        let Some(cell) = next_fed(game).or_else(|| next_random(game)) else { return };
        game.ground.put(Item::Food, cell);
        wrapping::wrap(game, cell);
    }
}

fn next_fed(game: &mut Game) -> Option<Cell> {
    while let Some(&cell) = game.rules.setup().feed.get(game.fed) {
        game.fed += 1;
        if game.ground.is_vacant(cell) {
            return Some(cell);
        }
    }
    None
}

fn next_random(game: &mut Game) -> Option<Cell> {
    let (size, cells) = (game.board().size(), game.ground.free_for_food(game.setup().margin));
    if cells.is_empty() || game.setup().goal == Goal::Exit {
        return None;
    }
    let mut chance = Chance::new(game.seed, Stream::Food, game.random_foods);
    let for_wrapping =
        wrapping::is_due(game).then(|| chance.try_for(game, cells, &|cell| wrapping::suits(game, cell)));
    let placed = for_wrapping.flatten().or_else(|| courses::beside_heap(game, cells, &mut chance));
    let cell = placed.or_else(|| chance.pick(size, cells))?;
    game.random_foods += 1;
    Some(cell)
}
