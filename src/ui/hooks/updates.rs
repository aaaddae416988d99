use crate::{app::page::Outside, browser::offline, ui::state::use_page};
use leptos::task::spawn_local;

/// Stores the game for offline play, and tells the page when a new version is waiting.
pub fn use_updates() {
    let page = use_page();
    spawn_local(async move { _ = offline::register(move || page.send(Outside::UpdateReady)).await });
}
