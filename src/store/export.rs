//! An export: every document inside one more.

use std::collections::BTreeMap;

use super::{
    documents::Store,
    first_release::{OldDraft, OldLevels, OldSettings},
    key::Key,
    now::Now,
    picture::Picture,
    progress::Progress,
    replay::Replay,
    stored::{Document, Stored, Written},
    unfinished::{Earlier, Latest},
};
use crate::formats::document::{self, Writer};

pub(super) const KIND: &str = "export";
pub(super) const VERSION: u64 = 1;
/// Several times what a browser lets a site store.
pub(crate) const MAX_EXPORT_BYTES: usize = 32 << 20;

/// Tells an export from a level or a run, without saying that it can be read.
pub(crate) fn is_export(text: &str) -> bool {
    document::has_header(text.trim_start_matches('\u{feff}'), KIND)
}

impl Store {
    /// All that is stored, held or only read through, as today's kinds of document.
    pub fn export(&mut self, now: Now) -> String {
        let mut items = self.readable_items(now);
        // Reading is what finds the unreadable, so these come second.
        for key in self.keys() {
            for text in self.unread_texts(&key) {
                let keeps_key =
                    matches!(key, Key::Other(_)) && items.get(&key).is_none_or(|item| *item == text);
                items.insert(if keeps_key { key.clone() } else { key.aside(&text) }, text);
            }
        }
        let mut writer = Writer::new(KIND, VERSION);
        items.iter().for_each(|(key, text)| writer.row("item", &[key, text]));
        writer.finish()
    }

    fn readable_items(&mut self, now: Now) -> BTreeMap<Key, String> {
        let old = self.read_through();
        let levels = self.level_documents(&old, now).into_iter();
        let mut items: BTreeMap<_, _> = levels.map(|(id, level)| (Key::Level(id), level.to_text())).collect();

        let (records, options) = (self.all_records(), self.options());
        let keys = self.keys();
        if keys.contains(&Key::Records) || records != Document::default() {
            items.insert(Key::Records, records.to_text());
        }
        // Settings replace those where they are imported, so ones that we couldn't read must not go as defaults.
        let is_readable = |key| keys.contains(key) && !self.is_untouchable(key);
        if [Key::Options, Key::OldSettings].iter().any(is_readable) || options != Document::default() {
            items.insert(Key::Options, options.to_text());
        }
        for key in keys {
            let text = match key {
                Key::Journey => self.text_of::<Progress>(&key),
                Key::Unfinished => self.text_of::<Latest>(&key),
                Key::Earlier => self.text_of::<Earlier>(&key),
                Key::Picture(_) => self.text_of::<Option<Picture>>(&key),
                Key::Replay(_) => self.text_of::<Option<Replay>>(&key),
                _ => None,
            };
            items.extend(text.map(|text| (key, text)));
        }
        items
    }

    fn text_of<T: Written>(&mut self, key: &Key) -> Option<String> {
        Some(self.load::<T>(key)?.to_text())
    }

    /// What goes along as it is, since we can't read all of it.
    fn unread_texts(&mut self, key: &Key) -> Vec<String> {
        let is_unread = match key {
            Key::Other(_) => {
                return self
                    .stored_text(key)
                    .into_iter()
                    .chain(self.held_text(key).map(String::from))
                    .collect();
            }
            Key::OldSettings => self.is_partly_unread::<OldSettings>(key),
            Key::OldLevels => self.is_partly_unread::<OldLevels>(key),
            Key::OldDraft => self.is_partly_unread::<OldDraft>(key),
            _ => self.is_untouchable(key),
        };
        if is_unread { self.stored_text(key).into_iter().collect() } else { Vec::new() }
    }

    fn is_partly_unread<T: Stored>(&self, key: &Key) -> bool {
        let is_whole = |text: String| Document::<T>::read(&text).is_ok_and(|old| old.unknown.is_empty());
        !self.stored_text(key).is_some_and(is_whole)
    }
}
