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
    while run.game().steps() < MOST_STEPS && !is_worth_showing(run.game()) {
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

/// The snake has grown, and its face is clear of the frame.
fn is_worth_showing(game: &Game) -> bool {
    let (snake, size) = (&game.snakes()[0], game.board().size());
    let (head, is_inner) = (snake.head(), |at: u8, side: u8| (1..side - 1).contains(&at));
    let shows_its_pieces = !game.setup().adds_pieces() || game.spots().next().is_some();
    snake.length() >= SHOWN_AT_LENGTH
        && shows_its_pieces
        && is_inner(head.x, size.width)
        && is_inner(head.y, size.height)
}
