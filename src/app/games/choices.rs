//! The one-press choices beside a card. Slow or large means so for the game at hand, whichever that is.

use super::{catalogue, catalogue::Card};
use crate::{
    app::page::Window,
    grid::Size,
    rules::{Goal, Key, Maze, Rules, Setup},
    store::{Records, record_kind},
    words as w,
    words::{Phrase, Text, ToPhrase},
};

/// Classic's board for an upright phone. Other wide boards are turned in the same proportion.
const TALL: Size = Size { width: 13, height: 19 };

/// A key, and the values that are offered for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Choice {
    pub key: Key,
    pub label: Text,
    /// Each one's name, and its value as a description spells it.
    pub options: Vec<(Phrase, String)>,
}

impl Choice {
    /// With each value under its usual name.
    pub fn listing(key: Key, label: Text, values: &[&str]) -> Self {
        Self {
            key,
            label,
            options: values.iter().map(|&value| (w::value(key, value), value.into())).collect(),
        }
    }
}

/// What can be chosen for a game whose `usual` setup is this. Nothing is offered that would undo the game.
pub(crate) fn offered(usual: &Setup) -> Vec<Choice> {
    let mut choices = vec![speeds(usual)];
    if !usual.fit && usual.map.is_none() {
        choices.push(sizes(usual.size));
    }
    if usual.foods == Some(1) {
        // A board that is all food has no room for pieces.
        let counts = if usual.adds_pieces() { &["1", "3", "5"][..] } else { &["1", "3", "5", "all"] };
        choices.push(Choice::listing(Key::Foods, w::FOODS, counts));
    }
    if usual.rivals > 0 {
        choices.push(Choice::listing(Key::Rivals, w::RIVALS, &["1", "2", "3"]));
        choices.push(Choice::listing(Key::Strength, w::STRENGTH, &["easy", "medium", "hard"]));
    }
    choices.extend(goals(usual));
    choices
}

/// The same, less what would make `setup` unplayable: a puzzle has no speed.
pub(crate) fn offered_for(setup: &Setup, usual: &Setup) -> Vec<Choice> {
    offered(usual).into_iter().filter(|choice| !(setup.bump && choice.key == Key::Tick)).collect()
}

fn goals(usual: &Setup) -> Option<Choice> {
    let option = |&goal: &Goal| {
        let value = Setup { goal, ..Setup::default() }.get(Key::Goal);
        (if goal == Goal::Fill { w::FULL_BOARD.phrase() } else { value.phrase() }, value)
    };
    let options: Vec<_> = catalogue::goals(usual).iter().map(option).collect();
    (!options.is_empty()).then_some(Choice { key: Key::Goal, label: w::GOAL, options })
}

pub(crate) fn speeds(usual: &Setup) -> Choice {
    let speeds = [w::SLOW, w::NORMAL, w::BRISK, w::FAST].into_iter().zip(catalogue::ticks(usual));
    let options = speeds.map(|(name, tick)| (name.phrase(), tick.to_string())).collect();
    Choice { key: Key::Tick, label: w::SPEED, options }
}

fn sizes(usual: Size) -> Choice {
    let side = |cells: u8, times: u8, over: u8| {
        let scaled = usize::from(cells) * usize::from(times) / usize::from(over);
        scaled.clamp(Maze::MIN_SIDE.into(), Size::MAX_SIDE.into())
    };
    let scaled = |percent| (side(usual.width, percent, 100), side(usual.height, percent, 100));
    let mut sizes = vec![(w::SMALL, scaled(66)), (w::MEDIUM, scaled(100)), (w::LARGE, scaled(150))];
    if usual.width > usual.height {
        let wide = Setup::default().size;
        let tall = (side(usual.width, TALL.width, wide.width), side(usual.height, TALL.height, wide.height));
        sizes.push((w::TALL, tall));
    }
    let option = |(name, (width, height)): (Text, _)| (name.phrase(), format!("{width}x{height}"));
    Choice { key: Key::Board, label: w::SIZE, options: sizes.into_iter().map(option).collect() }
}

/// What the player has chosen, by name, to carry over to the next card.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences(Vec<(Key, Phrase)>);

impl Preferences {
    /// An upright phone starts with the tall board, unless its best was set on the wide one.
    pub fn of_window(records: &Records, is_upright_phone: bool) -> Self {
        let wide_table = records.table(&record_kind(&Card::classic().rules(), None));
        let has_wide_best = wide_table.is_some_and(|table| table.best_score() > 0);
        Self(Vec::from_iter((is_upright_phone && !has_wide_best).then(|| (Key::Board, w::TALL.phrase()))))
    }

    pub fn of(last_game: Option<&Setup>, records: &Records, window: Window) -> Self {
        let mut preferences = Self::of_window(records, window.is_upright_phone());
        let Some((last, card)) = last_game.and_then(|last| Some((last, Card::of(last)?))) else {
            return preferences;
        };
        for Choice { key, options, .. } in offered(&card.setup) {
            // Keeping the usual size where no tall one was on offer says nothing against the tall one.
            let has_tall = options.iter().any(|(name, _)| *name == w::TALL.phrase());
            let was_chosen = has_tall || last.get(key) != card.setup.get(key);
            let chosen = options.into_iter().find(|(_, value)| was_chosen && *value == last.get(key));
            preferences.0.extend(chosen.map(|(name, _)| (key, name)));
        }
        preferences
    }

    /// The card's game at its usual speed, on the board that the player prefers.
    pub fn apply_size(&self, card: &Card) -> Rules {
        Self(self.0.iter().filter(|(key, _)| *key == Key::Board).cloned().collect()).apply(card)
    }

    /// The card's game, with those of the choices that it offers.
    pub fn apply(&self, card: &Card) -> Rules {
        let (mut setup, choices) = (card.setup.clone(), offered(&card.setup));
        for (key, preferred) in &self.0 {
            let mut options =
                choices.iter().filter(|choice| choice.key == *key).flat_map(|choice| &choice.options);
            if let Some((_, value)) = options.find(|(name, _)| name == preferred) {
                setup.set(*key, value).expect("every choice is tested");
            }
        }
        Rules::new(setup).unwrap_or_else(|_| card.rules())
    }
}
