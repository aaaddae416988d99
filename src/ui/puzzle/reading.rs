use crate::{
    app::puzzle::reading::rows,
    ui::state::{t, use_page},
    words as w,
};
use leptos::prelude::*;

/// The puzzle on the page, for a screen reader to go through at its own pace.
#[component]
pub fn PuzzleInWords() -> impl IntoView {
    let rows = use_page().select(|page| match page.is_game_in_front() && page.is_solving_puzzle() {
        true => rows(page.session.game()),
        false => Vec::new(),
    });
    view! {
        <Show when=move || !rows.read().is_empty()>
            <section class="unseen" aria-label=t(w::ROW_BY_ROW)>
                <ol>
                    {move || rows.get().into_iter().map(|row| view! { <li>{t(row)}</li> }).collect_view()}
                </ol>
            </section>
        </Show>
    }
}
