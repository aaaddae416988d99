use leptos::prelude::*;

/// Text that changes in place. A browser that translates the page swaps its text nodes for its own, and would
/// leave `{move || …}` updating a node that is no longer shown; this sets the element's whole text instead.
#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! { <span prop:textContent=text /> }
}
