use super::state::t;
use crate::words::Phrase;
use leptos::prelude::*;

/// Figures, each over its caption.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(String, Phrase)>>) -> impl IntoView {
    let figure = |(figure, caption): (String, Phrase)| {
        view! {
            <p>
                <b>{figure}</b>
                " "
                <span>{t(caption)}</span>
            </p>
        }
    };
    view! { <div class="figures">{move || figures.get().into_iter().map(figure).collect_view()}</div> }
}
