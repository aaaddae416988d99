//! What the device says about itself and its owner.

use crate::{app::page::System, store::Language};
use gloo_events::EventListener;
use leptos::prelude::window;
use web_sys::MediaQueryList;

const QUERIES: [&str; 4] = [
    "(prefers-color-scheme: dark)",
    "(prefers-reduced-motion: reduce)",
    "(pointer: coarse)",
    "(orientation: portrait)",
];

pub fn read() -> System {
    let [is_dark, reduces_motion, has_touch_screen, is_upright] =
        QUERIES.map(|query| list(query).is_some_and(|list| list.matches()));
    let tags = window().navigator().languages();
    let language =
        tags.iter().find_map(|tag| Language::serving(&tag.as_string()?)).unwrap_or(Language::English);
    System {
        language,
        is_dark,
        reduces_motion,
        has_touch_screen,
        is_upright,
        installs_by_hand: super::install::is_by_hand(),
    }
}

/// Calls `handler` after each change, for as long as the listeners are kept.
pub fn watch(handler: impl Fn() + Copy + 'static) -> Vec<EventListener> {
    let lists = QUERIES.into_iter().filter_map(list);
    lists.map(|list| EventListener::new(&list, "change", move |_| handler())).collect()
}

fn list(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}
