use leptos::prelude::*;

use crate::{
    app::{catalogue, history::Dialog},
    browser::audio,
    play::{Action, Cue, Session, Status},
    ui::{
        context::{tr, use_navigation, use_session, use_settings},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
};

/// The game's name, which leads to the others.
#[component]
pub fn TitleButton() -> impl IntoView {
    let (session, navigation) = (use_session(), use_navigation());
    let others = move || match navigation.stage() {
        Some(_) => Dialog::Journey,
        None if session.with(Session::is_match) => Dialog::Together,
        None => Dialog::Play,
    };
    let title = Memo::new(move |_| match (navigation.stage(), session.phase().identity) {
        (Some(stage), _) => stage.title(),
        (None, identity) => {
            session.with_untracked(|session| catalogue::title(session.rules.setup(), identity))
        }
    });
    view! {
        <Button
            class:title=true
            attr:aria-haspopup="dialog"
            label=move || tr(title.get())
            icon=Glyph::Down
            kind=ButtonKind::Plain
            on_press=move || navigation.show(others())
        />
    }
}

#[component]
pub fn Toolbar() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="toolbar">
            <PauseButton />
            <SoundButton />
            <Button
                attr:aria-haspopup="dialog"
                label=w::MENU
                icon=Glyph::Menu
                on_press=move || navigation.show(Dialog::Menu)
            />
        </div>
    }
}

/// Starts, pauses and resumes.
#[component]
fn PauseButton() -> impl IntoView {
    let session = use_session();
    let face = move || match session.phase().status {
        Status::Running | Status::Countdown(_) => (w::PAUSE, Glyph::Pause),
        Status::Paused => (w::RESUME, Glyph::Play),
        Status::Ready | Status::Ended => (w::START, Glyph::Play),
    };
    view! {
        <Button
            label=move || tr(face().0)
            icon=Signal::derive(move || face().1)
            icon_only=true
            on_press=move || session.dispatch(Action::Primary)
        />
    }
}

#[component]
fn SoundButton() -> impl IntoView {
    let settings = use_settings();
    let is_muted = settings.select(|settings| settings.muted);
    let toggle = move || {
        settings.change(|settings| settings.muted = !settings.muted);
        audio::wake();
        settings.with(|settings| audio::cue(Cue::Beat, settings));
    };
    view! {
        <Button
            label=move || tr(if is_muted.get() { w::UNMUTE } else { w::MUTE })
            icon=Signal::derive(move || if is_muted.get() { Glyph::Muted } else { Glyph::Sound })
            icon_only=true
            on_press=toggle
        />
    }
}
