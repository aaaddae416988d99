use leptos::prelude::*;
use web_sys::File;

use super::{Glyph, Icon};
use crate::browser::files::dropped;

/// Takes a file that is chosen, or dropped on it.
#[component]
pub fn FileButton(
    #[prop(into)] label: Signal<String>,
    /// The types that the chooser suggests.
    #[prop(optional)]
    accept: &'static str,
    on_file: Callback<File>,
) -> impl IntoView {
    view! {
        <label
            class="button"
            on:drop=move |event| {
                if let Some(file) = dropped(&event) {
                    event.prevent_default();
                    on_file.run(file);
                }
            }
        >
            <Icon glyph=Glyph::File />
            {label}
            <input
                class="unseen"
                type="file"
                accept=accept
                on:change:target=move |event| {
                    if let Some(file) = event.target().files().and_then(|files| files.get(0)) {
                        on_file.run(file);
                    }
                    event.target().set_value("");
                }
            />
        </label>
    }
}
