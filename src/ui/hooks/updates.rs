use leptos::{prelude::*, task::spawn_local};

use crate::{
    app::notices::{Notice, Offer},
    browser::offline,
    ui::context::{use_notices, use_session},
    words as w,
};

/// Stores the game for offline play, and offers a new version between games.
pub fn use_updates() {
    let notices = use_notices();
    let has_update = RwSignal::new(false);
    spawn_local(async move { _ = offline::register(move || has_update.set(true)).await });
    notices.on_accept(|offer| {
        if offer == Offer::Update {
            spawn_local(async { _ = offline::update().await });
        }
    });

    let session = use_session();
    let is_mid_run = Memo::new(move |_| session.phase().is_mid_run);
    Effect::new(move || {
        let notice = Notice::news(w::UPDATE_READY).offering(Offer::Update);
        if has_update.get() {
            if is_mid_run.get() { notices.dismiss(&notice) } else { notices.show(notice) }
        }
    });
}
