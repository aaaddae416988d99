//! What can be done with a run that has ended or is being watched.

use leptos::prelude::*;

use crate::{
    app::sharing::Share,
    browser::page,
    formats::{Link, Route},
    ui::{
        context::{t, use_navigation, use_records, use_session, use_sharing},
        widgets::{Button, Glyph, Icon},
    },
    words as w,
};

/// `#run-link`, which is a part of the page's interface.
#[component]
pub fn RunLink() -> impl IntoView {
    let navigation = use_navigation();
    let link = use_session().select(|session| {
        Some(Link { route: Route::Watch(session.code.clone()?), identity: session.identity })
    });
    let href = move || link.read().as_ref().map(|link| page::link_to(&link.public_fragment()));
    // Followed here rather than by the browser, which refuses the address of a very long run.
    let watch = move |click: web_sys::MouseEvent| {
        if let Some(link) =
            link.get().filter(|_| !(click.ctrl_key() || click.meta_key() || click.shift_key()))
        {
            click.prevent_default();
            navigation.go(link);
        }
    };
    view! {
        <a id="run-link" class="button" href=href on:click=watch>
            <Icon glyph=Glyph::Watch />
            <span>{t(w::WATCH)}</span>
        </a>
    }
}

#[component]
pub fn ShareRunButton(#[prop(into)] label: Signal<String>) -> impl IntoView {
    let (session, records, sharing) = (use_session(), use_records(), use_sharing());
    let share = move || {
        if let Some(share) = session.with(|session| Share::of_run(session, records.today().streak)) {
            sharing.share(share);
        }
    };
    view! { <Button label icon=Glyph::Share on_press=share /> }
}
