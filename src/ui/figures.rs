use leptos::prelude::*;

use super::state::t;
use crate::words::Text;

/// Figures, each over its caption.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(String, Text)>>) -> impl IntoView {
    view! {
        <div class="figures">
            <For each=move || figures.get() key=Clone::clone let((figure, caption))>
                <p>
                    <b>{figure}</b>
                    " "
                    <span>{t(caption)}</span>
                </p>
            </For>
        </div>
    }
}
