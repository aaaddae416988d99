//! What a link says of a game beside its route, and the links of levels.

use super::{GameType, Identity, LevelId, Link, LinkError, Practice, Route, Tally};
use crate::{
    game::Run,
    rules::{Rules, Setup},
};

fn map(width: usize, height: usize, is_wall: impl Fn(usize, usize) -> bool) -> Rules {
    let row = |y| (0..width).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join("\n").parse().unwrap()
}

#[test]
fn an_identity_reads_back_beside_any_route() {
    let routes = [Route::Play(Rules::default()), Route::Watch("1a".into()), Route::Edit, Route::Try];
    for route in routes {
        for game_type in [GameType::Free, GameType::Level(LevelId(7)), GameType::Match(Tally([0, 2, 0, 0]))] {
            for practice in [None, Some(Practice::Rewound), Some(Practice::Autopilot)] {
                let link = Link {
                    route: route.clone(),
                    byline: Default::default(),
                    identity: Identity {
                        hints: 3,
                        game_type,
                        practice,
                        ghost: practice,
                        is_impossible: practice.is_some(),
                    },
                };
                assert_eq!(Link::parse(&link.fragment()), Ok(link));
            }
        }
    }
}

#[test]
fn a_tally_is_public_and_a_levels_id_is_not() {
    let public = |fragment| Link::parse(fragment).unwrap().public_fragment();
    assert_eq!(public("#play?tally=2-1&players=2"), "#play?players=2&tally=2-1");
    assert_eq!(public("#edit?try&level=7"), "#edit?try");
    assert_eq!(public("#play?players=2&tally=lots&practice=no"), "#play?players=2");
}

#[test]
fn a_level_has_a_short_link() {
    let eight_walls = map(17, 15, |x, y| y == 3 && (4..12).contains(&x));
    let stripes = map(100, 100, |x, y| y % 2 == 0 && x > 0);
    for (rules, most_chars) in [(eight_walls, 80), (stripes, 1000)] {
        let route = Route::Play(rules);
        let fragment = route.fragment();
        assert!(fragment.len() <= most_chars, "{}", fragment.len());
        assert_eq!(Route::parse(&fragment), Ok(route));
        assert_eq!(Route::parse(&fragment[..fragment.len() - 3]), Err(LinkError::Level));
    }
}

#[test]
fn a_date_opens_however_its_numbers_are_written() {
    assert_eq!(Route::parse("#daily?date=+2027-+1-5"), Route::parse("#daily?date=2027-01-05"));
}

/// Each line is a link and its level, with `/` for a line's end. The file is never regenerated.
#[test]
fn every_frozen_link_opens_its_level() {
    for line in include_str!("../../tests/frozen/levels.txt").lines() {
        let (fragment, level) = line.split_once('\t').unwrap();
        let rules = match Route::parse(fragment).unwrap() {
            Route::Play(rules) => rules,
            _ => Run::verify(fragment).unwrap().game().rules().clone(),
        };
        // A run adds the seed that it was played with.
        let setup = Setup { seed: None, ..rules.setup().clone() };
        assert_eq!(&setup, level.replace('/', "\n").parse::<Rules>().unwrap().setup(), "{fragment}");
    }
}
