use crate::ui::state::{t, use_page};
use leptos::{either::Either, prelude::*};

/// Says what a sighted player sees.
#[component]
pub fn Announcer() -> impl IntoView {
    let speech = use_page().live.speech;
    // Changing sides makes a new element, which is read out even if its words are the same.
    let spoken = move || {
        let line = view! { <span>{t(speech.read().words.clone())}</span> };
        if speech.read().count.is_multiple_of(2) { Either::Left(line) } else { Either::Right(line) }
    };

    view! {
        <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
            {spoken}
        </p>
    }
}
