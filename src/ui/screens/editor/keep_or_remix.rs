use leptos::prelude::*;

use crate::{
    app::{catalogue, workshop::level_in_play},
    formats::{Link, Route},
    rules::Key,
    ui::{
        context::{tr, use_navigation, use_session, use_workshop},
        widgets::Button,
    },
    words as w,
};

/// Keep adds the level to My levels as it is. Remix opens a copy in the editor.
#[component]
pub fn KeepOrRemix() -> impl IntoView {
    let (session, navigation, workshop) = (use_session(), use_navigation(), use_workshop());
    let remix = move || {
        let mut setup = session.with(level_in_play);
        let name = tr(w::REMIX_NAME.fill(&[&catalogue::kind_title(&setup)]));
        // A name that would then be too long stays as it is.
        setup.set(Key::Name, &name).ok();
        workshop.copy(setup);
        navigation.go(Link::to_level(Route::Edit, workshop.id()));
    };
    view! {
        <Button label=w::KEEP on_press=move || workshop.keep(session.with(level_in_play)) />
        <Button label=w::REMIX on_press=remix />
    }
}
