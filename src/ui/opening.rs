//! Works out what a chosen, dropped or pasted thing is, and opens it.

use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Event, File};

use super::{notices::Notice, state::State, words as w};
use crate::{
    browser::files,
    formats::{LinkError, MAX_CODE_BYTES, Route},
    rules::description,
    store::Vault,
};

impl State {
    /// Opens a run, a level or an export, whichever the file holds.
    pub fn open_file(self, file: File) {
        spawn_local(async move {
            let Some(bytes) = files::read(&file, 2 * MAX_CODE_BYTES).await else {
                return self.notify(Notice::alert(w::FILE_UNREADABLE.get()));
            };
            let text = String::from_utf8_lossy(&bytes);
            if Vault::is_export(&text) {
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

    pub fn import(self, file: &[u8]) {
        let result = self.with_vault(|vault| vault.import(file));
        self.read_storage();
        self.notify(match result {
            Ok(()) => Notice::done(w::IMPORTED.get()),
            Err(error) => Notice::alert(w::import_error(error)),
        });
    }
}
