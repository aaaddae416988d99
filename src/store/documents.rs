//! Reading and writing documents, whatever storage does: refuse them, damage them or run short.

use super::{
    key::Key,
    storage::{NotSaved, Storage, Trouble},
    stored::{Document, Stored, Written},
};
use crate::formats::document::DocumentError;
use indexmap::{IndexMap, IndexSet};

/// All that the player keeps. It has no copy of what is stored: every change reads storage afresh,
/// so that tabs merge their changes instead of saving over each other's.
pub(crate) struct Store {
    /// `None` where storage is blocked.
    storage: Option<Box<dyn Storage>>,
    /// What storage would not take, in the order of its keys.
    held: IndexMap<Key, Held>,
    stand_ins: IndexMap<Key, StandIn>,
    /// Keys whose values we could not read when we last tried, and must not replace.
    untouchable: IndexSet<Key>,
    /// The replays that may go for room, the first to go last. It is as of the last reading of the records.
    pub(super) expendable: Option<Vec<u64>>,
    troubles: Vec<Trouble>,
    troubles_told: usize,
    pub(super) visit: Visit,
}

/// What this tab has done to the scores.
#[derive(Default)]
pub(super) struct Visit {
    /// Names its journal.
    pub id: u64,
    pub has_journal: bool,
    /// The journal has changed since the records were written.
    pub is_unsettled: bool,
    /// Runs whose replays may no longer be wanted.
    pub released: IndexSet<u64>,
}

/// Tries again to save what is held under a key.
pub(super) type Retry = fn(&mut Store, &Key);

struct Held {
    text: String,
    /// What was stored when we first failed to replace it.
    base: Option<String>,
    retry: Retry,
}

/// A migrated document that storage would not take. It is read as if it were stored. Unlike a [`Held`] one it
/// is never tried again or merged: its data is safe under the old key, and the next visit converts it afresh.
struct StandIn {
    text: String,
    /// What was stored under its key. Any change there ends the stand-in.
    base: Option<String>,
}

/// How far a write may go to find room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Room {
    /// It may take the place of old replays.
    Make,
    AsItIs,
}

impl Store {
    /// Migrates any data of the first release. `visit` is random.
    pub fn new(storage: Option<Box<dyn Storage>>, visit: u64) -> Self {
        let mut store = Self {
            troubles: if storage.is_none() { vec![Trouble::NotSaving] } else { Vec::new() },
            troubles_told: 0,
            storage,
            held: IndexMap::new(),
            stand_ins: IndexMap::new(),
            untouchable: IndexSet::new(),
            expendable: None,
            visit: Visit { id: visit, ..Visit::default() },
        };
        store.migrate();
        store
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
        self.forget_stand_ins();
        // The records go last: other tabs read all the scores again when those change.
        self.keys().iter().rev().for_each(|key| self.remove(key));
    }

    /// In order.
    pub(super) fn keys(&self) -> Vec<Key> {
        let stored = self.storage.iter().flat_map(|storage| storage.keys());
        let mut keys: Vec<Key> = stored.filter_map(|key| Key::from_storage(&key)).collect();
        keys.extend(self.held.keys().chain(self.stand_ins.keys()).cloned());
        keys.sort_unstable();
        keys.dedup();
        keys
    }

    /// What is stored, merged with what is held.
    pub(super) fn load<T: Stored>(&mut self, key: &Key) -> Option<Document<T>> {
        let stored = self.load_stored(key);
        let held = self.held_text(key).and_then(|text| Document::read(text).ok());
        stored.into_iter().chain(held).reduce(|mut stored, held| {
            stored.merge(held);
            stored
        })
    }

    pub(super) fn value<T: Stored>(&mut self, key: &Key) -> T {
        self.load(key).unwrap_or_default().value
    }

    /// Reads what is stored. What can't be read is made safe, so a write must come after a load.
    pub(super) fn load_stored<T: Stored>(&mut self, key: &Key) -> Option<Document<T>> {
        self.untouchable.swap_remove(key);
        let text = self.stored_text(key)?;
        let error = match Document::read(&text) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let is_newer = error == DocumentError::Newer;
        if !is_newer && self.set(&key.aside(&text), &text) {
            self.unset(key);
        } else {
            self.untouchable.insert(key.clone());
        }
        self.note(if is_newer { Trouble::NewerData } else { Trouble::SetAside });
        None
    }

    pub(super) fn stored_text(&self, key: &Key) -> Option<String> {
        let stored = self.get(key);
        let Some(stand_in) = self.stand_ins.get(key) else { return stored };
        // With nothing left that it could have come from, another tab has erased everything.
        let has_source = stored.is_some() || Key::OLD.iter().any(|old| self.get(old).is_some());
        if stand_in.base == stored && has_source { Some(stand_in.text.clone()) } else { stored }
    }

    pub(super) fn stand_in(&mut self, key: Key, text: String) {
        let base = self.get(&key);
        self.stand_ins.insert(key, StandIn { text, base });
    }

    pub(super) fn forget_stand_ins(&mut self) {
        self.stand_ins.clear();
    }

    pub(super) fn held_text(&self, key: &Key) -> Option<&str> {
        Some(&self.held.get(key)?.text)
    }

    pub(super) fn is_held(&self, key: &Key) -> bool {
        self.held.contains_key(key)
    }

    /// Whether another tab has written under `key` since we began to hold something for it.
    pub(super) fn is_overtaken(&self, key: &Key) -> bool {
        self.held.get(key).is_some_and(|held| held.base != self.stored_text(key))
    }

    pub(super) fn is_untouchable(&self, key: &Key) -> bool {
        self.untouchable.contains(key)
    }

    pub(super) fn write<T: Written>(
        &mut self,
        key: &Key,
        document: &Document<T>,
        room: Room,
    ) -> Result<(), NotSaved> {
        self.write_text(key, document.to_text(), room, Self::rewrite::<T>)
    }

    /// Puts `value` in the document under `key`, which goes if that leaves it empty.
    pub(super) fn replace<T: Written + PartialEq>(&mut self, key: &Key, value: T) -> Result<(), NotSaved> {
        let document = Document { value, ..self.load(key).unwrap_or_default() };
        if document != Document::default() {
            return self.write(key, &document, Room::Make);
        }
        self.remove(key);
        if self.is_untouchable(key) { Err(NotSaved) } else { Ok(()) }
    }

    pub(super) fn write_text(
        &mut self,
        key: &Key,
        text: String,
        room: Room,
        retry: Retry,
    ) -> Result<(), NotSaved> {
        if !self.is_untouchable(key) {
            if self.put(key, &text, room) {
                self.held.shift_remove(key);
                return Ok(());
            }
            self.note(Trouble::NotSaving);
        }
        self.hold(key, text, retry);
        Err(NotSaved)
    }

    /// Says whether it is stored. Nothing is held if it is not.
    pub(super) fn put(&mut self, key: &Key, text: &str, room: Room) -> bool {
        let may_make_room = room == Room::Make && self.storage.is_some();
        self.set(key, text) || may_make_room && self.set_in_place_of_replays(key, text)
    }

    pub(super) fn hold(&mut self, key: &Key, text: String, retry: Retry) {
        let base = self.held.shift_remove(key).map_or_else(|| self.stored_text(key), |held| held.base);
        self.held.insert_sorted(key.clone(), Held { text, base, retry });
    }

    pub(super) fn stop_holding(&mut self, key: &Key) -> Option<String> {
        Some(self.held.shift_remove(key)?.text)
    }

    pub(super) fn remove(&mut self, key: &Key) {
        self.held.shift_remove(key);
        if !self.is_untouchable(key) {
            self.unset(key);
        }
    }

    /// Keeps text that we can't read: under `key` if that is free, else aside.
    pub(super) fn keep_unread(&mut self, key: &Key, text: String) -> Result<(), NotSaved> {
        let found = self.held_text(key).map(String::from).or_else(|| self.stored_text(key));
        let key = if found.is_none_or(|found| found == text) { key.clone() } else { key.aside(&text) };
        self.write_text(&key, text, Room::AsItIs, |store, key| {
            if let Some(text) = store.stop_holding(key) {
                _ = store.keep_unread(key, text);
            }
        })
    }

    /// Saves whatever is held and now fits.
    pub(super) fn retry_held(&mut self) {
        if self.storage.is_none() {
            return;
        }
        let retries: Vec<_> = self.held.iter().map(|(key, held)| (key.clone(), held.retry)).collect();
        for (key, retry) in retries {
            retry(self, &key);
            // Only replays are left, perhaps thousands, and storage is still full.
            if matches!(key, Key::Replay(_)) && self.is_held(&key) && !self.is_untouchable(&key) {
                break;
            }
        }
    }

    pub(super) fn rewrite<T: Written>(&mut self, key: &Key) {
        if let Some(document) = self.load::<T>(key) {
            _ = self.write(key, &document, Room::AsItIs);
        }
    }

    fn get(&self, key: &Key) -> Option<String> {
        self.storage.as_ref()?.get(&key.in_storage())
    }

    /// Says whether there was room. Nothing is held if there was not.
    pub(super) fn set(&mut self, key: &Key, text: &str) -> bool {
        self.storage.as_mut().is_some_and(|storage| storage.set(&key.in_storage(), text))
    }

    pub(super) fn unset(&mut self, key: &Key) {
        if let Some(storage) = &mut self.storage {
            storage.remove(&key.in_storage());
        }
    }

    pub(super) fn note(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}
