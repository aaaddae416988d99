use crate::{
    game::{Game, Run},
    grid::Size,
    pilot::rival_turn,
    rules::{Maze, Rules, Setup, Strength},
};

/// Long enough to bend, and to have met the rules that come with food.
const SHOWN_AT_LENGTH: usize = 9;
const MOST_STEPS: u32 = 120;
const SEED: u64 = 5;

/// A moment from a game with these rules, on a board of the same shape that is small enough to
/// read on a card.
pub(crate) fn miniature(rules: &Rules) -> Game {
    let Size { width, height } = rules.setup().size;
    let scaled = |side: u8| usize::from(side) * usize::from(Maze::MIN_SIDE) / usize::from(width.min(height));
    let size = Size::playable(scaled(width), scaled(height)).unwrap_or(rules.setup().size);
    let foods = rules.setup().foods.map(|foods| foods.min(8));
    let small = Rules::new(Setup { size, foods, start: None, ..rules.setup().clone() });

    let mut run = Run::new(small.as_ref().unwrap_or(rules), SEED);
    while run.game().steps() < MOST_STEPS && run.game().snakes()[0].length() < SHOWN_AT_LENGTH {
        let game = run.game();
        let turn =
            |snake| (snake < game.snakes().len()).then(|| rival_turn(game, snake, Strength::Medium))?;
        let steps = game.steps();
        if run.step(std::array::from_fn(turn)).crashed.contains(&true) || run.game().outcome().is_some() {
            run.rewind(steps);
            break;
        }
    }
    run.game().clone()
}
