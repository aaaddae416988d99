//! The cards, what games are called, and the choices beside them.

use super::tab::{PHONE, Tab, rules, setup};
use crate::{
    app::{
        games::{
            catalogue,
            catalogue::{Card, Group},
            choices::{Preferences, offered},
            form, miniature,
            miniature::miniature,
        },
        page::Window,
    },
    formats::{Identity, Route},
    game::Game,
    pilot::benchmarks::ideas,
    rules::{Key, Maze, Rules, Setup, daily::Day},
    store::Records,
    words as w,
    words::Text,
};

fn cards() -> impl Iterator<Item = &'static Card> {
    [Group::First, Group::MoreTwists, Group::OldFavourites, Group::Together, Group::Retired]
        .into_iter()
        .flat_map(Card::all_in)
}

fn card(title: Text) -> &'static Card {
    cards().find(|card| card.title == title).unwrap()
}

fn title(description: &str) -> String {
    catalogue::title(&setup(description), Identity::default()).english()
}

fn preferences(last_game: &Setup, window: (u32, u32)) -> Preferences {
    Preferences::of(Some(last_game), &Records::default(), Window { width: window.0, height: window.1 })
}

/// The card's game, with every combination of what it offers.
fn variations(card: &Card) -> Vec<Setup> {
    offered(&card.setup).iter().fold(vec![card.setup.clone()], |setups, choice| {
        let vary =
            |setup| choice.options.iter().map(move |option| form::changed(setup, choice.key, &option.1));
        setups.iter().flat_map(vary).map(Result::unwrap).collect()
    })
}

#[test]
fn every_card_plays_and_keeps_its_title_in_records() {
    assert_eq!((cards().count(), Card::classic().title), (23, w::CLASSIC));
    for card in cards().filter(|card| card.title != w::TWO_PLAYERS) {
        let mut tab = Tab::at(&Route::Play(card.rules()).fragment());
        tab.step_well();
        assert_eq!(tab.title(), card.title.english());
        assert_eq!(tab.tables(), [format!("{}: {}", card.title.english(), tab.session.score())]);
    }
}

#[test]
fn every_cards_picture_shows_its_point() {
    for card in cards() {
        let (setup, picture) = (&card.setup, miniature(&card.rules()));
        let shown = (picture.snakes().len(), picture.board().portals().is_empty(), picture.setup().dark);
        assert_eq!(
            shown,
            (setup.snake_count(), setup.portals == 0 && setup.maze != Maze::Split, setup.dark),
            "{}",
            card.title.english()
        );
        assert_eq!(picture.spots().next().is_some(), setup.adds_pieces(), "{}", card.title.english());
        assert!(picture.outcome().is_none() && picture.foods().count() > 0);
    }
}

#[test]
fn every_combination_of_choices_is_still_its_card_and_is_remembered() {
    for card in cards() {
        for setup in variations(card) {
            let rules = Rules::new(setup.clone()).unwrap();
            assert_eq!(Card::of(&setup), Some(card), "{rules}");
            assert_eq!(preferences(&setup, PHONE).apply(card), rules);
            assert_eq!(Game::new(&rules, 1).snakes().len(), setup.snake_count());
        }
    }
}

#[test]
fn a_choice_does_what_it_says() {
    for card in cards() {
        for choice in offered(&card.setup) {
            let chosen =
                choice.options.iter().map(|option| form::changed(&card.setup, choice.key, &option.1));
            let chosen: Vec<Setup> = chosen.map(Result::unwrap).collect();
            assert_eq!(chosen.iter().filter(|&setup| setup == &card.setup).count(), 1, "{choice:?}");
            match choice.key {
                Key::Tick => assert!(chosen.is_sorted_by(|slow, fast| slow.tick > fast.tick)),
                Key::Board => {
                    assert!(chosen[..3].is_sorted_by(|small, large| small.size.area() < large.size.area()));
                    assert!(chosen[3..].iter().all(|tall| tall.size.height > tall.size.width));
                }
                _ => {}
            }
        }
    }
}

#[test]
fn a_choice_that_would_undo_a_game_is_not_offered_or_carried_over() {
    let keys = |setup: &Setup| Vec::from_iter(offered(setup).iter().map(|choice| choice.key));
    assert_eq!(keys(&card(w::ROAM).setup), [Key::Tick, Key::Foods, Key::Goal]);
    assert_eq!(keys(&catalogue::usual(&setup(">A../..../..../...."))), [Key::Tick, Key::Foods]);

    let chosen = preferences(&setup("foods: 3/tick: 90/board: 25x22"), (1920, 1080));
    let (feast, rush) = (chosen.apply(card(w::FEAST)), chosen.apply(card(w::RUSH)));
    assert_eq!((feast.setup().foods, feast.setup().tick), (Some(6), Some(90)));
    assert_eq!(rush, rules("mode: rush/foods: 3/tick: 200/board: 30x45"));
    assert_eq!(chosen.apply_size(Card::classic()), rules("board: 25x22"));
}

#[test]
fn a_phone_stays_tall_after_a_game_that_had_no_tall_board() {
    assert_eq!(preferences(&setup("mode: dots"), PHONE).apply(Card::classic()), rules("board: 13x19"));
}

#[test]
fn a_game_is_named_for_what_it_is() {
    for (description, expected) in [
        ("name: Wormholes/maze: split/foods: 2", "Wormholes"),
        ("name: Wormholes/portals: 3/foods: 2", "Old Wormholes"),
        ("name: Wormholes/foods: 2", "Classic"),
        ("name: Wormholes/portals: 1", "Custom"),
        ("name: Wormholes/>A../..../..../....", "Wormholes"),
        (">A../..../..../....", "Level"),
        ("rivals: 1/strength: hard", "Rivals"),
        ("mode: arcade/tick: 66/board: 19x19", "Arcade"),
        ("board: 30x30/tick: 100/grace: off", "Arcade"),
        ("grace: off", "Custom"),
        ("goal: 50/foods: 3", "Classic"),
        ("goal: 25/foods: 3/tick: 150", "Sprint"),
        ("goal: 24", "Custom"),
        ("players: 3/brawl: on/goal: 15/locks: on", "Three players"),
        ("rivals: 3/rounds: 5", "Rivals"),
        ("mode: dots/length: 3", "Custom"),
    ] {
        assert_eq!(title(description), expected, "{description}");
    }
}

#[test]
fn no_card_or_choice_shares_a_table_with_a_daily() {
    let challenges: Vec<String> = (0..13).map(|day| Day(day).rules().kind()).collect();
    for setup in cards().flat_map(variations) {
        assert!(!challenges.contains(&Rules::new(setup).unwrap().kind()));
    }
}

#[test]
fn a_surprise_is_any_other_game_for_one() {
    let surprises = (0..16).map(|random| Card::surprise(&Setup::default(), random));
    assert!(surprises.eq(Card::offered().skip(1)));
}

#[test]
fn the_cards_whose_ideas_are_measured_are_the_ones_on_offer() {
    let measured = |cards: [&str; 3]| cards.map(|description| description.parse::<Rules>().unwrap());
    let offered = |titles: [Text; 3]| titles.map(|title| card(title).rules());
    assert_eq!(measured(ideas::CARDS), offered([w::WORMHOLES, w::HUNT, w::FEAST]));
    assert_eq!(measured(ideas::RETIRED_CARDS), offered([w::OLD_WORMHOLES, w::OLD_HUNT, w::OLD_FEAST]));
}

#[test]
fn a_best_under_a_cards_old_rules_stays_in_a_table_of_its_own() {
    let mut tab = Tab::at("#play?name=Wormholes&portals=3&foods=2");
    tab.end_with(2);
    tab.go(Route::Play(card(w::WORMHOLES).rules()));
    assert_eq!((tab.session.best.score, tab.tables()), (0, vec!["Old Wormholes: 2".into()]));
}
