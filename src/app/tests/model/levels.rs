//! The deeds that make, delete, export and import the player's own levels.

use super::{Deed, Version, World};
use crate::{
    app::{
        editor::{
            EditorEvent,
            draft::{Draft, Saved},
        },
        page::Offer,
        play::saving,
        tests::{
            levels::{set, stroke},
            player::winning_moves,
            tab::{CLASSIC, HOUR_MS, Tab, random},
        },
    },
    editor::Tool,
    formats::{LevelId, Link, Route, RunCheck},
    grid::Cell,
    rules::{Key, daily::Day},
    session::{Action, Session, Status},
    store::{OwnLevel, Store, Trouble, memory::MemoryStorage},
    testing::seeded,
    words as w,
    words::ToPhrase,
};
use proptest::{collection::vec, prelude::*};
use std::collections::{BTreeMap, BTreeSet};

impl World {
    pub(super) fn edit(&mut self, who: usize, deed: Deed, pick: u8) {
        let listed = self.pick_level(who, false, pick).map(|level| level.id);
        let tab = &mut self.tabs[who];
        match deed {
            Deed::NewLevel => _ = tab.send(EditorEvent::New),
            Deed::OpenLevel => {
                tab.go(listed.map_or(Route::Edit.into(), |id| Link::to_level(Route::Edit, id)))
            }
            _ if !tab.is_editing() => tab.go(Route::Edit),
            _ => {}
        }
        tab.page.draft.follow(&mut tab.page.store);
        let before = (tab.draft.id, tab.draft.editor.text());
        match deed {
            Deed::Rename => set(tab, Key::Name, &format!("Level {}", random())),
            Deed::CopyLevel => _ = tab.send(EditorEvent::Copy),
            _ => stroke(tab, Tool::Wall, Cell::new(pick % 16, pick / 16)),
        }
        let (id, text, saved) = (tab.draft.id, tab.draft.editor.text(), tab.draft.saved);
        if (id, &text) != (before.0, &before.1) {
            assert_ne!(saved, Saved::NothingYet);
            self.note_level(who, id, text, false, saved == Saved::Yes);
        }
    }

    pub(super) fn delete_or_restore(&mut self, who: usize, deletes: bool, pick: u8) {
        let Some(OwnLevel { id, text, .. }) = self.pick_level(who, !deletes, pick) else { return };
        let stored = self.stored_level(id);
        let tab = &mut self.tabs[who];
        if deletes {
            tab.send(EditorEvent::Delete(id))
        } else {
            tab.send(Offer::RestoreLevel(id))
        };
        let is_saved = !tab.told().contains(&w::LEVEL_NOT_SAVED.english().into());
        self.note_level(who, id, text, deletes, is_saved);
        // Where a change that is only held has no room, it is the stored text that is deleted.
        if let Some(stored) = stored.filter(|_| deletes && !self.is_healthy) {
            self.note_level(who, id, stored.text, true, false);
        }
    }

    fn pick_level(&mut self, who: usize, is_deleted: bool, pick: u8) -> Option<OwnLevel> {
        let now = self.tabs[who].now();
        let mut levels = self.tabs[who].store.levels(now);
        levels.retain(|level| level.is_deleted == is_deleted);
        levels.get(usize::from(pick) % levels.len().max(1)).cloned()
    }

    fn stored_level(&self, id: LevelId) -> Option<OwnLevel> {
        self.storage.open().level(id)
    }

    fn note_level(&mut self, tab: usize, id: LevelId, text: String, is_deleted: bool, is_saved: bool) {
        let versions = self.oracle.versions.entry(id).or_default();
        if is_saved {
            // What the other tab holds, or has only just written, may yet land after this.
            versions.retain(|version| version.tab != tab && (version.is_on_the_way || !version.is_saved));
            self.oracle.saved_levels.insert(id);
        }
        versions.push(Version { text, is_deleted, tab, is_saved, is_on_the_way: self.delayed_deeds > 0 });
    }

    /// An export has all that its tab shows, saved or not.
    pub(super) fn export(&mut self, who: usize) {
        let now = self.tabs[who].now();
        let store = &mut self.tabs[who].store;
        let (export, mut elsewhere) = (store.export(now), MemoryStorage::default().open());
        assert!(elsewhere.import_at_once(export.as_bytes(), now).unwrap().is_saved);
        let texts =
            |store: &mut Store| BTreeSet::from_iter(store.levels(now).into_iter().map(|level| level.text));
        assert_eq!((elsewhere.records(), texts(&mut elsewhere)), (store.records(), texts(store)));
        self.export = Some(export);
    }

    pub(super) fn import(&mut self, who: usize) {
        let (Some(export), now) = (&self.export, self.tabs[who].now()) else { return };
        let before = self.tabs[who].store.levels(now);
        let imported = self.tabs[who].store.import_at_once(export.as_bytes(), now).unwrap();
        assert!(imported.is_saved || !self.is_healthy);
        for level in self.tabs[who].store.levels(now) {
            let was = before.iter().find(|was| was.id == level.id);
            assert!(was.is_none_or(|was| was.text == level.text && was.is_deleted >= level.is_deleted));
            if was.is_none_or(|was| was.is_deleted && !level.is_deleted) && !level.is_deleted {
                assert!(level.is_saved || !imported.is_saved);
                self.note_level(who, level.id, level.text, false, level.is_saved);
            }
        }
    }
}
