//! Gravity, as it is drawn. The animations are in `style/gravity.css`.

use crate::{app::board::falls::Fall, grid::Size, shapes::waves};
use leptos::prelude::*;

/// Lets what is inside it fall into its place.
#[component]
pub fn Falling(fall: Signal<Fall>, children: Children) -> impl IntoView {
    view! {
        <g class=move || fall.get().class() style=("--fell", move || fall.get().rows.to_string())>
            {children()}
        </g>
    }
}

/// The drop below the last row.
#[component]
pub fn Abyss(size: Size) -> impl IntoView {
    view! { <path class="abyss" d=waves(size) /> }
}
