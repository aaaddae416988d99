use crate::{
    app::{settings::SettingsEvent, sharing::ShareEvent},
    browser::focus,
    formats::Name,
    ui::{
        state::{t, use_page},
        widgets::{Button, ButtonKind, Field, Glyph},
    },
    words as w,
};
use leptos::{html, prelude::*};

/// The question before a first share.
#[component]
pub fn AskName() -> impl IntoView {
    let page = use_page();
    let (name, input) = (RwSignal::new(String::new()), NodeRef::<html::Input>::new());
    input.on_load(|_| focus::focus("dialog input"));
    let share = move || page.send(ShareEvent::Named(name.get()));

    view! {
        <Field label=w::YOUR_NAME>
            <input
                type="text"
                autocomplete="nickname"
                enterkeyhint="send"
                maxlength=Name::MOST_CHARS
                node_ref=input
                bind:value=name
                on:keydown=move |key| {
                    if key.key() == "Enter" && !key.is_composing() {
                        key.prevent_default();
                        share();
                    }
                }
            />
        </Field>
        <p class="help">{t(w::NAME_WHY)}</p>
        <div class="actions">
            <Button label=w::WITHOUT_A_NAME on_press=move || page.send(ShareEvent::Named(String::new())) />
            <Button label=w::SHARE icon=Glyph::Share kind=ButtonKind::Primary on_press=share />
        </div>
    }
}

#[component]
pub fn NameSetting() -> impl IntoView {
    let page = use_page();
    view! {
        <Field label=w::YOUR_NAME help=w::YOUR_NAME_HELP>
            <input
                type="text"
                autocomplete="nickname"
                maxlength=Name::MOST_CHARS
                value=untrack(|| page.with(|page| page.settings.name.clone()))
                on:input:target=move |event| page.send(SettingsEvent::SetName(event.target().value()))
            />
        </Field>
    }
}
