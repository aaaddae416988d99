use std::collections::HashSet;

use time::Weekday;

use crate::{
    formats::checksum,
    game::Game,
    rules::daily::{Day, Medal},
};

fn day(date: &str) -> Day {
    Day::parse(date).unwrap()
}

#[test]
fn dates_read_and_print() {
    assert_eq!(Day::parse("1970-01-01"), Some(Day(0)));
    assert_eq!(Day::at(1_801_353_600_000).to_string(), "2027-01-31");
    assert_eq!(Day::at(1_801_353_599_999).to_string(), "2027-01-30");
    for day in (20_000..24_000).map(Day) {
        assert_eq!(Day::parse(&day.to_string()), Some(day));
    }
    assert_eq!(Day::parse("+2027-1-005"), Day::parse("2027-01-05"));
    assert_eq!(Day(u32::MAX).to_string(), "9999-12-31");
    for bad in ["2027-02-29", "2100-02-29", "2027-13-01", "2027-01-00", "1969-12-31", "2027-01", "soon"] {
        assert_eq!(Day::parse(bad), None, "{bad}");
    }
}

#[test]
fn a_past_day_keeps_its_challenge() {
    assert_eq!(
        day("2026-12-25").rules().to_string(),
        "seed: 164810229\ngoal: 25\nmaze: slalom\nportals: 2\n"
    );
}

#[test]
fn a_challenge_is_known_by_its_rules_and_seed() {
    let day_of = |text: &str| Day::of(&text.parse().unwrap());
    assert_eq!(day_of("Mine\nseed: 164810229\ngoal: 25\nmaze: slalom\nportals: 2"), Some(day("2026-12-25")));
    assert_eq!(day_of("seed: 164810230\ngoal: 25\nmaze: slalom\nportals: 2"), None);
    assert_eq!(day_of("seed: 164810229\ngoal: 25\nmaze: slalom"), None);
}

/// Each day's rules and first board, once it is seen that they can be played.
fn openings(from: &str, until: &str) -> String {
    let mut openings = String::new();
    for today in (day(from).0..day(until).0).map(Day) {
        let rules = today.rules();
        let game = Game::new(&rules, rules.seed().unwrap());
        let snake = &game.snakes()[0];
        let reachable = game.board().reachable(vec![snake.head()]);
        assert!(game.foods().count() > 0 && game.foods().all(|food| reachable.contains(food)), "{today}");
        assert!(!game.would_crash(0, snake.heading()), "{today}");
        assert_ne!(rules.kind(), today.before(1).rules().kind(), "{today}");
        openings += &format!("{rules}{game}");
    }
    openings
}

#[test]
fn the_days_of_the_rota_can_be_played_and_never_change() {
    assert_eq!(checksum(&openings("2026-01-01", "2027-02-01")), "542d827c");
    assert_eq!(day("2027-02-01"), Day::FIRST_MADE);
    let targets: String = (0..13).map(|day| format!("{:?}", Day(day).targets().0)).collect();
    assert_eq!(checksum(&targets), "7f0dc29d");
}

#[test]
fn ten_years_of_days_with_medals_can_be_played_and_never_change() {
    let targets = |day: Day| Medal::ALL.map(|medal| day.targets().score_for(medal));
    let all: String = two_years().map(|day| format!("{:?}", targets(day))).collect();
    assert_eq!([checksum(&openings("2027-02-01", "2037-02-01")), checksum(&all)], ["1ac7fb9f", "b98b2c8f"]);
}

fn two_years() -> impl Iterator<Item = Day> {
    (0..730).map(|days| Day::FIRST_MADE.after(days))
}

#[test]
fn a_day_with_medals_is_timed_suits_a_phone_and_is_harder_than_the_day_before_until_monday() {
    for today in two_years() {
        let (rules, before) = (today.rules(), today.before(1).rules());
        let (setup, targets) = (rules.setup(), today.targets());
        assert_eq!((setup.size.to_string().as_str(), Day::of(&rules)), ("13x19", Some(today)));
        assert!(setup.time_limit_ms().is_some_and(|limit| limit <= 90_000), "{today}");
        match today.date().weekday() {
            Weekday::Monday => assert!(setup.margin && setup.tick == Some(175), "{today}"),
            _ => assert!(setup.tick < before.setup().tick, "{today}"),
        }
        for medal in Medal::ALL {
            let score = targets.score_for(medal);
            assert!(score >= 3 && targets.medal(score) == Some(medal), "{today}");
            assert!(
                targets.medal(score - 1) < Some(medal) && targets.next(score - 1) == Some(medal),
                "{today}"
            );
        }
    }
}

#[test]
fn no_two_days_of_two_years_open_alike() {
    let opening = |day: Day| Game::new(&day.rules(), day.rules().seed().unwrap()).to_string();
    assert_eq!(two_years().map(opening).collect::<HashSet<_>>().len(), 730);
}
