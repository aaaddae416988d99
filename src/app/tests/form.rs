//! The form of a custom game or of a level's rules.

use super::tab::setup;
use crate::{
    app::games::form::{TWISTS, Typed, changed, is_overruled, other_keys},
    rules::{Fault, Key, Preset, Rules},
};

#[test]
fn every_key_has_one_field() {
    let mut fields: Vec<Key> = TWISTS.into_iter().chain(other_keys(&TWISTS)).chain([Key::Name]).collect();
    fields.sort_by_key(|&key| key as usize);
    assert_eq!(fields, Key::ALL);
}

#[test]
fn another_mode_keeps_what_the_player_has_entered() {
    let entered = setup("name: Mine/portals: 2/tick: 77");
    assert_eq!(changed(&entered, Key::Mode, "rush"), Ok(setup("mode: rush/name: Mine/portals: 2/tick: 77")));
    for mode in Preset::NAMES {
        let there = changed(&entered, Key::Mode, mode).unwrap();
        assert_eq!(changed(&there, Key::Mode, "classic").as_ref(), Ok(&entered), "{mode}");
    }
}

#[test]
fn another_mode_leaves_a_level_its_drawing() {
    let level = setup(">A../..../.#../....");
    for mode in Preset::NAMES {
        let rules = Rules::new(changed(&level, Key::Mode, mode).unwrap()).unwrap();
        assert_eq!((&rules.setup().map, rules.setup().size), (&level.map, level.size), "{mode}");
    }
}

#[test]
fn a_field_commits_once_and_only_a_valid_value() {
    let mut typed = Typed::default();
    ["3", "30", "300", "3000"].into_iter().for_each(|text| typed.set(Key::Tick, text.into()));
    typed.set(Key::Foods, "4".into());
    let fault = Fault::BadValue(Key::Tick, "3000".into());
    assert_eq!(typed.applied_to(&setup("mode: classic")), Err(fault.clone()));
    assert_eq!(typed.fault(Key::Foods), None);
    assert_eq!((typed.get(Key::Tick), typed.fault(Key::Tick)), (Some("3000"), Some(fault)));
}

#[test]
fn the_form_knows_which_keys_a_map_overrules() {
    let overruled = |description| {
        let setup = setup(description);
        Vec::from_iter(Key::ALL.iter().copied().filter(|&key| is_overruled(&setup, key)))
    };
    assert_eq!(overruled("maze: rooms"), []);
    assert_eq!(overruled("......../......../......../#......."), [Key::Board, Key::Maze]);
    assert_eq!(overruled(">A../..../..../...."), [Key::Board, Key::Length, Key::Start, Key::Maze]);
    assert!(!overruled("rivals: 1/>A....../......../......../......../........").contains(&Key::Length));
}
