use crate::{
    app::page::{Outside, Page},
    browser::{install, offline},
    ui::state::use_page,
};
use leptos::{prelude::*, task::spawn_local};

/// Stores the game for offline play, and tells the page when a new version is waiting.
pub fn use_updates() {
    let page = use_page();
    spawn_local(async move { _ = offline::register(move || page.send(Outside::UpdateReady)).await });
}

/// Asks the browser not to clear this site's storage for room, once there is something in it.
pub fn use_lasting_storage() {
    let is_worth_it = use_page().select(Page::has_something_to_lose);
    Effect::new(move |_| is_worth_it.get().then(install::keep_storage));
}
