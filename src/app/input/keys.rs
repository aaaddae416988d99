//! Which key does what, and what is printed on it.
//!
//! A key is named by its place on the keyboard: a `KeyboardEvent.code`. Pause, Restart, Redo and Hint start out
//! on whichever places type P, R, Y and H, unless those steer.

use crate::{
    grid::{Direction, Swerve},
    rules::MAX_SNAKES,
    session::{Action, Session},
    store::{Binding, BoundKey, Settings},
    words as w,
    words::{Phrase, ToPhrase},
};
use indexmap::IndexMap;
use std::rc::Rc;

/// These always move the focus, press a button or close a dialog, so they can't be given away.
pub(crate) const RESERVED: [&str; 5] = ["Tab", "Space", "Enter", "NumpadEnter", "Escape"];

/// For each seat: up, right, down and left.
const STEERING_PLACES: [[&str; 4]; MAX_SNAKES] = [
    ["KeyW", "KeyD", "KeyS", "KeyA"],
    ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"],
    ["KeyI", "KeyL", "KeyK", "KeyJ"],
    ["KeyT", "KeyH", "KeyG", "KeyF"],
];
/// The keys of this many seats work in every game. The others' lie too near them, and wait for their players.
pub(crate) const USUAL_SEATS: usize = 2;

/// The signs of a US keyboard that a place's name doesn't give away.
const SIGNS: [(&str, &str); 21] = [
    ("Backspace", "⌫"),
    ("ArrowUp", "↑"),
    ("ArrowRight", "→"),
    ("ArrowDown", "↓"),
    ("ArrowLeft", "←"),
    ("Backquote", "`"),
    ("Minus", "-"),
    ("Equal", "="),
    ("BracketLeft", "["),
    ("BracketRight", "]"),
    ("Backslash", "\\"),
    ("Semicolon", ";"),
    ("Quote", "'"),
    ("Comma", ","),
    ("Period", "."),
    ("Slash", "/"),
    ("Add", "+"),
    ("Subtract", "-"),
    ("Multiply", "*"),
    ("Divide", "/"),
    ("Decimal", "."),
];

/// What each place of the player's keyboard types, as far as that is known. Copies share the map, as every tick
/// makes one to compare.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout(Rc<IndexMap<String, String>>);

impl Layout {
    /// Takes note of what `place` typed.
    pub fn learn(&mut self, place: &str, typed: &str) {
        let is_sign = typed.chars().count() == 1 && typed != " ";
        let varies = !place.is_empty() && !place.starts_with("Numpad");
        let sign = capital(typed);
        if is_sign && varies && self.0.get(place) != Some(&sign) {
            // After a change of layout, a sign is no longer where it was.
            let signs = Rc::make_mut(&mut self.0);
            signs.retain(|_, known| *known != sign);
            signs.insert(place.into(), sign);
        }
    }

    /// The place of a key that was pressed. Some remote and on-screen keyboards give only what it typed.
    pub fn place_of(&self, code: &str, typed: &str) -> String {
        match typed {
            _ if !code.is_empty() => code.into(),
            " " => "Space".into(),
            _ => self.place_typing(&capital(typed)).unwrap_or_else(|| typed.into()),
        }
    }

    /// A letter is in its US place unless another Latin letter is known to be there.
    fn place_typing(&self, letter: &str) -> Option<String> {
        let known = self.0.iter().find(|(_, sign)| *sign == letter).map(|(place, _)| place.clone());
        let us_place = format!("Key{letter}");
        let is_letter = letter.len() == 1 && letter.chars().all(|c| c.is_ascii_alphabetic());
        let is_taken = self.0.get(&us_place).is_some_and(|sign| sign.is_ascii());
        known.or((is_letter && !is_taken).then_some(us_place))
    }

    fn sign(&self, place: &str, remembered: &str) -> Phrase {
        let us_sign = |name: &str| {
            let sign = SIGNS.iter().find(|sign| sign.0 == name).map(|sign| sign.1);
            sign.or(name.strip_prefix("Key")).or(name.strip_prefix("Digit")).unwrap_or(name).to_owned()
        };
        match (place.strip_prefix("Numpad"), self.0.get(place)) {
            (Some(name), _) => w::NUMBER_PAD.fill(&[&us_sign(name)]),
            (None, Some(sign)) => sign.phrase(),
            (None, None) if !remembered.is_empty() => remembered.phrase(),
            (None, None) => us_sign(place).phrase(),
        }
    }
}

/// As a key is marked. `ß` stays as it is, since its capital is two letters.
fn capital(typed: &str) -> String {
    let capital = typed.to_uppercase();
    if capital.chars().count() == typed.chars().count() { capital } else { typed.into() }
}

/// The place and the sign of each binding. No two that work in one game share a place, and one that finds none is
/// left out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyMap(Vec<(Binding, String, Phrase)>);

impl KeyMap {
    pub fn new(settings: &Settings, layout: &Layout) -> Self {
        let mut keys = Binding::ALL.map(|binding| (binding, bound_key(settings, binding)));
        // A place that was asked for goes before one that is found by its letter, and the last seats take what is left.
        keys.sort_by_key(|(binding, key)| {
            let is_spare =
                matches!(binding, Binding::Steer(USUAL_SEATS.., _)) && !settings.keys.contains_key(binding);
            (is_spare, key.place.is_none())
        });
        let mut map = Self(Vec::new());
        for (binding, BoundKey { place, sign }) in keys {
            let place = place.or_else(|| layout.place_typing(&sign));
            if let Some(place) = place.filter(|place| map.rivals(binding, place).next().is_none()) {
                let sign = layout.sign(&place, &sign);
                map.0.push((binding, place, sign));
            }
        }
        map
    }

    pub fn sign(&self, binding: Binding) -> Option<Phrase> {
        self.0.iter().find(|key| key.0 == binding).map(|key| key.2.clone())
    }

    /// The signs that steer a seat's snake: `W A S D`.
    pub fn steering(&self, seat: usize, has_two_buttons: bool) -> Phrase {
        let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right].into_iter();
        let used = ways.filter(|way| !has_two_buttons || matches!(way, Direction::Left | Direction::Right));
        Phrase::joined(used.filter_map(|way| self.sign(Binding::Steer(seat, way))), " ")
    }

    /// What the key at `place` is bound to in this sort of game.
    pub fn binding(&self, place: &str, is_puzzle: bool) -> Option<Binding> {
        self.bindings_at(place).find(|&binding| works_in(binding, is_puzzle))
    }

    /// What the key at `place` does to the game.
    pub fn action(&self, place: &str, is_puzzle: bool) -> Option<Action> {
        Some(match (self.binding(place, is_puzzle), place) {
            (Some(Binding::Steer(seat, direction)), _) => Action::Steer(seat, direction),
            (Some(Binding::Pause), _) | (_, "Escape") => Action::TogglePause,
            (Some(Binding::Restart), _) => Action::Restart,
            (Some(Binding::Undo), _) => Action::Undo(1),
            (Some(Binding::Redo), _) => Action::Redo,
            (_, "Space") => Action::Primary,
            (_, "Enter" | "NumpadEnter") => Action::Confirm,
            (None, "Home") => Action::Seek(0),
            (None, "End") => Action::Seek(u32::MAX),
            _ => return None,
        })
    }

    /// A letter that does nothing yet.
    fn spare_key(&self) -> BoundKey {
        let mut places = ('A'..='Z').map(|letter| format!("Key{letter}"));
        BoundKey { place: places.find(|place| self.bindings_at(place).next().is_none()), sign: String::new() }
    }

    fn bindings_at(&self, place: &str) -> impl Iterator<Item = Binding> {
        self.0.iter().filter(move |key| key.1 == place).map(|key| key.0)
    }

    /// The bindings at `place` that work in some game where `binding` does.
    fn rivals(&self, binding: Binding, place: &str) -> impl Iterator<Item = Binding> {
        let both_work = move |other, is_puzzle| works_in(binding, is_puzzle) && works_in(other, is_puzzle);
        self.bindings_at(place).filter(move |&other| both_work(other, true) || both_work(other, false))
    }
}

/// A puzzle is for one, so its keys may also be those of the last two seats.
fn works_in(binding: Binding, is_puzzle: bool) -> bool {
    match binding {
        Binding::Steer(USUAL_SEATS.., _) => !is_puzzle,
        Binding::Undo | Binding::Redo | Binding::Hint => is_puzzle,
        Binding::Steer(..) | Binding::Pause | Binding::Restart => true,
    }
}

/// Gives `place` to `binding`. A binding that had it takes the old key in exchange, or a spare if there was none.
pub(crate) fn bind(settings: &mut Settings, layout: &Layout, binding: Binding, place: &str) {
    let map = KeyMap::new(settings, layout);
    for other in map.rivals(binding, place) {
        let has_key = map.sign(binding).is_some();
        let exchanged = if has_key { bound_key(settings, binding) } else { map.spare_key() };
        settings.keys.insert(other, exchanged);
    }
    let sign = layout.0.get(place).cloned().unwrap_or_default();
    settings.keys.insert(binding, BoundKey { place: Some(place.into()), sign });

    // The old key may have been shared, so that it can't be handed on.
    for other in Binding::ALL.into_iter().filter(|&other| map.sign(other).is_some()) {
        let now = KeyMap::new(settings, layout);
        if now.sign(other).is_none() {
            settings.keys.insert(other, now.spare_key());
        }
    }
}

fn bound_key(settings: &Settings, binding: Binding) -> BoundKey {
    let letter = |letter: &str| BoundKey { place: None, sign: letter.into() };
    settings.keys.get(&binding).cloned().unwrap_or_else(|| match binding {
        Binding::Steer(seat, way) => {
            BoundKey { place: Some(STEERING_PLACES[seat][way as usize].into()), sign: String::new() }
        }
        Binding::Pause => letter("P"),
        Binding::Restart => letter("R"),
        Binding::Undo => BoundKey { place: Some("Backspace".into()), sign: String::new() },
        Binding::Redo => letter("Y"),
        Binding::Hint => letter("H"),
    })
}

/// The letter of a shortcut, as a place. A keyboard without Latin letters has them in their US places.
pub(crate) fn shortcut(typed: &str, place: String) -> String {
    if typed.is_ascii() { format!("Key{}", typed.to_ascii_uppercase()) } else { place }
}

/// A direction from a key or a pad. With two-button steering, left and right are the snake's own.
pub(crate) fn steer(seat: usize, direction: Direction, settings: &Settings, session: &Session) -> Action {
    match direction {
        _ if !settings.two_buttons || session.is_watching() => Action::Steer(seat, direction),
        Direction::Left => Action::Swerve(seat, Swerve::Left),
        Direction::Right => Action::Swerve(seat, Swerve::Right),
        Direction::Up | Direction::Down => Action::Swerve(seat, Swerve::Straight),
    }
}
