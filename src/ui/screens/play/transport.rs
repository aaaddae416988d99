//! The controls of what plays by itself: a replay, the autopilot, and a run that is being checked.

use leptos::prelude::*;

use super::run_link::{RunLink, ShareRunButton};
use crate::{
    app::opening::{game_like, race_against},
    grid::Direction,
    play::{Action, Session},
    ui::{
        context::{tr, use_navigation, use_session},
        widgets::{Button, ButtonKind, Glyph, LiveText, Progress},
    },
    words as w,
};

/// A scrubber, single steps, the speed, and what to do with the run. Play and pause are in the toolbar.
#[component]
pub fn Transport() -> impl IntoView {
    let (session, navigation) = (use_session(), use_navigation());
    let shown = session.select(|session| session.game().steps());
    let total = session.select(|session| session.run.game().steps());
    let step = move |direction| move || session.dispatch(Action::Steer(0, direction));
    view! {
        <div class="transport">
            <input
                type="range"
                aria-label=move || tr(w::POSITION)
                aria-valuetext=move || tr(w::STEP_OF.fill(&[&shown.get(), &total.get()]))
                max=total
                prop:value=shown
                on:input:target=move |event| {
                    session.dispatch(Action::Seek(event.target().value_as_number() as u32))
                }
            />
            <Button label=w::STEP_BACK icon=Glyph::Left icon_only=true on_press=step(Direction::Left) />
            <Button label=w::STEP_FORWARD icon=Glyph::Right icon_only=true on_press=step(Direction::Right) />
            <SpeedControl />
        </div>
        <div class="actions">
            <Button
                label=w::RACE_THIS
                kind=ButtonKind::Primary
                on_press=move || navigation.go(session.with(race_against))
            />
            <ShareRunButton label=w::SHARE />
            <Button label=w::PLAY on_press=move || navigation.go(session.with(game_like)) />
        </div>
        <div class="unseen">
            <RunLink attr:tabindex="-1" />
        </div>
    }
}

#[component]
pub fn PilotControls() -> impl IntoView {
    let session = use_session();
    view! {
        <SpeedControl />
        <Button
            label=w::AUTOPILOT
            icon=Glyph::Pilot
            icon_only=true
            pressed=session.select(Session::is_piloted)
            on_press=move || session.dispatch(Action::TogglePilot)
        />
    }
}

#[component]
fn SpeedControl() -> impl IntoView {
    let session = use_session();
    let speed = session.select(|session| session.speed);
    let shift = move |places: isize| move || session.dispatch(Action::SetSpeed(speed.get().shifted(places)));
    let label = move || speed.get().times().map_or("½×".to_owned(), |times| format!("{times}×"));
    view! {
        <div class="stepper">
            <Button label=w::SLOWER icon=Glyph::Minus icon_only=true on_press=shift(-1) />
            <LiveText attr:aria-live="polite" text=label />
            <Button label=w::FASTER icon=Glyph::Plus icon_only=true on_press=shift(1) />
        </div>
    }
}

#[component]
pub fn Checking() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="notice">
            <Progress label=w::CHECKING percent=Signal::derive(move || navigation.checking.percent()) />
            <Button label=w::CANCEL on_press=move || navigation.go_home() />
        </div>
    }
}
