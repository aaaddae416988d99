use leptos::prelude::*;

use super::{cards, dialogs::Dialog, icons, state::State, widgets::Button, words as w};
use crate::{
    browser::{audio, page},
    formats::Route,
    play::{Action, Cue, Session, Status},
};

#[component]
pub fn ModeButton() -> impl IntoView {
    let state = State::get();

    let title = move || {
        let session = state.session.glance();
        match session.origin {
            Route::Daily(_) => w::DAILY.get().into(),
            _ => cards::title(session.rules.setup()),
        }
    };
    view! { <Button label=title icon=icons::DOWN class="mode" on_press=move || state.show(Dialog::Modes) attr:aria-haspopup="dialog" /> }
}

#[component]
pub fn Toolbar() -> impl IntoView {
    let state = State::get();
    let is_muted = move || state.settings.read().muted;
    let toggle_sound = move || {
        state.change_settings(&mut |settings| settings.muted = !settings.muted);
        audio::wake();
        state.sound(Cue::Beat);
    };
    // A slip of the finger must not turn a run that counts into practice.
    let counts = move |session: &Session| session.sets_records() && session.score() > 0;
    let toggle_pilot = move || {
        let must_ask = counts(&state.session.read_untracked());
        if must_ask { state.show(Dialog::HandOver) } else { state.dispatch(Action::TogglePilot) }
    };
    let is_piloted = move || state.session.glance().is_piloted();
    view! {
        <div class="toolbar">
            <PlayButton />
            <Button label=w::NEW_GAME icon=icons::RESTART class="icon-only" on_press=move || state.dispatch(Action::Restart) />
            <Button
                label=w::AUTOPILOT
                icon=icons::PILOT
                class="icon-only"
                is_pressed=is_piloted
                is_disabled=move || !state.session.glance().can_toggle_pilot()
                on_press=toggle_pilot
            />
            <Button
                label=move || if is_muted() { w::UNMUTE } else { w::MUTE }.get().to_owned()
                icon=move || if is_muted() { icons::MUTED } else { icons::SOUND }.to_owned()
                class="icon-only"
                on_press=toggle_sound
            />
            <Button label=w::RECORDS icon=icons::RECORDS class="icon-only" on_press=move || state.show(Dialog::Records) />
            <Button label=w::SETTINGS icon=icons::SETTINGS class="icon-only" on_press=move || state.show(Dialog::Settings) />
            {page::has_full_screen().then(|| {
                view! { <Button label=w::FULL_SCREEN icon=icons::FULL_SCREEN class="icon-only" on_press=page::toggle_full_screen /> }
            })}
        </div>
    }
}

/// Starts, pauses and resumes.
#[component]
fn PlayButton() -> impl IntoView {
    let state = State::get();
    let is_moving = move || matches!(state.session.glance().status, Status::Running | Status::Countdown(_));
    let is_paused = move || state.session.glance().status == Status::Paused;
    let label = move || match (is_moving(), is_paused()) {
        (true, _) => w::PAUSE,
        (_, true) => w::RESUME,
        _ => w::START,
    };
    let icon = move || if is_moving() { icons::PAUSE } else { icons::PLAY }.to_owned();
    view! { <Button label=move || label().get().to_owned() icon=icon class="icon-only" on_press=move || state.dispatch(Action::Primary) /> }
}
