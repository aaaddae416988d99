//! An export: every document inside one more.

use super::{
    documents::Store,
    friends::FriendsResult,
    key::Key,
    now::Now,
    picture::Picture,
    positions::Position,
    replay::Replay,
    stored::{Document, Written},
    unfinished::{Earlier, Latest},
};
use crate::formats::document::{self, Writer};
use std::collections::BTreeMap;

pub(super) const KIND: &str = "export";
pub(super) const VERSION: u64 = 1;
/// Several times what a browser lets a site store.
pub(crate) const MAX_EXPORT_BYTES: usize = 32 << 20;

/// Tells an export from a level or a run, without saying that it can be read.
pub(crate) fn is_export(text: &str) -> bool {
    document::has_header(text.trim_start_matches('\u{feff}'), KIND)
}

impl Store {
    /// All that is stored or held, as today's kinds of document.
    pub fn export(&mut self, now: Now) -> String {
        self.migrate();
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
        let levels = self.level_documents(now).into_iter();
        let mut items: BTreeMap<_, _> = levels.map(|(id, level)| (Key::Level(id), level.to_text())).collect();

        let (records, options) = (self.all_records(), self.options());
        let keys = self.keys();
        if keys.contains(&Key::Records) || records != Document::default() {
            items.insert(Key::Records, records.to_text());
        }
        // Settings replace those where they are imported, so ones that we couldn't read must not go as defaults.
        let are_readable = keys.contains(&Key::Options) && !self.is_untouchable(&Key::Options);
        if are_readable || options != Document::default() {
            items.insert(Key::Options, options.to_text());
        }
        items.extend(self.all_progress().map(|progress| (Key::Journey, progress.to_text())));
        for key in keys {
            let text = match key {
                Key::Unfinished => self.text_of::<Latest>(&key),
                Key::Earlier => self.text_of::<Earlier>(&key),
                Key::Position(_) => self.text_of::<Option<Position>>(&key),
                Key::Friend(_) => self.text_of::<Option<FriendsResult>>(&key),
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

    /// What we can't read, which is exported as it is.
    fn unread_texts(&self, key: &Key) -> Vec<String> {
        match key {
            Key::Other(_) => {
                self.stored_text(key).into_iter().chain(self.held_text(key).map(String::from)).collect()
            }
            _ if self.is_untouchable(key) => self.stored_text(key).into_iter().collect(),
            _ => Vec::new(),
        }
    }
}
