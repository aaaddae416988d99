//! One reader for files and pastes, which names the first line at fault and changes nothing silently.

use super::tab::{Tab, rules, setup};
use crate::{
    app::files::reader::{Content, ReadLevel, read},
    formats::{Link, Route},
    words::ToPhrase,
};

const SITE: &str = "https://example.org/snake/";

fn level(text: &str) -> ReadLevel {
    match read(text.as_bytes()) {
        Ok(Content::Level(level)) => *level,
        other => panic!("{other:?}"),
    }
}

fn refusal(lines: &str) -> String {
    read(lines.replace('/', "\n").as_bytes()).unwrap_err().phrase().english()
}

fn remarks(lines: &str) -> String {
    level(&lines.replace('/', "\n")).remarks().english()
}

/// As a chat or a mail breaks a long link.
fn wrapped(link: &str) -> String {
    let lines: Vec<_> = link.as_bytes().chunks(45).map(String::from_utf8_lossy).collect();
    lines.join("\n")
}

#[test]
fn what_the_editor_would_have_to_drop_is_refused_with_its_line() {
    assert_eq!(refusal("board: 6x6/maze: rooms"), "Line 2: A maze needs a board of 10x10 or more.");
    assert!(refusal("maze: rooms/>A../..../..../....").starts_with("Line 1: A map has its own walls"));
    assert_eq!(refusal("tick: 80/feed: 40,40"), "Line 2: The cell 40,40 is off the board.");
}

#[test]
fn what_the_editor_can_mend_opens_with_its_line() {
    assert_eq!(remarks(">A../..../.1../...."), "Line 3: Portal 1 needs exactly two ends.");
    assert_eq!(remarks(">A../..../>A../...."), "Line 3: Snake A has two heads.");
}

#[test]
fn the_editor_says_what_it_has_fixed() {
    assert!(remarks("maze: random").contains("one of the random mazes is drawn"));
    assert!(remarks("mode: roam").contains("no longer fits the window"));
    assert_eq!(remarks("maze: rooms/portals: 2"), "");
}

#[test]
fn another_games_map_is_refused_at_its_first_strange_glyph() {
    for (map, told) in [
        ("#####/#.+.#/#.$.#/#####", "“+” means nothing in a map"),
        ("#####/#   #/#>A #/#####", "A map can’t have spaces"),
    ] {
        let refusal = refusal(map);
        assert!(refusal.starts_with(&format!("Line 2: {told}")), "{refusal}");
    }
}

#[test]
fn an_empty_file_a_picture_and_prose_are_no_level() {
    assert_eq!(refusal(""), "This file is empty.");
    assert_eq!(refusal("see you at 5"), "That is neither a level nor a link to this game.");
    let jpeg = read(b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xdb\0\x43\0").unwrap_err();
    assert_eq!(jpeg.phrase().english(), "This file is not text that can be read here. Save it as UTF-8.");
}

#[test]
fn a_name_is_never_taken_for_a_link() {
    for name in ["Wanna #play?", "a/#watch?run=1"] {
        assert_eq!(level(&format!("name: {name}\ntick: 80")).setup.name, name);
    }
    assert!(refusal("name: Wanna #play?/tick: 1").starts_with("Line 2: "));
}

#[test]
fn a_runs_link_is_found_in_a_message_however_it_was_sent() {
    let mut tab = Tab::at("#daily");
    tab.end_with(2);
    let share = tab.share();
    let link = format!("{SITE}{}", share.fragment);
    for text in [
        share.fragment.clone(),
        format!("\u{feff}{}\r\n", share.fragment),
        format!("{}\n{link}", share.message.english()),
        format!("look: `{link}`"),
        format!("{link} good luck!"),
        wrapped(&link),
    ] {
        assert_eq!(read(text.as_bytes()), Ok(Content::Link(Link::parse(&share.fragment).unwrap())), "{text}");
    }
}

#[test]
fn a_levels_link_is_the_level_however_it_was_sent() {
    let large = rules(&format!(">A........{}", "/.#..#...#.".repeat(20)));
    let link = format!("{SITE}{}", Route::Play(large.clone()).fragment());
    for text in [wrapped(&link), format!("{link}\nTry it!"), link] {
        assert_eq!(level(&text).setup, *large.setup(), "{text}");
    }
    let two_links = format!("{SITE}#play?mode=dots\n{SITE}#watch?run=1");
    assert_eq!(level(&two_links).setup, setup("mode: dots"));
}

#[test]
fn an_export_is_told_from_a_level() {
    let mut tab = Tab::at("#play?mode=dots");
    let now = tab.now();
    assert_eq!(read(tab.store.export(now).as_bytes()), Ok(Content::Export));
}
