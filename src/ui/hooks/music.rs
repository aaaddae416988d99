use crate::{app::page::Page, browser::music::Music, ui::state::use_page};
use leptos::prelude::*;

/// Plays the tune that the page wants, for as long as it does.
pub fn use_music() {
    let wanted = use_page().select(Page::music);
    Effect::new(move |_| wanted.get().and_then(|(world, volume)| Music::start(world, volume)));
}
