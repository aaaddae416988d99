//! Whatever is read prints back to itself, and nothing makes the parser panic.

use proptest::{collection::vec, prelude::*, sample::select};

use super::rules;
use crate::{
    formats::Route,
    fuzzing,
    rules::{Key, Rules, Setup},
    testing::{mutated, seeded},
};

const EVERY_KEY: &str = "Every key\nmode: rush\nboard: 21x19\nseed: 7\ntick: 90\nspeedup: 3\nlength: 4\n\
    start: 5,9\ngrow: 2\nfoods: 3\nfeed: 1,1 2,2\nmargin: on\nreach: on\nedges: wrap\nbody: pass\ntail: free\n\
    grace: on\ngoal: 60s\nmaze: rooms\nportals: 1\nbricks: on\nbonus: on\npoison: on\nflip: on\nflee: on\n\
    dark: on\nplayers: 2\nrivals: 1\nstrength: hard\npilot: on\nlocks: on\nboxes: on\narrows: on\npatrols: on\n\
    brawl: on\nrounds: 3\nshy: on\ncourses: on\nabout: All at once\npar: 9\nstars: 3 5\n";
/// `bump` and `gravity` can't go with the clock and the players above.
const PUZZLE: &str = "tick: step\nbump: on\ngravity: on\n....\n....\n>A.*\n####";
const EVERY_MARK: &str = "edges: wrap\n\n#1..v..#\n.>>A>>B1\n*!2..2..\n.C<..D<.\n..^#...#\n";

#[test]
fn every_key_and_mark_prints_back() {
    assert_eq!(rules(EVERY_KEY).to_string().lines().count() + 2, Key::ALL.len());
    for text in
        [EVERY_KEY, PUZZLE, EVERY_MARK, "", "mode: dots\nstart: 1,0", "mode: dots\nlength: 9", "mode: roam"]
    {
        rules(text);
        fuzzing::description(text.as_bytes());
    }
}

#[test]
fn the_largest_description_can_still_be_printed_and_shared() {
    let map = format!("{}\n", ".".repeat(100)).repeat(100);
    let text = format!("{}\nfeed: {}\n{map}", "🐍".repeat(60), "99,99 ".repeat(8000));
    assert_eq!(rules(&text).setup().feed.len(), 8000);
    fuzzing::description(text.as_bytes());
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_name_prints_back(name in "[ a:=`/~#.&%+\n\u{85}\u{2028}\u{200b}\u{feff}…é🐍]{0,8}") {
        let mut setup = Setup::default();
        setup.set(Key::Name, &name).unwrap();
        let rules = Rules::new(setup).unwrap();
        prop_assert_eq!(rules.to_string().parse(), Ok(rules.clone()));
        prop_assert_eq!(Route::parse(&Route::Play(rules.clone()).fragment()), Ok(Route::Play(rules)));
    }

    #[test]
    fn any_choice_of_keys_prints_back(lines in vec(select(EVERY_KEY.lines().collect::<Vec<_>>()), 0..8)) {
        fuzzing::description(lines.join("\n").as_bytes());
    }

    #[test]
    fn arbitrary_bytes_are_read_or_refused(bytes in vec(any::<u8>(), 0..60)) {
        fuzzing::description(&bytes);
    }

    #[test]
    fn arbitrary_maps_are_read_or_refused(map in "(edges: wrap\n)?>A[.1#]{2}\n([.....#*!11B<>^v]{4}\n){3}") {
        fuzzing::description(map.as_bytes());
    }

    #[test]
    fn mutated_levels_are_read_or_refused(bytes in prop_oneof![mutated(EVERY_KEY), mutated(EVERY_MARK)]) {
        fuzzing::description(&bytes);
    }
}
