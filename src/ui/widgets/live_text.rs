use leptos::prelude::*;

/// Text that changes in place. A browser that translates the page swaps its text nodes for its own, and would
/// leave `{move || …}` updating a node that is no longer shown; this sets the element's whole text instead.
#[component]
pub fn LiveText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    // A property is set even to the value that it has, and a live region would then be read out again.
    let text = Memo::new(move |_| text.get());
    view! { <span prop:textContent=text /> }
}
