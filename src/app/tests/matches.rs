//! Setting up a match, and playing it to its end.

use super::tab::{Tab, setup};
use crate::{
    app::page::Offer,
    app::{
        board,
        input::{
            hints::{Controls, Device, Hint, Moment},
            keys::KeyMap,
        },
        play::{pace::Clock, scores::Scores},
        together::lineup::Lineup,
    },
    grid::{Cell, Direction::*},
    rules::{Key, Setup},
    session::{Action, Status},
    store::Settings,
    words as w,
};

/// Player one eats once and wins, in one step. The rival is walled in.
const WALKOVER: &str = "brawl: on/goal: 1/rounds: 2/>A*../...../#####/#>B##";

fn lineup() -> Lineup {
    Lineup::new(Tab::at("").page.browser.window())
}

fn figures(tab: &Tab) -> Vec<(u32, u16)> {
    tab.scores().standings.iter().map(|snake| (snake.figure, snake.stars)).collect()
}

#[test]
fn the_usual_match_is_a_brawl_for_two() {
    assert_eq!(*lineup().setup(), setup("board: 23x19/foods: 3/goal: 15/players: 2/brawl: on/rounds: 3"));
}

#[test]
fn a_brawls_rules_tell_when_it_ends() {
    let first_line =
        |goal| crate::words::rule_lines(&setup(&format!("players: 2/brawl: on/goal: {goal}")))[0].english();
    assert_eq!(
        ["15", "fill", "45s"].map(first_line),
        ["First to 15 wins, or the leader at 1:30.", "The leader at 1:30 wins.", "The leader at 0:45 wins."]
    );
}

#[test]
fn every_lineup_plays_and_is_offered_again() {
    let vary = |lineup: &Lineup, key| {
        let choice = lineup.choices().into_iter().find(|choice| choice.key == key);
        let values = choice.map_or(vec![lineup.setup().get(key)], |choice| {
            choice.options.into_iter().map(|option| option.1).collect()
        });
        let chosen = values.into_iter().map(|value| {
            let mut next = lineup.clone();
            next.choose(key, &value);
            assert_eq!(next.setup().get(key), value);
            next
        });
        chosen.collect::<Vec<_>>()
    };
    let keys = [Key::Players, Key::Rivals, Key::Strength, Key::Brawl, Key::Rounds, Key::Tick];
    let lineups =
        keys.iter().fold(vec![lineup()], |all, &key| all.iter().flat_map(|one| vary(one, key)).collect());
    for (mut lineup, (twist, _)) in lineups.into_iter().zip(Lineup::twists().into_iter().cycle()) {
        lineup.set_twist(twist);
        assert!((2..=4).contains(&lineup.rules().setup().snake_count()));
        assert_eq!(lineup.twist(), twist);
        assert_eq!(Lineup::like(lineup.setup(), Tab::at("").page.browser.window(), 4), lineup);
    }
}

#[test]
fn a_bot_takes_the_seat_that_a_player_leaves() {
    let mut lineup = lineup();
    let mut seats = |key, value| {
        lineup.choose(key, value);
        let Setup { players, rivals, .. } = *lineup.setup();
        (players, rivals)
    };
    assert_eq!(seats(Key::Players, "1"), (1, 1));
    assert_eq!(seats(Key::Rivals, "3"), (1, 3));
    assert_eq!(seats(Key::Players, "3"), (3, 1));
}

#[test]
fn a_match_ends_at_its_rounds_and_the_rematch_starts_from_nothing() {
    let mut tab = Tab::playing(WALKOVER);
    tab.step(Right);
    assert_eq!((tab.headline(), tab.result().next), ("You won".into(), w::NEXT_ROUND));
    tab.act(Action::Restart);
    tab.reload();
    assert_eq!(figures(&tab), [(0, 1), (0, 0)]);

    tab.step(Right);
    let watch_and_come_back = |tab: &mut Tab| {
        tab.watch();
        tab.back();
    };
    for detour in [|_: &mut Tab| {}, watch_and_come_back] {
        detour(&mut tab);
        assert_eq!((tab.headline(), tab.result().next), ("You take the match".into(), w::REMATCH));
        assert_eq!(figures(&tab), [(1, 2), (0, 0)]);
    }
    tab.act(Action::Restart);
    assert_eq!((figures(&tab), tab.tables()), (vec![(0, 0), (0, 0)], vec![]));
    assert_eq!((tab.session.identity.practice, tab.location.url()), (None, tab.session.link().fragment()));
}

#[test]
fn a_rivals_rounds_count_too_and_a_lost_one_cant_be_rewound() {
    let mut tab = Tab::playing("rounds: 1/>A.../...../...../*.B<.");
    tab.step(Right);
    tab.step(Up);
    assert_eq!(tab.headline(), "Pip takes the match");
    assert_eq!((figures(&tab), tab.result_offers().contains(&Offer::Rewind)), (vec![(0, 0), (1, 0)], false));
}

#[test]
fn a_dazed_player_is_tagged_and_their_last_key_is_kept_for_when_they_come_round() {
    let mut tab = Tab::playing("brawl: on/....../...>A./....../....../######/*#>B##");
    tab.step(Right);
    tab.tick();
    assert_eq!(tab.marks().tags[0].2.english(), "You");

    tab.act(Action::Steer(0, Up));
    tab.tick();
    tab.act(Action::Steer(0, Down));
    (0..11).for_each(|_| tab.tick());
    assert_eq!(tab.session.game().snakes()[0].head(), Cell::new(5, 1));
    tab.tick();
    tab.act(Action::Steer(0, Left));
    tab.tick();
    assert_eq!((tab.session.game().snakes()[0].head(), tab.marks().tags), (Cell::new(4, 2), vec![]));
}

#[test]
fn a_brawl_counts_down_to_its_end() {
    let mut tab = Tab::playing("brawl: on/players: 2/tick: 1000");
    assert_eq!(Clock::of(&tab.session).time, "1:30");
    tab.act(Action::Confirm);
    (0..93).for_each(|_| tab.tick());
    assert_eq!((tab.session.status, Clock::of(&tab.session).time), (Status::Ended, "0:00".into()));
    assert_eq!(tab.report().cause.english(), "Time’s up!");
}

#[test]
fn a_player_who_is_knocked_down_is_told_how_to_get_up() {
    let mut tab = Tab::playing("brawl: on/>A.../...../#####/#>B##");
    let keys = KeyMap::new(&Settings::default(), &Default::default());
    let controls = Controls { device: Device::Touch, keys, has_two_buttons: false };
    tab.step(Right);
    assert_eq!(controls.hints(Moment::of(&tab.session)), []);
    tab.step(Up);
    assert_eq!(controls.hints(Moment::of(&tab.session)), [Hint::new("", w::STEER_TO_GET_UP)]);
}
