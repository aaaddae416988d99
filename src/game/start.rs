//! A game before its first step.

use super::{
    Events, Game, Snake, food,
    ground::Ground,
    pieces::gate,
    state::MOST_ARROWS,
    variants::{crates, locks, patrols, poison, portals, random_maze, wrapping},
    work::Work,
};
use crate::rules::Rules;

impl Game {
    /// Lays out a game. `seed` is used even if the rules name one: see [`Rules::seed`].
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let layout = rules.layout();
        let size = layout.board.size();
        let mut board = layout.board.clone();
        portals::open(&mut board, rules, seed);
        let mut game = Self {
            rules: rules.clone(),
            seed,
            ground: Ground::new(board, rules, patrols::most(rules.setup())),
            snakes: layout.snakes.iter().map(|segments| Snake::new(segments, size)).collect(),
            bonus: None,
            roving_poison: None,
            are_plates_pressed: false,
            arrows: [None; MOST_ARROWS],
            fed: 0,
            random_foods: 0,
            eaten: 0,
            steps: 0,
            elapsed_ms: 0,
            outcome: None,
            winner: None,
            work: Work::default(),
        };
        random_maze::grow(&mut game);
        layout.foods.iter().for_each(|cell| wrapping::wrap(&mut game, cell));
        food::top_up(&mut game);
        poison::place(&mut game);
        let mut unheard = Events::default();
        crates::rescue(&mut game, &mut unheard);
        locks::provide_keys(&mut game);
        gate::follow_plates(&mut game, &mut unheard);
        game
    }
}
