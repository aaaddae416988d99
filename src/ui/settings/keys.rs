use crate::{
    app::{page::Page, settings::SettingsEvent},
    browser::keyboard,
    store::Binding,
    ui::{
        state::{t, tr, use_page},
        widgets::{Button, LiveText},
    },
    words as w,
    words::ToPhrase,
};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

#[component]
pub fn Keys() -> impl IntoView {
    let page = use_page();
    view! {
        <h3>{t(w::KEYS)}</h3>
        <p class="help">{t(w::KEYS_HELP)}</p>
        <div class="keys">{Binding::ALL.map(|binding| view! { <KeyButton binding /> })}</div>
        <Button
            label=w::RESET_KEYS
            on_press=move || page.send(SettingsEvent::change(|settings| settings.keys.clear()))
        />
    }
}

/// Press it, then the new key. It waits only for as long as it has the focus.
#[component]
fn KeyButton(binding: Binding) -> impl IntoView {
    let page = use_page();
    let element = NodeRef::<html::Button>::new();
    let is_waiting = RwSignal::new(false);
    let label = move || {
        let key = if is_waiting.get() {
            Some(w::PRESS_A_KEY.phrase())
        } else {
            page.with(Page::key_map).sign(binding)
        };
        tr(w::BINDING.fill(&[&binding, &key.unwrap_or("–".phrase())]))
    };
    let wait = move |_| {
        // Safari gives no focus to a button that is clicked.
        element.get().map(|element| element.focus());
        is_waiting.set(true);
    };
    let take_key = move |event: KeyboardEvent| {
        if let Some(key) =
            keyboard::key_press(&event).filter(|key| is_waiting.get() && !key.is_modified() && !key.is_repeat)
        {
            is_waiting.set(false);
            page.send_for(&event, SettingsEvent::Bind(binding, key));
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
