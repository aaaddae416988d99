use leptos::prelude::*;

use super::{
    notices::{NoticesContext, use_notices},
    settings::{SettingsContext, use_settings},
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::{
    app::{
        catalogue,
        notices::{Notice, Offer},
        sharing::Share,
        trials,
        workshop::{Saved, Workshop, setup_of},
    },
    browser::clock,
    formats::LevelId,
    play::Editor,
    rules::{Rules, Setup},
    store::{Level, NotSaved},
    words as w,
};

/// The level in the editor, and the player's other levels.
#[derive(Clone, Copy)]
pub struct WorkshopContext {
    workshop: RwSignal<Workshop>,
    /// What has been typed under "Level as text" and not used yet.
    pub typed_text: RwSignal<Option<String>>,
    settings: SettingsContext,
    notices: NoticesContext,
    store: StoreContext,
}

pub fn provide_workshop() {
    provide_context(WorkshopContext {
        workshop: page_signal(Workshop::new(LevelId(clock::random()), Setup::default())),
        typed_text: page_signal(None),
        settings: use_settings(),
        notices: use_notices(),
        store: use_store(),
    });
}

pub fn use_workshop() -> WorkshopContext {
    expect_context()
}

impl WorkshopContext {
    pub fn with<R>(self, read: impl FnOnce(&Workshop) -> R) -> R {
        self.workshop.with(read)
    }

    /// A memo of something about the level in the editor.
    pub fn select<T>(self, read: impl Fn(&Editor) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        Memo::new(move |_| self.with(|workshop| read(&workshop.editor)))
    }

    pub fn id(self) -> LevelId {
        self.workshop.read_untracked().id
    }

    /// Every change to a level goes through the workshop, so following that follows them all.
    pub fn levels(self) -> Vec<Level> {
        self.workshop.track();
        self.store.with(|store| store.levels(clock::now()))
    }

    /// Opens a level, or the last one. If it is open already, its undo history stays.
    pub fn open(self, id: Option<LevelId>) {
        let next = self.store.with(|store| Workshop::open(id, store, &clock::surroundings()));
        if next.id == self.id() { self.reload() } else { self.replace(next) }
    }

    /// Opens a level that came from outside.
    pub fn bring_in(self, setup: Setup) {
        self.replace(self.store.with(|store| Workshop::bring_in(setup, store, &clock::surroundings())));
    }

    /// Adds a level to the player's own without opening it, and says whether that worked.
    pub fn keep(self, setup: Setup) {
        let kept = self.store.with(|store| Workshop::bring_in(setup, store, &clock::surroundings()));
        self.notices.show(if kept.saved == Saved::Yes {
            Notice::done(w::KEPT)
        } else {
            Notice::alert(w::NOT_KEPT)
        });
        self.reload();
    }

    /// The open level as it goes to a friend.
    pub fn share(self, rules: &Rules) -> Share {
        Share::of_level(rules, self.store.with(|store| trials::best(self.id(), rules, store)))
    }

    /// Opens `setup` as a level of its own, even if another is just like it.
    pub fn copy(self, setup: Setup) {
        self.replace(Workshop::new(LevelId(clock::random()), setup));
        self.save();
    }

    pub fn edit(self, change: impl FnOnce(&mut Editor)) {
        self.store.with(|store| self.workshop.write().edit(store, &clock::surroundings(), change));
    }

    pub fn save(self) {
        self.answer(self.store.with(|store| self.workshop.write().save(store, &clock::surroundings())));
    }

    pub fn delete(self, level: &Level) {
        let result = self.store.with(|store| store.delete_level(level.id, clock::now()));
        let title = catalogue::kind_title(&setup_of(level));
        let deleted = Notice::done(w::LEVEL_DELETED.fill(&[&title])).offering(Offer::RestoreLevel(level.id));
        self.notices.show(if result.is_ok() { deleted } else { Notice::alert(w::LEVEL_NOT_SAVED) });
        if level.id == self.id() {
            self.workshop.set(Workshop::new(LevelId(clock::random()), Setup::default()));
        }
        self.reload();
    }

    pub fn restore(self, id: LevelId) {
        let restored = self.store.with(|store| {
            let text = store.level(id).map(|level| level.text);
            text.map_or(Ok(()), |text| store.save_level(id, &text, clock::now()))
        });
        self.answer(restored);
        self.reload();
    }

    pub fn reload(self) {
        self.store.with(|store| self.workshop.write().follow(store));
    }

    /// Makes the open level the one that the editor opens next time.
    pub fn remember(self) {
        self.settings.change(|settings| settings.last_level = Some(self.id()));
    }

    fn replace(self, workshop: Workshop) {
        if workshop.saved == Saved::No {
            self.answer(Err(NotSaved));
        }
        self.workshop.set(workshop);
        self.typed_text.set(None);
        self.remember();
    }

    /// Each save that was asked for and failed says so.
    fn answer(self, result: Result<(), NotSaved>) {
        match result {
            Ok(()) => self.notices.clear_answers(),
            Err(NotSaved) => self.notices.show(Notice::alert(w::LEVEL_NOT_SAVED)),
        }
    }
}
