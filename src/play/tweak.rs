//! The picker's one-press changes. Slow or large means so for the game at hand, whichever that is.

use crate::{
    grid::Size,
    rules::{Key, Maze, Setup},
};

/// The values that the picker offers for `key`, in a game whose usual setup is `usual`.
pub(crate) fn options(key: Key, usual: &Setup) -> Vec<String> {
    let scaled = |percent: usize| {
        let side = |cells: u8| {
            (usize::from(cells) * percent / 100).clamp(Maze::MIN_SIDE.into(), Size::MAX_SIDE.into())
        };
        format!("{}x{}", side(usual.size.width), side(usual.size.height))
    };
    let tick = usual.tick.or(Setup::default().tick).unwrap_or_default();
    let words: &[&str] = match key {
        Key::Tick => return [tick * 3 / 2, tick, tick * 2 / 3].map(|tick| tick.to_string()).into(),
        Key::Board => return vec![scaled(66), usual.get(Key::Board), scaled(150)],
        Key::Foods => &["1", "3", "5", "all"],
        Key::Rivals => &["1", "2", "3"],
        Key::Strength => &["easy", "medium", "hard"],
        _ => &[],
    };
    words.iter().map(|&word| word.into()).collect()
}

/// Gives `next` the speed, size and foods that the player chose for `current` over its `usual` ones.
pub(crate) fn carry_over(current: &Setup, usual: &Setup, next: &Setup) -> Setup {
    let mut carried = next.clone();
    for key in
        [Key::Tick, Key::Board, Key::Foods].into_iter().filter(|&key| current.get(key) != usual.get(key))
    {
        if let Some(chosen) = options(key, usual).iter().position(|value| *value == current.get(key)) {
            // A value that is out of range for this game leaves it its own.
            let _ = carried.set(key, &options(key, next)[chosen]);
        }
    }
    carried
}

#[test]
fn a_choice_carries_over_in_proportion_and_any_other_change_stays_behind() {
    let setup = |text: &str| text.parse::<crate::rules::Rules>().unwrap().setup().clone();
    let carried =
        |current| carry_over(&setup(current), &setup("mode: classic"), &setup("mode: rush\nfoods: 2"));
    assert_eq!(carried("tick: 90\nboard: 25x22"), setup("mode: rush\nfoods: 2\ntick: 200\nboard: 30x45"));
    assert_eq!(carried("tick: 77\nfoods: 5\nflip: on"), setup("mode: rush\nfoods: 5"));
}
