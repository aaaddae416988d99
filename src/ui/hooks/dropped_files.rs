use leptos::ev;

use super::listen::{listen, listen_last};
use crate::{browser::files::dropped, ui::context::use_files};

/// Opens a file that is dropped anywhere on the page, unless a control under it has taken it.
pub fn use_dropped_files() {
    let files = use_files();
    listen(ev::dragover, |event| event.prevent_default());
    listen_last(ev::drop, move |event| {
        if let Some(file) = dropped(&event).filter(|_| !event.default_prevented()) {
            event.prevent_default();
            files.open_file(file);
        }
    });
}
