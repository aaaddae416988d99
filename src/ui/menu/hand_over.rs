use crate::{
    app::{menu::MenuEvent, navigation::Navigate},
    ui::{
        state::{t, use_page},
        widgets::{Button, ButtonKind},
    },
    words as w,
};
use leptos::prelude::*;

/// Asks before the autopilot turns a run that counts into practice.
#[component]
pub fn HandOver() -> impl IntoView {
    let page = use_page();
    view! {
        <p>{t(w::HAND_OVER_QUESTION)}</p>
        <div class="actions">
            <Button label=w::KEEP_PLAYING on_press=move || page.send(Navigate::Close) />
            <Button
                label=w::HAND_OVER
                kind=ButtonKind::Primary
                on_press=move || page.send(MenuEvent::HandOver)
            />
        </div>
    }
}
