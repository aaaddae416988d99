use leptos::prelude::*;

use super::Button;

/// A short row of options, of which at most one is chosen.
#[component]
pub fn Segments(
    #[prop(into)] label: Signal<String>,
    /// Each one's value and name.
    options: Vec<(String, Signal<String>)>,
    #[prop(into)] value: Signal<String>,
    on_change: Callback<String>,
) -> impl IntoView {
    let segment = move |(option, name): (String, Signal<String>)| {
        let chosen = option.clone();
        let is_chosen = Signal::derive(move || *value.read() == chosen);
        view! { <Button label=name pressed=is_chosen on_press=move || on_change.run(option.clone()) /> }
    };
    view! {
        <div class="segments" role="group" aria-label=label>
            <span>{label}</span>
            <div>{options.into_iter().map(segment).collect_view()}</div>
        </div>
    }
}
