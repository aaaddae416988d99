use super::state::t;
use crate::words::Text;
use leptos::prelude::*;

/// Figures, each over its caption.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(String, Text)>>) -> impl IntoView {
    let figure = |(figure, caption): (String, Text)| {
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
