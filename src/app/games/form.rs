//! The form of a custom game or of a level's rules.

use crate::rules::{Fault, Key, Mark, Setup};

/// The keys that are shown with a picture, above "More".
pub(crate) const TWISTS: [Key; 13] = [
    Key::Edges,
    Key::Maze,
    Key::Portals,
    Key::Bricks,
    Key::Bonus,
    Key::Poison,
    Key::Flip,
    Key::Flee,
    Key::Dark,
    Key::Locks,
    Key::Boxes,
    Key::Arrows,
    Key::Patrols,
];

/// A level has these before them, as it has a map to stand on.
pub(crate) const LEVEL_TWISTS: [Key; 1] = [Key::Gravity];

/// The keys under "More".
pub(crate) fn other_keys(pictured: &[Key]) -> impl Iterator<Item = Key> {
    Key::ALL.iter().copied().filter(|key| *key != Key::Name && !pictured.contains(key))
}

/// `setup` with one key changed. Another mode brings its own values for the keys that the player left alone.
pub(crate) fn changed(setup: &Setup, key: Key, value: &str) -> Result<Setup, Fault> {
    let mut next = setup.clone();
    next.set(key, value)?;
    if key == Key::Gravity && next.gravity {
        next.bump = true;
    }
    if matches!(key, Key::Bump | Key::Gravity) && next.bump {
        next.tick = None;
    }
    if key != Key::Mode {
        return Ok(next);
    }
    let (usual, mut rebased) = (setup.mode.setup(), next.mode.setup());
    for &key in Key::ALL.iter().filter(|&&key| setup.get(key) != usual.get(key)) {
        rebased.set(key, &setup.get(key))?;
    }
    Ok(Setup { map: next.map, ..rebased })
}

/// Whether the map decides this key, so that setting it would do nothing.
pub(crate) fn is_overruled(setup: &Setup, key: Key) -> bool {
    let Some(map) = &setup.map else { return false };
    let is_drawn = |snake: usize| map.find(Mark::Head(snake as u8)).next().is_some();
    match key {
        Key::Board | Key::Maze => true,
        Key::Start => is_drawn(0),
        Key::Length => (0..setup.snake_count()).all(is_drawn),
        _ => false,
    }
}

/// What has been entered under Custom. It outlives its dialog, so a slip that closes that loses nothing.
#[derive(Default)]
pub(crate) struct CustomGame {
    /// `None` until something is changed.
    pub setup: Option<Setup>,
    pub typed: Typed,
}

/// Text that has been typed into fields, and is not yet a part of the setup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Typed(Vec<(Key, String)>);

impl Typed {
    pub fn get(&self, key: Key) -> Option<&str> {
        self.0.iter().find(|field| field.0 == key).map(|field| field.1.as_str())
    }

    pub fn set(&mut self, key: Key, text: String) {
        self.forget(key);
        self.0.push((key, text));
    }

    pub fn forget(&mut self, key: Key) {
        self.0.retain(|field| field.0 != key);
    }

    pub fn fault(&self, key: Key) -> Option<Fault> {
        Setup::default().set(key, self.get(key)?).err()
    }

    pub fn into_fields(self) -> Vec<(Key, String)> {
        self.0
    }

    /// `setup` as it will be once every field is committed.
    pub fn applied_to(&self, setup: &Setup) -> Result<Setup, Fault> {
        self.0.iter().try_fold(setup.clone(), |setup, (key, text)| changed(&setup, *key, text))
    }
}
