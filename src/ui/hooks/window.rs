use super::listen::listen;
use crate::{
    app::{navigation::Navigate, page::Outside},
    browser::{install, page::is_full_screen, system},
    ui::state::use_page,
};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

/// Passes on what happens to the window, its history and its storage.
pub fn use_window() {
    let page = use_page();
    listen(ev::popstate, move |_| page.send(Navigate::Travelled));
    listen(ev::storage, move |event| page.send(Outside::StorageChanged(event.key())));
    listen(ev::resize, move |_| page.send(Outside::Resized));
    StoredValue::new_local(system::watch(move || page.send(Outside::SystemChanged(system::read()))));
    StoredValue::new_local(install::watch(move || page.send(Outside::CanInstall)));

    listen(ev::blur, move |event| {
        let is_of_window = event.target().is_some_and(|target| !target.has_type::<web_sys::Node>());
        if is_of_window {
            page.send(Outside::LookedAway);
        }
    });
    // A tab that has played sound keeps its timers when hidden, and the snake would die unseen.
    listen(ev::visibilitychange, move |_| {
        page.send(if document().hidden() { Outside::LookedAway } else { Outside::TimePassed })
    });
    listen(ev::pagehide, move |_| page.send(Outside::LookedAway));
    listen(ev::orientationchange, move |_| page.send(Outside::LookedAway));
    // Esc leaves full screen without a `keydown`.
    listen(ev::fullscreenchange, move |_| {
        if !is_full_screen() {
            page.send(Outside::LookedAway);
        }
    });
}
