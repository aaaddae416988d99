use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::listen::listen;
use crate::{
    browser::page,
    play::Action,
    ui::context::{use_controls, use_media_query, use_records, use_session},
};

/// Pauses whenever the player's attention must be elsewhere.
pub fn use_pausing() {
    let (session, records) = (use_session(), use_records());
    let pause = move || session.dispatch(Action::Pause);

    listen(ev::blur, move |event| {
        let is_of_window = event.target().is_some_and(|target| !target.has_type::<web_sys::Node>());
        if is_of_window {
            pause();
        }
    });
    // A tab that has played sound keeps its timers when hidden, and the snake would die unseen.
    listen(ev::visibilitychange, move |_| if document().hidden() { pause() } else { records.catch_up() });
    listen(ev::pagehide, move |_| pause());
    // Esc leaves full screen without a `keydown`.
    listen(ev::fullscreenchange, move |_| {
        if !page::is_full_screen() {
            pause();
        }
    });

    // A phone has been turned. A window that is only resized stays in the player's sight.
    listen(ev::orientationchange, move |_| pause());
    let (is_upright, has_touch_screen) =
        (use_media_query("(orientation: portrait)"), use_controls().has_touch_screen);
    Effect::new(move |was_upright: Option<bool>| {
        if was_upright == Some(!is_upright.get()) && has_touch_screen.get_untracked() {
            pause();
        }
        is_upright.get()
    });
}
