//! Moves the first release's data to today's keys. An old key is removed only once all that came from it
//! is stored, and converting twice is the same as once. So a migration that is cut short loses nothing.

use super::{
    device::OldDevice,
    levels::{OldDraft, OldLevels, level_documents},
    settings::OldSettings,
    tables::refile_runs,
};
use crate::store::{
    documents::Store,
    key::Key,
    level::LevelState,
    records::Records,
    settings::Settings,
    stored::{Document, Stored},
    unfinished::Latest,
};

/// New documents, in the order that they must be stored.
type Converted = Vec<(Key, String)>;

impl Store {
    pub(in crate::store) fn migrate(&mut self) {
        self.forget_stand_ins();
        self.migrate_scores();
        self.migrate_settings_and_levels();
    }

    fn migrate_scores(&mut self) {
        let mut converted = Converted::new();
        let device = self.read_old::<OldDevice>(&Key::OldDevice, &mut converted);
        let are_outdated = |text: String| Document::<Records>::is_outdated(&text);
        if device.is_none() && !self.stored_text(&Key::Records).is_some_and(are_outdated) {
            return;
        }
        let mut records = self.load_stored::<Records>(&Key::Records).unwrap_or_default();
        if self.is_untouchable(&Key::Records) {
            return;
        }
        records.value.merge(device.unwrap_or_default().0);
        refile_runs(&mut records.value, |id| self.replay(id));

        if let Some(mut latest) = self.load_stored::<Latest>(&Key::Unfinished) {
            latest.value.take_score_from(&records.value);
            converted.push((Key::Unfinished, latest.to_text()));
        }
        converted.push((Key::Records, records.to_text()));
        self.store_converted(converted, &[Key::OldDevice]);
    }

    /// Settings or a level that are under today's key already were changed later, and so they stay.
    fn migrate_settings_and_levels(&mut self) {
        let mut converted = Converted::new();
        let settings = self.read_old::<OldSettings>(&Key::OldSettings, &mut converted);
        let listed = self.read_old::<OldLevels>(&Key::OldLevels, &mut converted);
        let draft = self.read_old::<OldDraft>(&Key::OldDraft, &mut converted);
        if settings.is_none() && listed.is_none() && draft.is_none() {
            return;
        }
        let draft = draft.unwrap_or_default();
        if (settings.is_some() || draft.id().is_some()) && self.is_vacant::<Settings>(&Key::Options) {
            let settings = Settings { last_level: draft.id(), ..settings.unwrap_or_default().0 };
            converted.push((Key::Options, Document::new(settings).to_text()));
        }
        for (id, level) in level_documents(listed.unwrap_or_default(), draft) {
            if self.is_vacant::<Option<LevelState>>(&Key::Level(id)) {
                converted.push((Key::Level(id), level.to_text()));
            }
        }
        self.store_converted(converted, &[Key::OldSettings, Key::OldLevels, Key::OldDraft]);
    }

    /// A document with rows that we can't read is also set aside whole, as they can't be converted.
    fn read_old<T: Stored>(&mut self, key: &Key, converted: &mut Converted) -> Option<T> {
        let document = self.load_stored::<T>(key)?;
        if !document.unknown.is_empty() {
            converted.extend(self.stored_text(key).map(|text| (key.aside(&text), text)));
        }
        Some(document.value)
    }

    fn is_vacant<T: Stored>(&mut self, key: &Key) -> bool {
        self.load_stored::<T>(key).is_none() && !self.is_untouchable(key)
    }

    /// No replay is given up for room: the old keys can wait for a later visit.
    fn store_converted(&mut self, converted: Converted, old_keys: &[Key]) {
        let mut is_all_stored = true;
        for (key, text) in converted {
            is_all_stored = is_all_stored && self.set(&key, &text);
            if !is_all_stored {
                self.stand_in(key, text);
            }
        }
        if is_all_stored {
            old_keys.iter().for_each(|key| self.remove(key));
        }
    }
}
