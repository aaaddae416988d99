use super::{
    state::{t, use_page},
    widgets::{Button, ButtonKind},
};
use crate::{
    app::{
        navigation::Navigate,
        page::{Offer, Page},
    },
    words as w,
};
use leptos::prelude::*;

/// Stands in for a screen that has not been downloaded yet.
#[component]
pub fn WaitingScreen() -> impl IntoView {
    let page = use_page();
    let has_failed = move || page.with(Page::has_download_failed);

    view! {
        <div class="awaited">
            <Show when=has_failed fallback=|| view! { <p role="status">{t(w::LOADING)}</p> }>
                <p role="alert">{t(w::NOT_LOADED)}</p>
            </Show>
            <div class="actions">
                <Show when=has_failed>
                    <Button
                        label=w::RETRY
                        kind=ButtonKind::Primary
                        on_press=move || page.send(Navigate::Retry)
                    />
                    <Button label=w::RELOAD on_press=move || page.send(Offer::Reload) />
                </Show>
                <Button label=w::BACK_TO_GAME on_press=move || page.send(Navigate::Home) />
            </div>
        </div>
    }
}
