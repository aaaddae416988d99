//! What is said comes from the same rules and state as the game.

use super::tab::{CLASSIC, Tab, rules};
use crate::{
    app::play::{
        announcement,
        announcement::{announcement, surroundings},
        sight::look_ahead,
    },
    game::{Cause, Game, step},
    grid::{
        Cell, Direction,
        Direction::{Left, Up},
    },
    session::Action,
    testing::seeded,
    words as w,
    words::Text,
};
use proptest::{collection::vec, prelude::*, sample::select};

fn said(tab: &Tab) -> String {
    announcement(&tab.session).english()
}

fn around(description: &str) -> String {
    surroundings(&Game::new(&rules(description), 1), 0).english()
}

#[test]
fn a_tail_that_leaves_is_no_obstacle() {
    for (keys, outlook) in [("", "Edge in 9"), ("&body=pass", "Edge in 9"), ("&tail=solid", "Body in 1")] {
        let mut tab = Tab::at(&format!("#play?tick=step&length=4&seed=1{keys}"));
        tab.step(Up);
        tab.step(Left);
        assert!(said(&tab).contains(&format!("Down: {outlook}.")), "{}", said(&tab));
    }
}

#[test]
fn food_is_told_the_short_way_round() {
    assert!(around("edges: wrap/start: 2,7/feed: 16,7").starts_with("Food: Left 3. "));
    assert!(around("start: 2,7/feed: 16,5").starts_with("Food: Right 14, Up 2. "));
}

#[test]
fn what_lies_beyond_a_portal_is_told() {
    let told = around("..1v<</...v.*/...>A1/......");
    assert!(told.contains("Right: Portal in 1, then Body in 1."), "{told}");
}

#[test]
fn a_meal_on_the_way_holds_only_the_body_that_is_still_there() {
    // The body crosses the way at the fourth cell, and has left it after two steps.
    let ahead = |row: &str| around(&format!("grow: 5/......./{row}/^....v./^<<<<<."));
    let body_and_edge = [">A*..v<", ">A..*v<"].map(ahead);
    assert!(body_and_edge[0].contains("Right: Body in 4."), "{body_and_edge:?}");
    assert!(body_and_edge[1].contains("Right: Edge in 6."), "{body_and_edge:?}");
}

#[test]
fn a_pause_a_new_best_and_a_countdown_are_told() {
    let mut tab = Tab::at(CLASSIC);
    assert_eq!(said(&tab), "New game.");
    tab.score(1);
    assert_eq!(said(&tab), "Score 1.");
    tab.act(Action::Pause);
    assert_eq!(said(&tab), "Paused. Score 1.");
    tab.end_with(1);
    assert!(said(&tab).starts_with("A new best. You ran into the edge."), "{}", said(&tab));
    tab.watch();
    assert_eq!(said(&tab), "");

    let mut tab = Tab::playing("players: 2");
    tab.act(Action::Confirm);
    assert_eq!(said(&tab), "3");
}

/// What going straight really runs into, and on which step. `None` if it takes more than can be seen now.
fn go_straight(start: &Game, way: Direction) -> Option<Option<(Text, usize)>> {
    let (mut game, mut seen_foods) = (start.clone(), Vec::from_iter(start.foods()));
    for steps in 1.. {
        let Some(next) = game.board().neighbour(game.snakes()[0].head(), way) else {
            return Some(Some((w::EDGE, steps)));
        };
        let beside = game.board().ring(next).map(|cell| cell.filter(|_| game.setup().reach));
        let is_in_reach = |food: &Cell| *food == next || beside.contains(&Some(*food));
        if game.foods().filter(is_in_reach).any(|food| !seen_foods.contains(&food)) {
            break;
        }
        seen_foods.retain(|food| !is_in_reach(food));

        let events = step(&mut game, [Some(way), None, None, None]);
        let obstacle = match game.snakes()[0].crash() {
            Some(Cause::Wall) => Some(w::WALL),
            Some(_) => Some(w::BODY),
            None => events.poisoned[0].then_some(w::POISON),
        };
        if obstacle.is_some() || next == start.snakes()[0].head() {
            return Some(obstacle.map(|thing| (thing, steps)));
        }
        let has_moved_poison = events.ate[0] > 0 && game.setup().poison;
        if has_moved_poison || game.outcome().is_some() {
            break;
        }
    }
    None
}

fn descriptions() -> impl Strategy<Value = String> {
    let keys: [&[&str]; 8] = [
        &["board: 7x6", "board: 9x7", "board: 10x10/maze: pinwheel"],
        &["edges: wall", "edges: wrap"],
        &["tail: free", "tail: solid", "body: pass"],
        &["grow: 1", "grow: 3"],
        &["foods: 1", "foods: 4"],
        &["reach: off", "reach: off", "reach: on"],
        &["portals: 0", "portals: 1"],
        &["poison: off", "poison: off", "poison: on"],
    ];
    keys.map(select).prop_map(|keys| keys.join("/"))
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn looking_ahead_agrees_with_going_ahead(
        description in descriptions(),
        seed in any::<u64>(),
        picks in vec(0..3_usize, 0..60),
    ) {
        let mut game = Game::new(&rules(&description), seed);
        for pick in picks {
            let mut ways = game.snakes()[0].heading().onward().to_vec();
            for &way in &ways {
                if let Some(met) = go_straight(&game, way) {
                    prop_assert_eq!(look_ahead(&game, 0, way).obstacle, met, "{:?} in\n{}", way, game);
                }
            }
            ways.retain(|&way| !game.would_crash(0, way));
            step(&mut game, [ways.get(pick % ways.len().max(1)).copied(), None, None, None]);
            if game.outcome().is_some() {
                break;
            }
        }
    }
}
