//! The level that is open in the editor. Every change to it is saved under its id.

use super::starters::blank_sheet;
use crate::{
    app::{games::form::Typed, page::Browser},
    editor::Editor,
    formats::{LevelId, Route},
    rules::{Rules, Setup, description},
    session::Session,
    store::{NotSaved, OwnLevel, Store},
};

pub(crate) struct Draft {
    pub id: LevelId,
    pub editor: Editor,
    pub saved: Saved,
    /// What has been typed under "Level as text", and not used yet.
    pub typed_text: Option<String>,
    /// The same under "Rules".
    pub typed_rules: Typed,
    /// The level that Check has asked the solver about.
    pub checked: Option<Rules>,
    /// The kind of game that Check last found no way to win.
    pub impossible: Option<String>,
    /// The text that the store had when we last looked, by which another tab's change shows.
    known_text: String,
    /// The editor's text after the last change, by which a stroke that did nothing shows.
    last_text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Saved {
    /// A blank level that nothing has been drawn on.
    NothingYet,
    Yes,
    /// Storage refused it, so it lasts only for the visit.
    No,
}

impl Draft {
    /// A level that is not stored yet.
    pub fn new(id: LevelId, setup: Setup) -> Self {
        let editor = Editor::new(setup);
        Self {
            id,
            last_text: editor.text(),
            editor,
            saved: Saved::NothingYet,
            typed_text: None,
            typed_rules: Typed::default(),
            checked: None,
            impossible: None,
            known_text: String::new(),
        }
    }

    /// What "Level as text" shows.
    pub fn text(&self) -> String {
        self.typed_text.clone().unwrap_or_else(|| self.editor.text())
    }

    /// The level with this id, or else the last one that was open. One that is deleted, or that only a later
    /// version can read, gives way to a blank one.
    pub fn open(id: Option<LevelId>, store: &mut Store, browser: &dyn Browser) -> Self {
        let fresh_id = LevelId(browser.random());
        let id = id.or(store.settings().last_level).unwrap_or(fresh_id);
        match store.level(id) {
            Some(level) if level.is_deleted || !is_readable(&level) => {
                Self::new(fresh_id, blank_sheet(browser.window()))
            }
            Some(level) => Self {
                saved: Saved::of(&level),
                known_text: level.text.clone(),
                ..Self::new(id, setup_of(&level))
            },
            None => Self::new(id, blank_sheet(browser.window())),
        }
    }

    /// A level from a file, a link or a paste. One that the player already has is opened, not added again.
    pub fn bring_in(setup: Setup, store: &mut Store, browser: &dyn Browser) -> Self {
        let mut draft = Self::new(LevelId(browser.random()), setup);
        let text = draft.editor.text();
        let mut levels = store.levels(browser.now()).into_iter();
        match levels.find(|level| !level.is_deleted && level.text == text) {
            Some(level) => Self::open(Some(level.id), store, browser),
            None => {
                draft.save(store, browser).ok();
                draft
            }
        }
    }

    /// Makes a change on top of whatever other tabs have done, and saves it once its stroke has ended.
    /// Says whether it has changed the level.
    pub fn edit(
        &mut self,
        store: &mut Store,
        browser: &dyn Browser,
        change: impl FnOnce(&mut Editor),
    ) -> bool {
        self.follow(store);
        change(&mut self.editor);
        let has_changed = !self.editor.is_drawing() && self.editor.text() != self.last_text;
        if has_changed {
            // What was typed is a text of the level as it used to be.
            self.typed_text = None;
            self.save(store, browser).ok();
        }
        has_changed
    }

    pub fn save(&mut self, store: &mut Store, browser: &dyn Browser) -> Result<(), NotSaved> {
        // A later version in another tab has made something of it that we would wipe out.
        if store.level(self.id).is_some_and(|level| level.text != self.known_text && !is_readable(&level)) {
            self.id = LevelId(browser.random());
        }
        self.last_text = self.editor.text();
        self.known_text = self.last_text.clone();
        let result = store.save_level(self.id, &self.known_text, browser.now());
        self.saved = if result.is_ok() { Saved::Yes } else { Saved::No };
        result
    }

    /// Catches up with the store, as a step that can be undone.
    pub fn follow(&mut self, store: &mut Store) {
        if self.editor.is_drawing() {
            return;
        }
        match store.level(self.id).filter(|level| !level.is_deleted) {
            Some(level) => {
                self.saved = Saved::of(&level);
                if level.text != self.known_text && is_readable(&level) {
                    self.editor.load(setup_of(&level));
                    (self.known_text, self.last_text) = (level.text, self.editor.text());
                }
            }
            None if self.saved == Saved::Yes => self.saved = Saved::No,
            None => {}
        }
    }
}

impl Saved {
    fn of(level: &OwnLevel) -> Self {
        if level.is_saved { Self::Yes } else { Self::No }
    }
}

/// The level that is being played. A race has its run's seed, which is no part of the level.
pub(crate) fn level_in_play(session: &Session) -> Setup {
    let setup = session.rules.setup();
    if matches!(session.route, Route::Play(_)) { setup.clone() } else { setup.unseeded() }
}

pub(crate) fn is_readable(level: &OwnLevel) -> bool {
    description::read(&level.text).is_ok()
}

pub(crate) fn setup_of(level: &OwnLevel) -> Setup {
    description::read(&level.text).map(|reading| reading.setup).unwrap_or_default()
}
