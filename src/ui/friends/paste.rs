use crate::{
    app::friends::FriendsEvent,
    ui::state::{t, use_page},
    words::Text,
};
use leptos::prelude::*;

/// Reads the links in whatever is put into it, and is empty again. A phone can paste only into a field.
#[component]
pub fn PasteField(label: Text) -> impl IntoView {
    let page = use_page();
    view! {
        <textarea
            class="paste"
            rows="1"
            aria-label=t(label)
            placeholder=t(label)
            on:beforeinput=move |event| {
                if let Some(text) = event.data().filter(|_| event.cancelable()) {
                    event.prevent_default();
                    page.send(FriendsEvent::Pasted(text));
                }
            }
            on:input:target=move |event| {
                let text = event.target().value();
                event.target().set_value("");
                page.send(FriendsEvent::Pasted(text));
            }
        />
    }
}
