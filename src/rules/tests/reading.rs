//! A description means the same however it was typed or saved.

use super::rules;
use crate::{
    game::Game,
    grid::{Cell, Size},
    rules::{Key, Preset, Rules, description},
};

const LEVEL: &str = "Tight corner\ntick: 100\nedges: wrap\npoison: on\nfeed: 1,2 3,2\n\n\
                     ###..###\n#>>A..*#\n#......#\n###..###\n";

#[test]
fn a_level_reads_the_same_as_people_type_it() {
    let full_width =
        |c: char| if c.is_ascii_punctuation() { char::from_u32(c as u32 + 0xfee0).unwrap() } else { c };
    let variants = [
        LEVEL.to_uppercase().replace("TIGHT CORNER", "Tight corner"),
        LEVEL.replace('A', "a"),
        LEVEL.replace(": ", " = "),
        LEVEL.replace(": ", ":"),
        LEVEL.replace("100", "100ms"),
        LEVEL.replace("100", "１００ MS"),
        LEVEL.replace(": on", ": yes"),
        LEVEL.replace(": on", ": True"),
        LEVEL.replace("1,2 3,2", "1, 2; 3, 2"),
        LEVEL.chars().map(full_width).collect(),
        LEVEL.replace("...", "…"),
        LEVEL.replace(": ", ":\u{a0}"),
        format!("\u{feff}{LEVEL}"),
        LEVEL.replace('\n', "\r\n"),
        LEVEL.replace('\n', "\r"),
        LEVEL.replace('\n', "\u{2028}"),
        LEVEL.replace('\n', "\n\n"),
        LEVEL.replace('\n', "  \n\t "),
        LEVEL.replace('\n', "\n// a note: with a colon\n"),
        LEVEL.replace("Tight", "name: Tight"),
        LEVEL.trim_end().into(),
        format!("```\n{LEVEL}```\n"),
        format!("```text\n{LEVEL}```"),
        format!("```{}```", LEVEL.trim_end()),
        format!("`{}`", LEVEL.trim_end()),
        format!("~~~\n{LEVEL}~~~"),
    ];
    for variant in variants {
        assert_eq!(rules(&variant), rules(LEVEL), "{variant:?}");
    }
    for board in ["17 × 16", "17X16", "17*16", "１７ｘ１６"] {
        assert_eq!(rules(&format!("board: {board}")).setup().size, Size { width: 17, height: 16 });
    }
}

#[test]
fn a_fence_may_share_a_line_with_a_setting_or_a_row() {
    assert_eq!(rules("```tick: 90```"), rules("tick: 90"));
    assert_eq!(rules("`tick: 90`"), rules("tick: 90"));
    assert_eq!(rules("```#...\n>A..\n....\n....\n....```"), rules("#...\n>A..\n....\n....\n...."));
}

#[test]
fn utf16_reads_in_either_order_and_needs_its_mark() {
    let level = LEVEL.replace("Tight corner", "一关");
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = format!("\u{feff}{level}").encode_utf16().flat_map(order).collect();
        assert_eq!(Rules::from_bytes(&bytes), Ok(rules(&level)));
        assert_eq!(Rules::from_bytes(&bytes[2..]).unwrap_err().fault, crate::rules::Fault::NotText);
    }
}

#[test]
fn a_first_line_is_the_name_unless_it_is_a_setting_or_a_row() {
    let map = "\n>A...\n.....\n.....\n.....";
    for name in ["Level 1: the start", "1: One", ":)", "Bad", "A", "#1", "# Title", "关卡：一", "<b>x</b>"]
    {
        let level = rules(&format!("{name}{map}"));
        assert_eq!((level.setup().name.as_str(), level.setup().size.height), (name, 4));
    }
    let level = rules(&format!("*!*!*{map}"));
    assert_eq!((level.setup().name.as_str(), level.setup().size.height), ("", 5));
}

#[test]
fn one_line_of_prose_is_only_a_name() {
    let is_only_a_name = |text| description::read(text).unwrap().is_only_a_name();
    for text in ["see you at 5", "see you at 5:30\n// or later", "", "\n// a note\n"] {
        assert!(is_only_a_name(text), "{text:?}");
    }
    for text in ["name: X", "mode: classic", "Mine\ntick: 135", "Mine\n....\n....\n....\n...."] {
        assert!(!is_only_a_name(text), "{text:?}");
    }
}

#[test]
fn the_presets_have_these_keys() {
    let resolved = Preset::NAMES.map(|mode| rules(&format!("mode: {mode}")).kind().replace('\n', "; "));
    let expected = [
        "",
        "board: 50x50; tick: 200; length: 2; start: 1,0; margin: on; grace: off; ",
        "board: 15x25; tick: 500; start: 2,0; margin: on; grace: off; ",
        "board: 20x30; tick: 300; speedup: 10; start: 2,10; tail: solid; grace: off; ",
        "board: fit; tick: 100; length: 2; start: 1,0; reach: on; edges: wrap; body: pass; grace: off; ",
        "board: 30x30; tick: 100; start: 2,0; grace: off; ",
    ];
    assert_eq!(resolved, expected);
    let classic = Rules::default();
    let values =
        [Key::Board, Key::Tick, Key::Length, Key::Start, Key::Grace].map(|key| classic.setup().get(key));
    assert_eq!(values, ["17x15", "135", "3", "auto", "on"]);
}

#[test]
fn mode_is_the_base_wherever_it_stands() {
    assert_eq!(rules("tick: 90\nmode: dots"), rules("mode: dots\ntick: 90"));
}

#[test]
fn a_presets_start_gives_way() {
    for keys in ["length: 5", "board: 10x10", "rivals: 1"] {
        assert_eq!(rules(&format!("mode: rush\n{keys}")).setup().start, None, "{keys}");
    }
    assert_eq!(rules("mode: rush\nboard: 11x11").setup().start, Some(Cell::new(2, 10)));
}

#[test]
fn fit_is_settled_on_the_window_if_the_rules_work_there() {
    let size = |text, width, height| rules(text).fitted(Size { width, height }).setup().get(Key::Board);
    assert_eq!(size("mode: roam", 32, 18), "32x18");
    assert_eq!(size("mode: roam\nfeed: 16,14", 10, 10), "17x15");
    assert_eq!(size("mode: dots", 32, 18), "50x50");
}

#[test]
fn a_kind_of_game_ignores_name_seed_and_spelling_but_no_rule() {
    let kind = |text| rules(text).kind();
    assert_eq!(kind("Mine\nseed: 4\ntick: 135"), kind(""));
    assert_eq!(kind("mode: arcade"), kind("board: 30x30\ntick: 100\nstart: 2,0\ngrace: off"));
    assert_ne!(kind("tick: 200"), kind(""));
    assert_ne!(kind(">A..\n....\n....\n...."), kind(">A..\n....\n....\n...#"));
}

#[test]
fn a_lone_snake_of_any_length_finds_room_on_an_open_board() {
    for (width, height) in [(4, 4), (5, 4), (4, 7), (17, 15)] {
        for length in 2..width * height {
            let game = Game::new(&rules(&format!("board: {width}x{height}\nlength: {length}")), 1);
            // A body that is broken, or lies on itself, would not read back from its picture.
            assert_eq!(rules(&game.to_string()).layout().snakes[0].len(), length, "{game}");
            assert!(!game.would_crash(0, game.snakes()[0].heading()), "{game}");
        }
    }
}
