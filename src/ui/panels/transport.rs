use leptos::prelude::*;

use crate::{
    grid::Direction,
    play::{Action, Speed},
    ui::{icons, state::State, widgets::Button, words as w},
};

/// Single steps, a scrubber and the speed of a replay. Play and pause are in the toolbar.
#[component]
pub fn Transport() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let step = move |direction| move || state.dispatch(Action::Steer(0, direction));
    let position =
        move || w::STEP_OF.fill(&[&session.read().game().steps(), &session.glance().run.game().steps()]);
    view! {
        <div class="transport">
            <input
                type="range"
                aria-label=w::POSITION.get()
                aria-valuetext=position
                max=move || session.glance().run.game().steps().to_string()
                prop:value=move || session.read().game().steps().to_string()
                on:input=move |event| state.dispatch(Action::Seek(event_target_value(&event).parse().unwrap_or(0)))
            />
            <Button label=w::STEP_BACK icon=icons::LEFT class="icon-only" on_press=step(Direction::Left) />
            <Button label=w::STEP_FORWARD icon=icons::RIGHT class="icon-only" on_press=step(Direction::Right) />
            <SpeedControl />
        </div>
    }
}

#[component]
pub fn PilotControls() -> impl IntoView {
    let state = State::get();
    let hint = move || {
        if state.session.glance().is_filling() { w::FILLING } else { w::STEER_TO_TAKE_OVER }.get().to_owned()
    };
    view! {
        <p class="hints">{hint}</p>
        <SpeedControl />
    }
}

#[component]
fn SpeedControl() -> impl IntoView {
    let state = State::get();
    let speed = move || Speed::ALL.iter().take_while(|&&speed| speed != state.session.glance().speed).count();
    let shift = move |by: isize| {
        move || {
            let index = untrack(speed).saturating_add_signed(by).min(Speed::ALL.len() - 1);
            state.dispatch(Action::SetSpeed(Speed::ALL[index]));
        }
    };
    let label = move || Speed::ALL[speed()].times().map_or("½×".into(), |times| format!("{times}×"));
    view! {
        <div class="stepper">
            <Button label=w::SLOWER icon=icons::MINUS class="icon-only" on_press=shift(-1) />
            <span aria-live="polite">{label}</span>
            <Button label=w::FASTER icon=icons::PLUS class="icon-only" on_press=shift(1) />
        </div>
    }
}
