use leptos::prelude::*;

use crate::{
    browser::keyboard::{KeyPress, key_cap},
    store::{Binding, Settings},
    ui::{state::State, widgets::Button, words as w},
};

/// These always move the focus, press a button or close a dialog, so they can't be given away.
const RESERVED: [&str; 5] = ["Tab", "Space", "Enter", "NumpadEnter", "Escape"];

/// Remaps keys: press a button, then the new key.
#[component]
pub fn Keys() -> impl IntoView {
    let state = State::get();
    let waiting = RwSignal::new(None::<u32>);
    let take_key = move |event: web_sys::KeyboardEvent| {
        let (Some(index), Some(key)) = (waiting.get_untracked(), KeyPress::of(&event)) else { return };
        if key.has_control || key.has_alt || key.has_shift || key.is_repeat || key.code.is_empty() {
            return;
        }
        waiting.set(None);
        if key.code != "Tab" {
            event.prevent_default();
        }
        if !RESERVED.contains(&key.code.as_str()) {
            let is_steering = matches!(Binding::ALL[index as usize], Binding::Steer(..));
            state.change_settings(&mut |settings| {
                settings.bind(index as usize, if is_steering { &key.code } else { &key.letter })
            });
        }
    };
    let button = move |(index, binding): (u32, Binding)| {
        let is_waiting = move || waiting.get() == Some(index);
        let label = move || {
            let settings = state.settings.read();
            let key =
                if is_waiting() { w::PRESS_A_KEY.get() } else { key_cap(&settings.keys[index as usize]) };
            format!("{}: {key}", w::binding(binding))
        };
        view! { <Button label=label is_pressed=is_waiting on_press=move || waiting.set(Some(index)) /> }
            .into_any()
    };
    // Safari gives no focus to a button that is clicked, so the key is listened for on the window.
    let listener = window_event_listener(leptos::ev::keydown, take_key);
    on_cleanup(move || listener.remove());
    view! {
        <h3>{w::KEYS.get()}</h3>
        <p class="help">{w::KEYS_HELP.get()}</p>
        <div class="keys">
            {(0..).zip(Binding::ALL).map(button).collect_view()}
            <Button label=w::RESET_KEYS on_press=move || state.change_settings(&mut |settings| settings.keys = Settings::default().keys) />
        </div>
    }
}
