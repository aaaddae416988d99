//! Keeping the player's levels, each in a document of its own.

use super::{
    documents::{Room, Store},
    key::{Key, id_from},
    level::{LevelDocument, LevelState, OwnLevel, Trial},
    now::Now,
    storage::NotSaved,
    stored::Document,
};
use crate::formats::LevelId;
use std::cmp::Reverse;

/// What became of a level that came from elsewhere.
pub(super) struct Joined {
    pub is_new: bool,
    pub saved: Result<(), NotSaved>,
}

impl Store {
    /// Latest changed first, with those deleted in the last 30 days.
    pub fn levels(&mut self, now: Now) -> Vec<OwnLevel> {
        let mut documents = self.level_documents(now);
        documents.sort_by_key(|(_, document)| {
            Reverse(document.value.as_ref().map(|level| (level.changed, level.place)))
        });
        documents.into_iter().filter_map(|(id, document)| self.shown(id, document)).collect()
    }

    pub fn level(&mut self, id: LevelId) -> Option<OwnLevel> {
        _ = self.part_if_overtaken(id);
        let document = self.level_document(id)?;
        self.shown(id, document)
    }

    /// Brings the level back too, if it was deleted.
    pub fn save_level(&mut self, id: LevelId, text: &str, now: Now) -> Result<(), NotSaved> {
        let key = Key::Level(id);
        let mut document: LevelDocument = self.load(&key).unwrap_or_default();
        let trial = document.value.and_then(|level| level.trial);
        document.value = Some(LevelState { trial, ..LevelState::live(text.into(), now.unix_ms) });
        let saved = if self.is_overtaken(&key) {
            // This carries on from the held level, and knows nothing of the other tab's.
            self.hold(&key, document.to_text(), Self::retry_level);
            self.part_if_overtaken(id)
        } else {
            self.write_level(id, &document, Room::Make)
        };
        self.retry_held();
        saved
    }

    pub fn trial(&mut self, id: LevelId) -> Option<Trial> {
        self.value::<Option<LevelState>>(&Key::Level(id))?.trial
    }

    /// It is not worth making room for. Where there is none, it lasts for the visit.
    pub fn save_trial(&mut self, id: LevelId, trial: Trial) {
        let Some(mut document) = self.level_document(id) else { return };
        document.value = document.value.map(|level| LevelState { trial: Some(trial), ..level });
        _ = self.write_level(id, &document, Room::AsItIs);
    }

    pub fn delete_level(&mut self, id: LevelId, now: Now) -> Result<(), NotSaved> {
        _ = self.part_if_overtaken(id);
        let key = Key::Level(id);
        let Some(latest) = self.level_document(id) else { return Ok(()) };
        let deleted = |document: LevelDocument| {
            let value = document.value.map(|level| if level.is_deleted { level } else { level.deleted(now) });
            Document { value, ..document }
        };
        // What is held may not fit, but what is stored does. The held text stays for an undo.
        let stored = self.load_stored(&key).filter(|stored| *stored != latest);
        let stored = stored.map(|stored| self.write_level(id, &deleted(stored), Room::AsItIs));
        let room = if stored == Some(Ok(())) { Room::AsItIs } else { Room::Make };
        let saved = self.write_level(id, &deleted(latest), room);
        self.retry_held();
        saved.or(stored.unwrap_or(saved))
    }

    /// Every level and tombstone.
    pub(super) fn level_documents(&mut self, now: Now) -> Vec<(LevelId, LevelDocument)> {
        self.level_ids().into_iter().for_each(|id| _ = self.part_if_overtaken(id));
        let mut documents = Vec::new();
        for id in self.level_ids() {
            let Some(mut document) = self.level_document(id) else { continue };
            if document.value.as_mut().is_some_and(|level| level.expire(now)) {
                _ = self.write_level(id, &document, Room::AsItIs);
            }
            documents.push((id, document));
        }
        documents
    }

    /// Adds a level that we lack. It takes the place of no other text: if its id has one, it
    /// becomes a copy, under an id that it would find again.
    pub(super) fn join_level(&mut self, id: LevelId, level: LevelDocument) -> Joined {
        let Some(theirs) = level.value.as_ref().filter(|theirs| !theirs.is_deleted) else {
            return self.join_deleted_level(id, level);
        };
        let (mut id, mut next_id) = (id, id_from(&theirs.text));
        let mut document = loop {
            let ours = self.level_document(id).unwrap_or_default();
            let is_open =
                ours.value.as_ref().is_none_or(|ours| ours.is_tombstone() || ours.text == theirs.text);
            if is_open && !self.is_untouchable(&Key::Level(id)) {
                break ours;
            }
            (id, next_id) = (LevelId(next_id), next_id.wrapping_add(1));
        };
        let is_new = document.value.as_ref().is_none_or(|ours| ours.is_deleted);
        let is_changed = is_new || !level.unknown.is_empty() || self.is_held(&Key::Level(id));
        if is_new {
            document.value = level.value;
        }
        document.unknown.merge(level.unknown);
        Joined {
            is_new,
            saved: if is_changed { self.write_level(id, &document, Room::Make) } else { Ok(()) },
        }
    }

    /// A deletion elsewhere deletes nothing here.
    fn join_deleted_level(&mut self, id: LevelId, level: LevelDocument) -> Joined {
        let document = match self.level_document(id) {
            Some(_) if level.unknown.is_empty() => return Joined { is_new: false, saved: Ok(()) },
            Some(mut ours) => {
                ours.unknown.merge(level.unknown);
                ours
            }
            None => level,
        };
        Joined { is_new: false, saved: self.write_level(id, &document, Room::AsItIs) }
    }

    fn level_ids(&self) -> Vec<LevelId> {
        self.keys()
            .into_iter()
            .filter_map(|key| if let Key::Level(id) = key { Some(id) } else { None })
            .collect()
    }

    fn level_document(&mut self, id: LevelId) -> Option<LevelDocument> {
        self.load(&Key::Level(id))
    }

    fn shown(&self, id: LevelId, document: LevelDocument) -> Option<OwnLevel> {
        let LevelState { text, changed, is_deleted, .. } =
            document.value.filter(|level| !level.is_tombstone())?;
        Some(OwnLevel { id, text, changed, is_deleted, is_saved: !self.is_held(&Key::Level(id)) })
    }

    fn write_level(&mut self, id: LevelId, document: &LevelDocument, room: Room) -> Result<(), NotSaved> {
        self.write_text(&Key::Level(id), document.to_text(), room, Self::retry_level)
    }

    fn retry_level(&mut self, key: &Key) {
        let &Key::Level(id) = key else { return };
        if self.is_overtaken(key) {
            _ = self.part_if_overtaken(id);
        } else if let Some(document) = self.load(key) {
            _ = self.write_level(id, &document, Room::AsItIs);
        }
    }

    /// If another tab has changed a level that we only hold, both are kept, and ours is the copy.
    fn part_if_overtaken(&mut self, id: LevelId) -> Result<(), NotSaved> {
        let key = Key::Level(id);
        if !self.is_overtaken(&key) {
            return Ok(());
        }
        let Some(Ok(held)) = self.stop_holding(&key).map(|text| Document::read(&text)) else { return Ok(()) };
        self.join_level(id, held).saved
    }
}
