use leptos::prelude::*;

/// Figures, each over its caption.
#[component]
pub fn Figures(#[prop(into)] figures: Signal<Vec<(String, String)>>) -> impl IntoView {
    view! {
        <div class="figures">
            <For each=move || figures.get() key=Clone::clone let((figure, caption))>
                <p>
                    <b>{figure}</b>
                    " "
                    <span>{caption}</span>
                </p>
            </For>
        </div>
    }
}
