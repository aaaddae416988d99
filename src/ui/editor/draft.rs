//! Keeps the editor's work in storage, and brings levels in from lists, files and the clipboard.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, File};

use crate::{
    browser::{files, keyboard::KeyPress},
    formats::{LinkError, MAX_CODE_BYTES, Route},
    play::Editor,
    rules::{RulesError, Setup, description},
    store::{Draft, Levels, Stored},
    ui::{notices::Notice, state::State, words as w},
};

impl State {
    /// Changes the level, and stores it unless a stroke is still being drawn.
    pub fn edit(self, change: &mut dyn FnMut(&mut Editor)) {
        let mut editor = self.editor.write();
        change(&mut editor);
        if !editor.is_drawing() {
            let text = description::print(&editor.setup());
            self.with_vault(|vault| vault.update(&mut |draft: &mut Draft| draft.text.clone_from(&text)));
        }
    }

    /// Puts the stored draft in the editor. If it is there already, the undo history stays.
    pub fn open_draft(self) {
        let draft: Draft = self.with_vault(|vault| vault.load());
        let mut editor = self.editor.write();
        if draft.text != description::print(&editor.setup()) {
            *editor =
                Editor::new(description::read(&draft.text).map(|reading| reading.setup).unwrap_or_default());
        }
    }

    /// Puts the draft in the list, in place of the level it came from if that has the same name.
    pub fn save_level(self) {
        let name = |text: &str| description::read(text).ok().map(|reading| reading.setup.name);
        let text = description::print(&self.editor.read_untracked().setup());
        self.with_vault(|vault| {
            let draft: Draft = vault.load();
            vault.update(&mut |levels: &mut Levels| {
                if name(&draft.saved_as) == name(&text) {
                    levels.remove(&draft.saved_as);
                }
                levels.add(&text);
            });
            vault.replace(Draft::KIND, Some(&Draft { text: text.clone(), saved_as: text.clone() }));
        });
    }

    /// Opens a description or a `#play` link in the editor. Work that it replaces joins the list.
    pub fn open_level(self, text: &str, is_from_list: bool) {
        let setup = match read_level(text) {
            Ok(setup) => setup,
            Err(error) => return self.notify(Notice::alert(w::rules_error(&error))),
        };
        self.open_draft();
        let draft: Draft = self.with_vault(|vault| vault.load());
        let blank = description::print(&Editor::new(Setup::default()).setup());
        if ![&draft.saved_as, &blank, ""].contains(&draft.text.as_str()) {
            self.with_vault(|vault| vault.update(&mut |levels: &mut Levels| levels.add(&draft.text)));
        }
        self.edit(&mut |editor| editor.load(setup.clone()));
        // A level that has only been opened is not work that could be lost.
        let opened = if is_from_list {
            text.into()
        } else {
            description::print(&self.editor.read_untracked().setup())
        };
        self.with_vault(|vault| vault.update(&mut |draft: &mut Draft| draft.saved_as.clone_from(&opened)));
        self.go(Route::Edit);
    }

    /// Opens a run, a level or an export, whichever the file holds.
    pub fn open_file(self, file: File) {
        spawn_local(async move {
            let Some(bytes) = files::read(&file, 2 * MAX_CODE_BYTES).await else {
                return self.notify(Notice::alert(w::FILE_UNREADABLE.get()));
            };
            let text = String::from_utf8_lossy(&bytes);
            let first_line = text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
            if first_line.strip_prefix("snake export ").is_some_and(|version| version.parse::<u32>().is_ok())
            {
                return self.import(&bytes);
            }
            let error = match Route::in_link(&text) {
                Ok(route @ (Route::Watch(_) | Route::Race(_))) => return self.go(route),
                Err(error @ LinkError::Run(_)) => w::link_error(&error),
                _ => match description::decode(&bytes) {
                    Ok(text) => return self.open_level(&text, false),
                    Err(error) => w::rules_error(&error),
                },
            };
            self.notify(Notice::alert(error));
        });
    }

    pub fn paste_level(self, event: &Event) {
        let text = event
            .unchecked_ref::<ClipboardEvent>()
            .clipboard_data()
            .and_then(|data| data.get_data("text").ok());
        if let Some(text) = text.filter(|text| !text.trim().is_empty())
            && self.is_editing.get_untracked()
            && self.dialog.read_untracked().is_none()
        {
            self.open_level(&text, false);
        }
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

fn read_level(text: &str) -> Result<Setup, RulesError> {
    match Route::in_link(text) {
        Ok(Route::Play(rules)) => return Ok(rules.setup().clone()),
        Err(LinkError::Rules(error)) => return Err(error),
        _ => {}
    }
    description::read(text).map(|reading| reading.setup)
}
