use gloo_events::EventListener;
use leptos::prelude::*;

/// Whether a CSS media query matches, for as long as the caller lives.
pub fn use_media_query(query: &str) -> Signal<bool> {
    let Ok(Some(list)) = window().match_media(query) else { return false.into() };
    let matches = RwSignal::new(list.matches());
    StoredValue::new_local(EventListener::new(&list.clone(), "change", move |_| matches.set(list.matches())));
    matches.into()
}
