use super::{Records, Replay, Stored};
use crate::formats::{checksum, document::DocumentError};

/// Sites on one origin share their storage, so ours is the keys that start with this.
pub(super) const PREFIX: &str = "snake:";
/// Unreadable data is moved to keys that start with this.
pub(super) const ASIDE: &str = "aside:";

/// Key-value storage: the browser's, or a test's.
pub(crate) trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Something about storage that the player should hear of, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NotSaving,
    ReplaysDropped,
    SetAside,
    NewerData,
}

/// All that the player keeps. It holds no copy of what is on the shelf: every change reads the
/// shelf afresh, so that tabs merge their changes instead of saving over each other's.
pub(crate) struct Vault {
    /// `None` where storage is blocked.
    shelf: Option<Box<dyn Shelf>>,
    /// What the shelf would not take. It lasts for the visit, and is exported with the rest.
    unsaved: Vec<(String, String)>,
    /// Keys whose values we can't read and must not replace.
    untouchable: Vec<String>,
    troubles: Vec<Trouble>,
    troubles_told: usize,
}

impl Vault {
    pub fn new(shelf: Option<Box<dyn Shelf>>) -> Self {
        let troubles = if shelf.is_none() { vec![Trouble::NotSaving] } else { Vec::new() };
        Self { shelf, unsaved: Vec::new(), untouchable: Vec::new(), troubles, troubles_told: 0 }
    }

    /// Whether a key of the browser's storage is this game's, and not another site's on the origin.
    pub fn is_ours(key: &str) -> bool {
        key.starts_with(PREFIX)
    }

    pub fn load<T: Stored>(&mut self) -> T {
        self.load_from(T::KIND).unwrap_or_default()
    }

    pub fn load_from<T: Stored>(&mut self, key: &str) -> Option<T> {
        let mut value: Option<T> = None;
        self.read_copies(key, &mut |text| {
            let copy = T::from_text(text)?;
            match &mut value {
                Some(value) => value.merge(copy),
                None => value = Some(copy),
            }
            Ok(())
        });
        value
    }

    /// Reads, changes and writes back, and returns the result.
    pub fn update<T: Stored>(&mut self, change: &mut dyn FnMut(&mut T)) -> T {
        let mut value = self.load();
        change(&mut value);
        self.write(T::KIND, T::to_text(&value));
        value
    }

    /// Replaces what is under `key`, or removes it, once any unreadable value there is safe.
    pub fn replace<T: Stored>(&mut self, key: &str, value: Option<&T>) {
        self.load_from::<T>(key);
        match value {
            Some(value) => _ = self.write(key, value.to_text()),
            None => self.remove(key),
        }
    }

    /// The next trouble that the player has not been told of.
    pub fn next_trouble(&mut self) -> Option<Trouble> {
        let trouble = *self.troubles.get(self.troubles_told)?;
        self.troubles_told += 1;
        Some(trouble)
    }

    /// Removes everything of ours, readable or not.
    pub fn erase(&mut self) {
        self.untouchable.clear();
        self.keys().iter().for_each(|key| self.remove(key));
    }

    pub(super) fn keys(&self) -> Vec<String> {
        let shelved = self.shelf.iter().flat_map(|shelf| shelf.keys());
        let mut keys: Vec<String> =
            shelved.filter_map(|key| Some(key.strip_prefix(PREFIX)?.into())).collect();
        for (key, _) in &self.unsaved {
            if !keys.contains(key) {
                keys.push(key.clone());
            }
        }
        keys
    }

    /// The texts under `key`: the shelf's, then a later one that it would not take.
    pub(super) fn copies(&self, key: &str) -> [Option<String>; 2] {
        let shelved = self.shelf.as_ref().and_then(|shelf| shelf.get(&format!("{PREFIX}{key}")));
        [shelved, self.unsaved.iter().find(|held| held.0 == key).map(|held| held.1.clone())]
    }

    /// Writes, giving up old replays for the room if need be, and says whether it is on the shelf.
    pub(super) fn write(&mut self, key: &str, text: String) -> bool {
        let mut is_saved = self.shelve(key, &text);
        if !is_saved && !self.is_untouchable(key) {
            is_saved = self.shelve_in_place_of_replays(key, &text);
        }
        self.hold_unless(is_saved, key, text);
        is_saved
    }

    /// Writes only if there is room as things are.
    pub(super) fn write_if_room(&mut self, key: &str, text: String) {
        let is_saved = self.shelve(key, &text);
        self.hold_unless(is_saved, key, text);
    }

    pub(super) fn remove(&mut self, key: &str) {
        self.unsaved.retain(|held| held.0 != key);
        if !self.is_untouchable(key) {
            self.unshelve(key);
        }
    }

    fn read_copies(&mut self, key: &str, read: &mut dyn FnMut(&str) -> Result<(), DocumentError>) {
        let [shelved, unsaved] = self.copies(key);
        if let Some(text) = shelved {
            match read(&text) {
                Ok(()) => {}
                Err(DocumentError::Newer) => self.leave_untouched(key, Trouble::NewerData),
                Err(_) if self.shelve(&format!("{ASIDE}{key}:{}", checksum(&text)), &text) => {
                    self.unshelve(key);
                    self.note(Trouble::SetAside);
                }
                Err(_) => self.leave_untouched(key, Trouble::SetAside),
            }
        }
        if let Some(text) = unsaved {
            // We wrote this ourselves during the visit.
            let _ = read(&text);
        }
    }

    fn shelve_in_place_of_replays(&mut self, key: &str, text: &str) -> bool {
        let mut dropped = Vec::new();
        let mut is_saved = false;
        for replay in self.load::<Records>().ids_by_expendability().into_iter().map(Replay::key) {
            if let [Some(old), _] = self.copies(&replay)
                && replay != key
                && Replay::from_text(&old).is_ok()
            {
                self.unshelve(&replay);
                dropped.push((replay, old));
                is_saved = self.shelve(key, text);
                if is_saved {
                    self.note(Trouble::ReplaysDropped);
                    break;
                }
            }
        }
        // If even that made no room, the replays went for nothing: put them back.
        if !is_saved {
            dropped.into_iter().for_each(|(replay, old)| self.write_if_room(&replay, old));
        }
        is_saved
    }

    fn hold_unless(&mut self, is_saved: bool, key: &str, text: String) {
        self.unsaved.retain(|held| held.0 != key);
        if !is_saved {
            self.unsaved.push((key.into(), text));
            if !self.is_untouchable(key) {
                self.note(Trouble::NotSaving);
            }
        }
    }

    fn shelve(&mut self, key: &str, text: &str) -> bool {
        !self.is_untouchable(key)
            && self.shelf.as_mut().is_some_and(|shelf| shelf.set(&format!("{PREFIX}{key}"), text))
    }

    fn unshelve(&mut self, key: &str) {
        if let Some(shelf) = &mut self.shelf {
            shelf.remove(&format!("{PREFIX}{key}"));
        }
    }

    fn is_untouchable(&self, key: &str) -> bool {
        self.untouchable.iter().any(|held| held == key)
    }

    fn leave_untouched(&mut self, key: &str, trouble: Trouble) {
        if !self.is_untouchable(key) {
            self.untouchable.push(key.into());
        }
        self.note(trouble);
    }

    fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
