use leptos::prelude::*;

/// A row of stars, for the eye alone. Those that are not won are hollow.
#[component]
pub fn Stars(won: u8, #[prop(default = 3)] of: u8) -> impl IntoView {
    let star = move |place: u8| {
        let is_hollow = place >= won;
        view! {
            <svg class="painting" class:is-hollow=is_hollow viewBox="-40 -42 80 80">
                <use href="#bonus" />
            </svg>
        }
    };
    view! {
        <span class="star-row" aria-hidden="true">
            {(0..of).map(star).collect_view()}
        </span>
    }
}
