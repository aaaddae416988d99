use super::{clock::use_interval, listen::listen};
use crate::{
    app::input::gamepad::Gamepad,
    browser::{focus, gamepad, gamepad::Gamepads},
    ui::state::use_page,
};
use leptos::{ev, prelude::*};
use std::time::Duration;

/// Shorter than a frame, so that a quick tap is never missed.
const POLL_MS: u32 = 8;
const FIRST_LOOK: Duration = Duration::from_millis(200);

/// Polls while a pad is connected, and only then.
pub fn use_gamepad() {
    let page = use_page();
    let (is_connected, set_connected) = signal(false);
    // The first question about pads takes a browser 10 ms, which the first frame need not wait for.
    set_timeout(move || set_connected.set(!gamepad::connected().is_empty()), FIRST_LOOK);
    listen(ev::gamepadconnected, move |_| set_connected.set(true));
    listen(ev::gamepaddisconnected, move |_| {
        set_connected.set(!gamepad::connected().is_empty());
        page.send(Gamepad::Disconnected);
    });

    let pads = StoredValue::new(Gamepads::default());
    use_interval(POLL_MS, is_connected, move || {
        let presses = pads.write_value().poll();
        // Chromium reports pads to a window that is only visible, while they are meant for another.
        for (seat, press) in presses.into_iter().filter(|_| focus::is_window_focused()) {
            page.send(Gamepad::Pressed { seat, press, focus: focus::holder() });
        }
    });
}
