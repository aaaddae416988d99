use leptos::prelude::*;

use crate::{
    app::{catalogue, history::Dialog, workshop::level_in_play},
    formats::{Link, Route},
    rules::Key,
    ui::{
        context::{tr, use_navigation, use_session, use_workshop},
        widgets::Button,
    },
    words::{self as w, Say},
};

/// Keep adds a friend's level to My levels as it is.
#[component]
pub fn KeepOrRemix() -> impl IntoView {
    let (session, workshop) = (use_session(), use_workshop());
    view! {
        <Button label=w::KEEP on_press=move || workshop.keep(session.with(level_in_play)) />
        <RemixButton />
    }
}

/// For a level of the journey.
#[component]
pub fn MapOrRemix() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <Button label=w::WORLD_MAP on_press=move || navigation.show(Dialog::Journey) />
        <RemixButton />
    }
}

/// Opens a copy of the level in the editor.
#[component]
fn RemixButton() -> impl IntoView {
    let (session, navigation, workshop) = (use_session(), use_navigation(), use_workshop());
    let remix = move || {
        let mut setup = session.with(level_in_play);
        let title =
            navigation.stage().map_or_else(|| catalogue::kind_title(&setup), |stage| stage.name.phrase());
        // A name that would then be too long stays as it is.
        setup.set(Key::Name, &tr(w::REMIX_NAME.fill(&[&title]))).ok();
        workshop.copy(setup);
        navigation.go(Link::to_level(Route::Edit, workshop.id()));
    };
    view! { <Button label=w::REMIX on_press=remix /> }
}
