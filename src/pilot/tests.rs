use super::{Pilot, rival_turn};
use crate::{
    game::{Game, step},
    grid::Direction,
    rules::Strength,
};

#[test]
fn the_path_runs_from_the_head_to_the_food() {
    for description in ["board: 9x7", "maze: random"] {
        let (mut game, mut pilot) = (Game::new(&description.parse().unwrap(), 1), Pilot::new());
        while game.snakes()[0].score() < 10 {
            let (food, turn) = (game.foods().next(), pilot.turn(&game));
            step(&mut game, [turn, None, None, None]);
            let end = pilot.path().fold(game.snakes()[0].head(), |from, to| {
                assert_eq!(from.distance(to), 1, "{description}");
                to
            });
            assert_eq!(Some(end), food, "{description}");
        }
    }
}

#[test]
fn only_an_easy_rival_follows_food_into_a_dead_end() {
    let game = Game::new(&"......##\n.>>>>B.*\n......##\n>A......".parse().unwrap(), 1);
    let turn = |strength| rival_turn(&game, 1, strength);
    assert_eq!(turn(Strength::Easy), Some(Direction::Right));
    assert!(matches!(turn(Strength::Medium), Some(Direction::Up | Direction::Down)));
    assert!(matches!(turn(Strength::Hard), Some(Direction::Up | Direction::Down)));
}

#[test]
fn a_rival_meets_a_head_only_if_it_is_the_longer() {
    let turn = |row| {
        let map = format!("........\n{row}\n........\n........");
        rival_turn(&Game::new(&map.parse().unwrap(), 1), 1, Strength::Medium)
    };
    assert_eq!(turn(".>A*B<<."), Some(Direction::Left));
    assert_ne!(turn(">>A*B<<."), Some(Direction::Left));
}
