//! Each thing that can be wrong with a description, and the line that it is reported on.

use super::assert_refused;
use crate::{
    grid::Cell,
    rules::{
        Fault, Key, Mark, Rules,
        description::{self, MAX_BYTES},
    },
};
use std::collections::BTreeSet;

#[test]
fn lines_that_are_not_understood() {
    assert_refused("Title\nmore words", Fault::NotASetting("more words".into()), 2);
    assert_refused("tick: 90\n\n// note\nspeed: 9", Fault::UnknownKey("speed".into()), 4);
    assert_refused("tick: 90\r\nTICK = 90", Fault::RepeatedKey(Key::Tick), 2);
    assert_refused("Title\nname: Other", Fault::RepeatedKey(Key::Name), 2);
    assert_refused(&"é".repeat(61), Fault::LongName, 1);
}

#[test]
fn a_misspelt_setting_on_the_first_line_does_not_pass_for_a_name() {
    for key in ["speed", "tick_ms", "board-size", "player2"] {
        assert_refused(&format!("{key}: 9"), Fault::UnknownKey(key.into()), 1);
    }
}

#[test]
fn values_just_out_of_range() {
    let cases: [(Key, &[&str]); 17] = [
        (Key::Mode, &["retro", ""]),
        (Key::Board, &["3x4", "4x101", "17", "17x", "300x10"]),
        (Key::Seed, &["18446744073709551616", "-1"]),
        (Key::Tick, &["19", "2001", "1.5", "1s"]),
        (Key::Speedup, &["101"]),
        (Key::Length, &["1", "10000"]),
        (Key::Start, &["3", "1,1 2,2", "256,0"]),
        (Key::Grow, &["0", "11"]),
        (Key::Foods, &["0", "10001"]),
        (Key::Feed, &["1,", "1,2 3"]),
        (Key::Goal, &["0", "0s", "s", "1000001"]),
        (Key::Maze, &["on"]),
        (Key::Portals, &["5"]),
        (Key::Players, &["0", "5"]),
        (Key::Rounds, &["0", "21"]),
        (Key::Rivals, &["4"]),
        (Key::Dark, &["maybe"]),
    ];
    for (key, values) in cases {
        for &value in values {
            assert_refused(&format!("Title\n{}: {value}", key.name()), Fault::BadValue(key, value.into()), 2);
        }
    }
    let long_feed = "1,1 ".repeat(8001);
    assert_refused(&format!("feed: {long_feed}"), Fault::BadValue(Key::Feed, long_feed[..30].into()), 1);
}

#[test]
fn maps_that_make_no_sense() {
    assert_refused("....\n.?..\n....\n....", Fault::UnknownMark('?'), 2);
    assert_refused("..?.\n....\n....\n....", Fault::UnknownMark('?'), 1);
    assert_refused("....\n....\n...\n....", Fault::RaggedMap { row: 3, found: 3, other: 1, expected: 4 }, 3);
    assert_refused(
        "....\n.....\n....\n....",
        Fault::RaggedMap { row: 2, found: 5, other: 1, expected: 4 },
        2,
    );
    assert_refused("Title\n....\n....\n....", Fault::MapSize, 2);
    assert_refused(&format!("{}\n", ".".repeat(101)).repeat(4), Fault::MapSize, 1);
    assert_refused("....\n....\n.7..\n....", Fault::UnpairedPortal(7), 3);
    assert_refused("1...\n1...\n....\n1...", Fault::UnpairedPortal(1), 4);
    assert_refused(">A..\n....\n>A..\n....", Fault::RepeatedHead('A'), 3);
    assert_refused("....\n.B..\n....\n....", Fault::HeadWithoutBody('B'), 2);
    assert_refused(".v..\n>A..\n....\n....", Fault::ForkedBody, 2);
    assert_refused(">A..\n....\n.>v.\n.^<.", Fault::StrayBody, 3);
}

#[test]
fn a_ragged_first_row_is_the_one_blamed() {
    assert_refused(
        ".....\n....\n....\n....",
        Fault::RaggedMap { row: 1, found: 5, other: 2, expected: 4 },
        1,
    );
    assert_refused(
        ">>A.\n.....\n.....\n.....\n.....",
        Fault::RaggedMap { row: 1, found: 4, other: 2, expected: 5 },
        1,
    );
}

#[test]
fn keys_that_cannot_go_together() {
    assert_refused("board: 8x8\nfeed: 1,1 8,1", Fault::OffBoard(Cell::new(8, 1)), 2);
    assert_refused("length: 4\nstart: 2,0", Fault::StartBlocked, 2);
    assert_refused("start: 17,0", Fault::StartBlocked, 1);
    assert_refused("mode: arcade\nstart: 2,0\nlength: 4", Fault::StartBlocked, 2);
    assert_refused("board: 4x4\nlength: 16", Fault::NoRoomForSnakes, 2);
    assert_refused("####\n####\n#..#\n####", Fault::NoRoomForSnakes, 1);
    assert_refused("board: 4x4\nportals: 1", Fault::NoRoomForPortals, 2);
    assert_refused("players: 2\nrivals: 3", Fault::TooManySnakes, 2);
    assert_refused("tick: step\nplayers: 2", Fault::StepsForTwo, 2);
    assert_refused("maze: random\n....\n....\n....\n....", Fault::MazeWithMap, 1);
    assert_refused("board: 9x30\nmaze: rooms", Fault::TooSmallForMaze, 2);
}

#[test]
fn a_reading_can_be_checked_and_kept() {
    for (text, fault, line) in [
        ("Mine\n....\n.1..\n....\n....", Fault::UnpairedPortal(1), 3),
        ("Mine\n>A..\n....\n>A..\n....", Fault::RepeatedHead('A'), 4),
        ("Mine\nfeed: 40,40", Fault::OffBoard(Cell::new(40, 40)), 2),
        ("Mine\nboard: 6x6\nmaze: rooms", Fault::TooSmallForMaze, 3),
        ("Mine\nmaze: rooms\n....\n....\n....\n....", Fault::MazeWithMap, 2),
    ] {
        let reading = description::read(text).unwrap();
        let error = reading.check().unwrap_err();
        assert_eq!((error.fault, error.line, reading.setup.name.as_str()), (fault, Some(line), "Mine"));
    }
    assert_eq!(description::read("tick: 90").unwrap().check(), "tick: 90".parse());
}

#[test]
fn an_unknown_mark_is_told_with_exactly_the_glyphs_that_are_read() {
    let glyphs = Mark::GLYPHS.replace("1-9", "123456789").replace("A-D", "ABCD").replace(' ', "");
    let read = (' '..='~').filter_map(Mark::from_symbol).map(Mark::symbol);
    assert_eq!(read.collect::<BTreeSet<_>>(), glyphs.chars().collect());
    let error = "....\n.?..".parse::<Rules>().unwrap_err();
    let told = "line 2: '?' is not one of a map's . # * ! 1-9 A-D > < ^ v K L $ O Q G N E S W % H U @";
    assert_eq!(error.to_string(), told);
}

#[test]
fn files_that_are_too_large_or_not_text() {
    let fault = |bytes: &[u8]| Rules::from_bytes(bytes).err().map(|error| error.fault);
    assert_eq!(fault(&[b'\n'; MAX_BYTES]), None);
    assert_eq!(fault(&[b'\n'; MAX_BYTES + 1]), Some(Fault::TooLarge));
    assert_refused(&"\n".repeat(MAX_BYTES + 1), Fault::TooLarge, None);
    assert_eq!(fault(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Some(Fault::NotText));
    assert_eq!(fault(b""), Some(Fault::Empty));
    assert_eq!(fault(Rules::default().to_string().as_bytes()), None);
    assert_eq!(fault(b"Caf\xe9\ntick: 90"), Some(Fault::NotText));
    assert_eq!(fault(b"\xff\xfet\0i"), Some(Fault::NotText));
}

#[test]
fn what_makes_no_sense_with_gravity_is_refused_with_its_reason() {
    let refusal = |keys: &str, top: &str| {
        let text = format!("gravity: on\n{keys}\n{top}\n.....\n>A..*\n#####");
        text.parse::<Rules>().err().map(|error| error.to_string())
    };
    assert_eq!(refusal("tick: step\ngrow: 2\ndark: on", ".K.LO"), None);
    for (keys, top, told) in [
        ("tick: 100", ".....", "line 1: gravity needs tick: step"),
        ("tick: step\nrivals: 1", ".....", "line 3: gravity is for one snake, so it can't go with rivals"),
        ("tick: step", "..B<.", "line 3: gravity is for one snake, so it can't go with rivals"),
        ("tick: step\nedges: wrap", ".....", "line 3: gravity can't go with edges"),
        ("tick: step\npilot: on", ".....", "line 3: gravity can't go with pilot"),
        ("tick: step", ".1.1.", "line 3: a map with gravity can't have '1'"),
        ("tick: step", "..%..", "line 3: a map with gravity can't have '%'"),
        ("tick: step", "...$.", "line 3: the map is not at rest: nothing holds a box"),
    ] {
        assert_eq!(refusal(keys, top).as_deref(), Some(told));
    }
    let no_map = "tick: step\ngravity: on".parse::<Rules>().unwrap_err();
    assert_eq!(no_map.to_string(), "line 2: the map is not at rest: nothing holds the snake");
}
