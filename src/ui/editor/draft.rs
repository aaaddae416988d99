//! Keeps the editor's work in storage, and brings other levels into it.

use leptos::prelude::*;
use web_sys::Event;

use crate::{
    browser::keyboard::KeyPress,
    formats::{LinkError, Route},
    play::Editor,
    rules::{RulesError, Setup, description},
    store::Draft,
    ui::{notices::Notice, state::State, words as w},
};

impl State {
    /// Changes the level, and stores it unless a stroke is still being drawn.
    pub fn edit(self, change: &mut dyn FnMut(&mut Editor)) {
        let mut editor = self.editor.write();
        change(&mut editor);
        if !editor.is_drawing() {
            self.with_vault(|vault| vault.keep_draft(&editor.text()));
        }
    }

    /// Puts the stored draft in the editor. If it is there already, the undo history stays.
    pub fn open_draft(self) {
        let draft: Draft = self.with_vault(|vault| vault.load());
        let mut editor = self.editor.write();
        if draft.text != editor.text() {
            *editor =
                Editor::new(description::read(&draft.text).map(|reading| reading.setup).unwrap_or_default());
        }
    }

    /// Opens a description or a `#play` link as another level, with a history of its own.
    pub fn open_level(self, text: &str, is_from_list: bool) {
        let Some(editor) = self.read_level(text).map(Editor::new) else { return };
        let draft =
            Draft { text: editor.text(), saved_as: if is_from_list { text.into() } else { String::new() } };
        self.with_vault(|vault| vault.replace_draft(&draft, &Editor::new(Setup::default()).text()));
        self.editor.set(editor);
        self.go(Route::Edit);
    }

    /// Changes the level that is open to what `text` describes.
    pub fn retype_level(self, text: &str) {
        if let Some(setup) = self.read_level(text) {
            self.edit(&mut |editor| editor.load(setup.clone()));
            self.go(Route::Edit);
        }
    }

    fn read_level(self, text: &str) -> Option<Setup> {
        setup_in(text).map_err(|error| self.notify(Notice::alert(w::rules_error(&error)))).ok()
    }

    pub fn editor_shortcut(self, key: &KeyPress, event: &Event) {
        let change = match (key.letter.as_str(), key.has_shift) {
            _ if !key.has_control || self.dialog.read_untracked().is_some() => return,
            ("KeyZ", false) => Editor::undo,
            ("KeyZ", true) | ("KeyY", _) => Editor::redo,
            _ => return,
        };
        event.prevent_default();
        self.edit(&mut |editor| change(editor));
    }
}

fn setup_in(text: &str) -> Result<Setup, RulesError> {
    match Route::in_link(text) {
        Ok(Route::Play(rules)) => return Ok(rules.setup().clone()),
        Err(LinkError::Rules(error)) => return Err(error),
        _ => {}
    }
    description::read(text).map(|reading| reading.setup)
}
