use super::{
    clock::use_interval,
    listen::{listen, listen_last},
};
use crate::{
    app::{files::FileEvent, friends::FriendsEvent},
    browser::files,
    store::MAX_EXPORT_BYTES,
    ui::state::use_page,
};
use leptos::{ev, prelude::*, task::spawn_local};
use wasm_bindgen::JsCast;
use web_sys::{File, HtmlInputElement, HtmlTextAreaElement};

/// Passes on what is pasted, and a file that is dropped anywhere unless a control under it has taken it.
pub fn use_files() {
    let page = use_page();
    let open = choose_file(FileEvent::Open);
    listen(ev::dragover, |event| event.prevent_default());
    listen_last(ev::drop, move |event| {
        if let Some(file) = files::dropped(&event).filter(|_| !event.default_prevented()) {
            event.prevent_default();
            open.run(file);
        }
    });
    listen_last(ev::paste, move |event| {
        let is_for_a_field = event.target().is_some_and(|target| {
            target.has_type::<HtmlTextAreaElement>() || target.has_type::<HtmlInputElement>()
        });
        if let Some(text) =
            event.clipboard_data().and_then(|data| data.get_data("text").ok()).filter(|_| !is_for_a_field)
        {
            page.send(FileEvent::Pasted(text));
        }
    });
    use_interval(1, page.select(|page| page.import.is_some()), move || page.send(FileEvent::ContinueImport));
    use_interval(1, page.select(|page| page.inbox.is_some()), move || page.send(FriendsEvent::ReadOn));
}

/// Reads each file that it is given, and sends its bytes as `event`.
pub fn choose_file(event: fn(Vec<u8>) -> FileEvent) -> Callback<File> {
    let page = use_page();
    Callback::new(move |file: File| {
        spawn_local(async move {
            page.send(match file.type_().starts_with("image/") {
                true => FileEvent::IsPicture,
                false => files::read(&file, MAX_EXPORT_BYTES).await.map_or(FileEvent::Unreadable, event),
            })
        })
    })
}
