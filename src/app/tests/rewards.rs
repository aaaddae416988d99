//! What there is to aim for, what it earns, and how a place looks and sounds.

use super::tab::{CLASSIC, DAY_MS, NOON, PHONE, TODAY, Tab, setup};
use crate::{
    app::{
        board::fixed_parts::{FixedParts, FoodSprite},
        daily::challenge::Challenge,
        editor::{EditorEvent, starters::Starter},
        files::FileEvent,
        games::catalogue::Card,
        navigation::{Dialog, Navigate},
        page::{Offer, Outside},
        records::bests::card_bests,
        settings::SettingsEvent,
        wardrobe::{Choose, Earnings},
    },
    formats::Route,
    game::Game,
    pilot::{Human, Skill},
    rules::{
        World,
        daily::{Day, Medal},
    },
    session::Action,
    store::{Colour, Fruit, Outfit, Theme, memory::MemoryStorage},
};
use std::collections::HashSet;

#[test]
fn a_first_result_points_to_the_journey_and_the_puzzle_until_each_has_been_tried() {
    let mut tab = Tab::at(CLASSIC);
    let offers = |tab: &mut Tab| {
        tab.visit(CLASSIC);
        tab.end_with(2);
        tab.result().offers
    };
    assert_eq!(offers(&mut tab), [Offer::Journey, Offer::TodaysPuzzle]);
    assert_eq!(
        tab.result().more,
        [Offer::Share, Offer::Rewind, Offer::Watch, Offer::RaceBest, Offer::SameSeed]
    );
    tab.win_level("first-bites");
    assert_eq!(offers(&mut tab), [Offer::TodaysPuzzle, Offer::Share]);
    tab.send(Offer::TodaysPuzzle);
    tab.finish_puzzle();
    assert_eq!(offers(&mut tab), [Offer::Share, Offer::Rewind]);
}

#[test]
fn the_next_medal_is_in_sight_and_the_first_earns_a_cap() {
    let mut tab = Tab::at(CLASSIC);
    let in_sight = |tab: &Tab| Vec::from_iter(tab.scores().medals.iter().map(|it| (it.medal, it.score)));
    assert_eq!(in_sight(&tab), [(Medal::Bronze, 3)]);
    tab.send(Choose::Outfit(Outfit::Cap));
    assert_eq!((tab.told(), tab.settings.outfit), (vec!["Cap takes your first medal.".into()], Outfit::Bare));

    tab.end_with(3);
    assert_eq!((in_sight(&tab), tab.headline()), (vec![(Medal::Silver, 13)], "Bronze medal".into()));
    assert_eq!(tab.result().goal.unwrap().as_goal().english(), "Next goal: Silver at 13.");
    assert_eq!(tab.told(), ["New to wear: Cap."]);
    tab.send(Choose::Outfit(Outfit::Cap));
    tab.act(Action::Restart);
    tab.end_with(4);
    assert_eq!(
        (tab.headline().as_str(), tab.told(), tab.settings.outfit),
        ("A new best", vec![], Outfit::Cap)
    );
}

#[test]
fn a_cards_medals_are_won_at_any_speed_size_or_goal_but_not_by_steps_or_on_a_board_of_food() {
    let card = |description| Card::with_medals(&setup(description)).map(|card| card.title.english());
    assert_eq!(
        ["tick: 90/board: 13x19/foods: 5/goal: 25", "mode: roam"].map(card),
        [Some("Classic"), Some("Roam")]
    );
    assert_eq!(["tick: step", "foods: all", "foods: 6", "players: 2", "grow: 2"].map(card), [None; 5]);
}

#[test]
fn on_every_card_a_beginner_wins_bronze_within_five_tries() {
    for card in Card::offered() {
        let bronze = card.medals.unwrap().score_for(Medal::Bronze);
        let score = |seed| {
            Human::new(Skill::Beginner, seed).play(Game::new(&card.rules(), seed), 60_000).snakes()[0].score()
        };
        assert!((100..105).any(|seed| score(seed) >= bronze), "{}", card.title.english());
    }
}

#[test]
fn a_best_that_comes_in_an_export_counts_towards_medals_and_outfits() {
    let (mut old, mut tab) = (Tab::at("#play?tick=90&board=13x19"), Tab::at(""));
    old.end_with(4);
    let now = old.now();
    tab.send(FileEvent::Open(old.store.export(now).into()));
    assert_eq!(card_bests(&tab.records)[0].medal(), Some(Medal::Bronze));
    tab.send(Choose::Outfit(Outfit::Cap));
    assert_eq!(tab.settings.outfit, Outfit::Cap);
}

#[test]
fn a_streak_earns_a_board_for_good_and_only_garden_wears_it() {
    let mut tab = Tab::at("");
    for days in [0, 1] {
        tab.unix_ms = NOON + days * DAY_MS;
        tab.go(Route::Puzzle(None));
        tab.finish_puzzle();
    }
    assert_eq!(tab.told(), ["A new board to play on: Harbour."]);
    tab.unix_ms += 9 * DAY_MS;
    tab.reload();
    assert_eq!(tab.earnings, Some(Earnings { stars: 0, medals: 0, streak: 2 }));
    tab.send(Choose::Board(Some(World::Harbour)));
    let worlds = [CLASSIC, "#journey?level=porch", "#play?mode=dots", "#edit"].map(|link| {
        tab.visit(link);
        tab.world()
    });
    assert_eq!(worlds, [Some(World::Harbour), Some(World::Meadow), None, None]);
}

#[test]
fn a_colour_and_a_fruit_are_free_and_give_way_to_seats_and_to_other_themes() {
    let mut tab = Tab::at("");
    tab.send(Choose::Colour(Colour::Blue));
    tab.send(Choose::Fruit(Fruit::Pear));
    tab.reload();
    let looks = [CLASSIC, "#play?rivals=1", "#play?mode=rush"].map(|link| {
        tab.visit(link);
        let FixedParts { costumes, food: FoodSprite::Drawn(food), .. } = FixedParts::of(&tab) else {
            panic!()
        };
        format!("{} {food}", costumes[0].colour)
    });
    assert_eq!(looks, ["blue #food-pear", "violet #food-pear", "violet #food-egg"]);
}

#[test]
fn scenery_and_music_stop_with_the_game() {
    let mut tab = Tab::at("#journey?level=porch");
    let state = |tab: &Tab| (tab.scenery().map(|(_, is_awake)| is_awake), tab.music().is_some());
    assert_eq!(state(&tab), (Some(true), false));
    tab.act(Action::Confirm);
    assert_eq!(state(&tab), (Some(true), true));
    tab.send(Outside::LookedAway);
    assert_eq!(state(&tab), (Some(false), false));

    tab.show(Dialog::Settings);
    tab.send(SettingsEvent::change(|settings| (settings.has_music, settings.theme) = (false, Theme::Lcd)));
    tab.send(Navigate::Close);
    tab.act(Action::Confirm);
    assert_eq!(state(&tab), (None, false));
}

#[test]
fn scenery_holds_still_beside_a_snake_on_a_clock_and_behind_a_dialog() {
    let mut tab = Tab::at("#daily");
    let is_awake = |tab: &Tab| tab.scenery().unwrap().1;
    assert!(is_awake(&tab));
    tab.show(Dialog::Settings);
    assert!(!is_awake(&tab));
    tab.send(Navigate::Close);
    tab.act(Action::Confirm);
    assert_eq!((is_awake(&tab), tab.music().is_some()), (false, true));
}

#[test]
fn every_sort_of_day_has_its_own_name_and_the_days_visit_every_world() {
    let days = || (TODAY.0..Day::FIRST_MADE.0 + 16).map(|day| Challenge::of(Day(day)));
    assert_eq!(
        [
            HashSet::<_>::from_iter(days().map(|it| it.name)).len(),
            HashSet::<_>::from_iter(days().map(|it| it.world)).len()
        ],
        [29, 9]
    );
    let tab = Tab::at("#daily");
    assert_eq!((tab.title().as_str(), tab.world()), ("Daily 26: Harvest", Some(World::Meadow)));
    assert_eq!(Challenge::of(Day(20_787)).title.english(), "Daily 2026-11-30: Harvest");
    let saturday = Challenge::of(Day::FIRST_MADE.after(5)).line.english();
    assert!(saturday.starts_with("Push each box") && saturday.contains("patrol"), "{saturday}");
}

#[test]
fn a_day_of_the_rota_has_medals_and_keeps_the_streak_without_one() {
    let mut tab = Tab::at("#daily");
    tab.end_with(1);
    assert_eq!(
        (tab.scores().medals.len(), tab.headline(), tab.today().streak),
        (3, "No medal this time".into(), 1)
    );
}

#[test]
fn a_match_ends_on_a_podium_with_the_winner_in_the_middle() {
    let mut tab = Tab::at("#play?rivals=2&rounds=2&tally=1-0-1&seed=1");
    while tab.session.match_winner().is_none() {
        assert_eq!(tab.result().podium, []);
        tab.act(Action::Confirm);
        tab.play_out();
    }
    let podium = tab.result().podium;
    assert_eq!((podium.len(), podium[1].place, Some(podium[1].seat)), (3, 1, tab.session.match_winner()));
    assert_eq!(tab.headline(), format!("{} takes the match", podium[1].name.english()));
}

#[test]
fn the_editor_starts_upright_on_a_phone_or_from_a_level() {
    let mut tab = Tab { window: PHONE, ..Tab::on(&MemoryStorage::default()) }.visiting("#edit");
    assert_eq!(tab.draft.editor.map().size().to_string(), "11x15");
    tab.send(EditorEvent::StartFrom(Starter::ALL[3]));
    assert!(tab.draft.editor.has_gravity() && tab.draft.editor.setup().name == "High shelf");
}
