//! The views that a first game doesn't need. A release build moves them, and all that only they use, to a
//! second WebAssembly file, which is fetched once the game is on screen.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

use super::{
    context::{use_navigation, use_notices},
    dialogs::Dialogs,
    hooks,
    screens::EditorScreen,
};
use crate::{app::notices::Notice, browser::page, words as w};

#[derive(Clone, Copy)]
pub struct LaterViews {
    pub dialogs: fn() -> AnyView,
    pub editor: fn() -> AnyView,
}

const VIEWS: LaterViews = LaterViews { dialogs, editor };

fn dialogs() -> AnyView {
    // These stay as long as the dialogs do, and a first game needs none of them.
    hooks::use_dropped_files();
    hooks::use_best_run();
    hooks::use_updates();
    view! { <Dialogs /> }.into_any()
}

fn editor() -> AnyView {
    view! { <EditorScreen /> }.into_any()
}

/// This is what Leptos's `#[lazy]` expands to, but with a failed download as an error and not a panic.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn fetch_views() -> Result<LaterViews, SplitLoaderError> {
    Ok(VIEWS)
}

/// A debug build stays in one piece.
#[cfg(debug_assertions)]
async fn fetch_views() -> Result<LaterViews, SplitLoaderError> {
    Ok(VIEWS)
}

/// The views, once they are here. If they don't come, they are fetched again whenever the player wants one.
pub fn use_later_views() -> ReadSignal<Option<LaterViews>> {
    let (navigation, notices) = (use_navigation(), use_notices());
    let (views, set_views) = signal(None);
    let is_awaited = Memo::new(move |_| {
        views.read().is_none() && (navigation.is_editing() || navigation.dialog().is_some())
    });

    let receive = move |fetched| match fetched {
        Ok(_) if views.read_untracked().is_some() => {}
        Ok(arrived) => set_views.set(Some(arrived)),
        // Reloading opens the same level again.
        Err(_) if untrack(|| navigation.is_editing()) => page::show_failure(),
        Err(_) if is_awaited.get_untracked() => {
            navigation.close();
            notices.show(Notice::alert(w::MENUS_NOT_LOADED));
        }
        Err(_) => {}
    };
    Effect::new(move |earlier_run: Option<()>| {
        if is_awaited.get() || earlier_run.is_none() {
            spawn_local(async move { receive(fetch_views().await) });
        }
    });
    views
}
