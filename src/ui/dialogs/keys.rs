use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

use crate::{
    app::keys::RESERVED,
    browser::keyboard,
    store::Binding,
    ui::{
        context::{t, tr, use_controls, use_settings},
        widgets::{Button, LiveText},
    },
    words::{self as w, Say},
};

#[component]
pub fn Keys() -> impl IntoView {
    let settings = use_settings();
    view! {
        <h3>{t(w::KEYS)}</h3>
        <p class="help">{t(w::KEYS_HELP)}</p>
        <div class="keys">{Binding::ALL.map(|binding| view! { <KeyButton binding /> })}</div>
        <Button label=w::RESET_KEYS on_press=move || settings.change(|settings| settings.keys.clear()) />
    }
}

/// Press it, then the new key. It waits only for as long as it has the focus.
#[component]
fn KeyButton(binding: Binding) -> impl IntoView {
    let controls = use_controls();
    let element = NodeRef::<html::Button>::new();
    let is_waiting = RwSignal::new(false);
    let label = move || {
        let key =
            if is_waiting.get() { Some(w::PRESS_A_KEY.phrase()) } else { controls.keys().sign(binding) };
        tr(w::BINDING.fill(&[&binding, &key.unwrap_or("–".phrase())]))
    };
    let wait = move |_| {
        // Safari gives no focus to a button that is clicked.
        element.get().map(|element| element.focus());
        is_waiting.set(true);
    };
    let take_key = move |event: KeyboardEvent| {
        if !is_waiting.get() || keyboard::is_shortcut(&event) || event.shift_key() || event.repeat() {
            return;
        }
        is_waiting.set(false);
        let place = controls.place_of(&event);
        if place != "Tab" {
            event.prevent_default();
        }
        if !RESERVED.contains(&place.as_str()) {
            controls.bind(binding, &place);
        }
    };
    view! {
        <button
            node_ref=element
            aria-pressed=move || is_waiting.get().to_string()
            on:click=wait
            on:keydown=take_key
            on:blur=move |_| _ = is_waiting.try_set(false)
        >
            <LiveText text=label />
        </button>
    }
}
