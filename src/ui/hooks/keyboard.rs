use super::listen::listen;
use crate::{app::input::keyboard::LayoutKnown, browser::keyboard, ui::state::use_page};
use leptos::{ev, task::spawn_local};

pub fn use_keyboard() {
    let page = use_page();
    listen(ev::keydown, move |event| {
        if let Some(key) = keyboard::key_press(&event) {
            page.send_for(&event, key);
        }
    });
    spawn_local(async move {
        if let Some(layout) = keyboard::layout().await {
            page.send(LayoutKnown(layout));
        }
    });
}
