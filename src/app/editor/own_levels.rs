//! Which of the player's own levels is open, and adding, deleting and restoring them.

use super::{
    EditorErrand, check,
    draft::{Draft, Saved, level_in_play, setup_of},
    starters::blank_sheet,
};
use crate::{
    app::{
        games::catalogue,
        navigation::Dialog,
        page::{Notice, Offer, Page, Screen},
        puzzle::search::code_of,
    },
    editor::Editor,
    formats::{LevelId, Link, Route, WITH_DEPTH},
    rules::{Key, Rules, Setup},
    store::NotSaved,
    words as w,
    words::{Phrase, ToPhrase},
};

impl Page {
    pub(crate) fn run_editor_errand(&mut self, errand: EditorErrand) {
        match errand {
            EditorErrand::Open(id) => self.open_editor(id),
            EditorErrand::Leave => {
                self.stop_check();
                self.commit_typed_rules();
            }
            // The menu has just read them all.
            EditorErrand::Arrive if self.dialog() == Some(Dialog::Levels) && !self.own_levels.is_empty() => {}
            EditorErrand::Arrive | EditorErrand::Reread => self.reread_levels(),
            EditorErrand::Undo => self.edit(Editor::undo),
            EditorErrand::Redo => self.edit(Editor::redo),
            EditorErrand::Keep => self.keep_level(),
            EditorErrand::Remix => self.remix_level(),
            EditorErrand::Restore(id) => self.restore_level(id),
        }
    }

    /// Opens a level, or else the last one. If it is open already, its undo history stays.
    fn open_editor(&mut self, id: Option<LevelId>) {
        let draft = Draft::open(id, &mut self.store, &*self.browser);
        if draft.id != self.draft.id {
            self.draft = draft;
        }
        self.screen = Screen::Editor;
        self.note_draft();
    }

    /// Changes the open level, and saves it.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Editor)) {
        let id = self.draft.id;
        if self.draft.edit(&mut self.store, &*self.browser, change) {
            self.notices.clear_answers();
            if self.draft.editor.has_dropped_targets() {
                self.notices.show(Notice::done(w::TARGETS_DROPPED));
            }
        }
        if self.draft.id != id {
            self.note_draft();
        }
    }

    pub(crate) fn go_to_draft(&mut self, draft: Draft) {
        let (link, saved) = (Link::to_level(Route::Edit, draft.id), draft.saved);
        self.commit_typed_rules();
        self.draft = draft;
        self.go(link);
        if saved == Saved::No {
            self.tell_of_save(Err(NotSaved));
        }
    }

    /// Opens `setup` as a level of its own, even if another is just like it.
    pub(super) fn edit_copy(&mut self, mut setup: Setup, name: &Phrase) {
        // A name that would be too long stays as it was.
        setup.set(Key::Name, &name.translate(self.language())).ok();
        let mut draft = Draft::new(LevelId(self.browser.random()), setup);
        draft.save(&mut self.store, &*self.browser).ok();
        self.go_to_draft(draft);
    }

    fn remix_level(&mut self) {
        let setup = level_in_play(&self.session);
        let title = self.level.map_or_else(|| catalogue::kind_title(&setup), |level| level.name.phrase());
        self.edit_copy(setup, &w::REMIX_NAME.fill(&[&title]));
    }

    /// Adds the level that is being played to the player's own, without opening it.
    fn keep_level(&mut self) {
        let kept = Draft::bring_in(level_in_play(&self.session), &mut self.store, &*self.browser);
        self.notices.show(if kept.saved == Saved::Yes {
            Notice::done(w::KEPT)
        } else {
            Notice::alert(w::NOT_KEPT)
        });
    }

    pub(super) fn save_draft(&mut self) {
        let result = self.draft.save(&mut self.store, &*self.browser);
        self.tell_of_save(result);
    }

    pub(super) fn delete_level(&mut self, id: LevelId) {
        let Some(level) = self.store.level(id) else { return };
        let deleted = w::LEVEL_DELETED.fill(&[&catalogue::kind_title(&setup_of(&level))]);
        self.notices.show(match self.store.delete_level(id, self.browser.now()) {
            Ok(()) => Notice::done(deleted).offering(Offer::RestoreLevel(id)),
            Err(NotSaved) => Notice::alert(w::LEVEL_NOT_SAVED),
        });
        if id == self.draft.id {
            self.draft = Draft::new(LevelId(self.browser.random()), blank_sheet(self.browser.window()));
            self.note_draft();
        }
        self.reread_levels();
    }

    fn restore_level(&mut self, id: LevelId) {
        let Some(level) = self.store.level(id) else { return };
        let result = self.store.save_level(id, &level.text, self.browser.now());
        self.tell_of_save(result);
    }

    /// Catches up with the stored levels, as far as they are on show.
    fn reread_levels(&mut self) {
        if self.is_editing() {
            self.draft.follow(&mut self.store);
        }
        let is_listed = matches!(self.dialog(), Some(Dialog::Menu | Dialog::Levels));
        self.own_levels = if is_listed { self.store.levels(self.browser.now()) } else { Vec::new() };
        if self.dialog() == Some(Dialog::Check) {
            self.check_draft();
        }
    }

    /// Closing Check stops its search.
    fn stop_check(&mut self) {
        if self.draft.checked.take().is_some() {
            self.stop_search();
        }
    }

    /// Asks the solver about the level, unless it has been asked about just this one.
    fn check_draft(&mut self) {
        let rules = Rules::new(self.draft.editor.setup()).ok();
        if rules != self.draft.checked {
            self.stop_search();
            rules.iter().for_each(|rules| self.start_search(code_of(&check::start(rules)) + WITH_DEPTH));
            self.draft.checked = rules;
        }
    }

    /// Makes the open level the one that a reload, and the next visit to the editor, will find.
    fn note_draft(&mut self) {
        if self.is_editing() {
            let id = self.draft.id;
            self.location.settle_on(&Link::to_level(Route::Edit, id));
            self.change_settings(|settings| settings.last_level = Some(id));
        }
    }

    fn tell_of_save(&mut self, result: Result<(), NotSaved>) {
        match result {
            Ok(()) => self.notices.clear_answers(),
            Err(NotSaved) => self.notices.show(Notice::alert(w::LEVEL_NOT_SAVED)),
        }
        self.reread_levels();
    }
}
