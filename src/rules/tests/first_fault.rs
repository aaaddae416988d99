//! Of all that is wrong with a description, the first line is named, with its true cause.

use super::{assert_refused, rules};
use crate::{
    grid::Cell,
    rules::{Fault, Key},
};

#[test]
fn an_earlier_bad_value_or_row_wins_over_a_later_line() {
    let bad_tick = || Fault::BadValue(Key::Tick, "5".into());
    for later in ["speed: 9", "more words", "tick: 90", "grow: 0", "..?.\n....\n....\n...."] {
        assert_refused(&format!("tick: 5\n{later}"), bad_tick(), 1);
    }
    for later in ["speed: 9", "more words", "tick: 5"] {
        assert_refused(&format!("....\n.?..\n....\n....\n{later}"), Fault::UnknownMark('?'), 2);
        assert_refused(&format!("....\n....\n{later}"), Fault::MapSize, 1);
        assert_refused(&format!("....\n.7..\n....\n....\n{later}"), Fault::UnpairedPortal(7), 2);
        assert_refused(&format!("feed: 40,40\n{later}"), Fault::OffBoard(Cell::new(40, 40)), 1);
    }
}

#[test]
fn of_several_things_that_cannot_be_played_the_first_is_named() {
    assert_refused("feed: 40,40\nplayers: 2\nrivals: 3", Fault::OffBoard(Cell::new(40, 40)), 1);
    assert_refused("start: 17,0\nfeed: 40,40", Fault::StartBlocked, 1);
    assert_refused("2...\n....\n1...\n....\nfeed: 40,40", Fault::UnpairedPortal(2), 1);
    assert_refused(">A>A\n....\n1...\n....", Fault::RepeatedHead('A'), 1);
    assert_refused(".B..\n....\n>A>A\n....", Fault::HeadWithoutBody('B'), 1);
    assert_refused(">...\n....\n.A..\n...1", Fault::StrayBody, 1);
}

#[test]
fn a_line_is_not_blamed_for_what_a_later_fault_does_to_it() {
    assert_refused("feed: 40,40\nboard: 50x5o", Fault::BadValue(Key::Board, "50x5o".into()), 2);
    assert_refused("feed: 40,40\nmode: dot", Fault::BadValue(Key::Mode, "dot".into()), 2);
    assert_refused("A..>\n....\n....\n....\nedges: warp", Fault::BadValue(Key::Edges, "warp".into()), 5);
    assert_refused("....\n....\nmore words\n....", Fault::NotASetting("more words".into()), 3);
    assert_refused("v...\n1...\n....\n....", Fault::UnpairedPortal(1), 2);
    assert_refused("A...\n1...\n....\n....", Fault::UnpairedPortal(1), 2);
}

#[test]
fn snakes_without_room_are_blamed_on_a_line_that_is_there() {
    assert_refused("Tight\nboard: 4x4\nlength: 4\nrivals: 3", Fault::NoRoomForSnakes, 3);
    assert_refused("rivals: 1\n####\n>A.#\n####\n####", Fault::NoRoomForSnakes, 1);
    assert_refused("Tight\n####\n####\n#..#\n####", Fault::NoRoomForSnakes, 2);
}

#[test]
fn spaces_for_ground_are_named() {
    assert_refused("######\n#    #\n#    #\n######", Fault::UnknownMark(' '), 2);
    assert_refused("Room\n######\n#    #\n#>A *#\n######", Fault::UnknownMark(' '), 3);
    assert_refused("#    #\n#    #\n#    #\n######", Fault::UnknownMark(' '), 1);
    assert_refused("#####\n#    \n#    \n#####", Fault::UnknownMark(' '), 2);
    assert_refused("# # # #\n# . . #\n# . . #\n# # # #", Fault::UnknownMark(' '), 1);
}

#[test]
fn another_games_glyphs_are_named_from_the_first_row() {
    for (map, glyph) in [
        ("XXXXX\nX   X\nX o X\nXXXXX", 'X'),
        ("XXXXX\n#...#\n#...#\n#####", 'X'),
        ("0000\n0110\n0000\n0000", '0'),
        ("____\n_@o_\n____\n____", '_'),
        ("+--+\n|  |\n|  |\n+--+", '+'),
        ("====\n=..=\n=..=\n====", '='),
        ("⬛⬛⬛⬛\n⬛🟩🍎⬛\n⬛⬜⬜⬛\n⬛⬛⬛⬛", '⬛'),
        ("⬛\u{fe0f}⬛\u{fe0f}⬛\u{fe0f}⬛\u{fe0f}\n⬛🟩🍎⬛\n⬛🟩🟩⬛\n⬛⬛⬛⬛", '⬛'),
        ("××××\n×..×\n×..×\n××××", '×'),
    ] {
        assert_refused(map, Fault::UnknownMark(glyph), 1);
        assert_refused(&format!("My level\ntick: 90\n\n{map}"), Fault::UnknownMark(glyph), 4);
    }
    assert_refused("####\n#xx#\n#.&#\n####", Fault::UnknownMark('x'), 2);
    assert_refused("####\n#.:#\n#..#\n####", Fault::UnknownMark(':'), 2);
    assert_refused(&format!("{}\n", "X".repeat(70)).repeat(4), Fault::UnknownMark('X'), 1);
}

#[test]
fn prose_is_not_taken_for_a_row() {
    for prose in ["have fun!", "a bad cab ride", "add a dab", "ok", "go on", "# my note", "祝你玩得开心"]
    {
        let fault = || Fault::NotASetting(prose.into());
        assert_refused(&format!("Title\n{prose}"), fault(), 2);
        assert_refused(&format!(">A..\n....\n....\n....\n{prose}"), fault(), 5);
    }
    for lone in ["bad", "-----", "====="] {
        assert_refused(&format!("Title\n{lone}\ntick: 90"), Fault::NotASetting(lone.into()), 2);
    }
}

#[test]
fn a_name_above_a_map_stays_a_name() {
    for name in ["XXXX", "2048", "🐍🐍🐍🐍", "Maze"] {
        assert_eq!(rules(&format!("{name}\n>A..\n....\n....\n....")).setup().name, name);
    }
    for name in ["Maze", "🐍🐍🐍🐍🐍"] {
        assert_refused(&format!("{name}\n>A..\n..?.\n....\n...."), Fault::UnknownMark('?'), 3);
    }
}
