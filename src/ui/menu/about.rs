use crate::{
    ui::{state::t, widgets::Drawing},
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn About() -> impl IntoView {
    view! {
        <div class="about">
            <Drawing name="wordmark" />
            <p>{t(w::ABOUT_GAME)}</p>
            <p>{t(w::ABOUT_PRIVACY)}</p>
            <p class="help">{t(w::ABOUT_MAKING)}</p>
        </div>
    }
}
