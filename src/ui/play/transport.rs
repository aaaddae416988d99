//! The controls of what plays by itself: a replay, or the autopilot.

use super::{offers::OfferButton, run_link::RunLink};
use crate::{
    app::page::Offer,
    grid::Direction,
    session::Action,
    ui::{
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

/// A scrubber, single steps, the speed, and what to do with the run. Play and pause are in the toolbar.
#[component]
pub fn Transport() -> impl IntoView {
    let page = use_page();
    let (shown, total) = (page.live.steps, page.select(|page| page.session.run.game().steps()));
    let step = move |direction| move || page.send(Action::Steer(0, direction));

    view! {
        <div class="transport">
            <input
                type="range"
                aria-label=t(w::POSITION)
                aria-valuetext=move || tr(w::STEP_OF.fill(&[&shown.get(), &total.get()]))
                max=total
                prop:value=shown
                on:input:target=move |event| page.send(Action::Seek(event.target().value_as_number() as u32))
            />
            <Button label=w::STEP_BACK icon=Glyph::Left icon_only=true on_press=step(Direction::Left) />
            <Button label=w::STEP_FORWARD icon=Glyph::Right icon_only=true on_press=step(Direction::Right) />
            <SpeedControl />
        </div>
        <div class="actions">
            <Button
                label=t(Offer::RaceThis)
                kind=ButtonKind::Primary
                on_press=move || page.send(Offer::RaceThis)
            />
            <Button label=w::SHARE icon=Glyph::Share on_press=move || page.send(Offer::Share) />
            <OfferButton offer=Offer::PlayThis />
        </div>
        <div class="unseen">
            <RunLink attr:tabindex="-1" />
        </div>
    }
}

#[component]
pub fn PilotControls() -> impl IntoView {
    let page = use_page();
    view! {
        <SpeedControl />
        <Button
            label=w::AUTOPILOT
            icon=Glyph::Pilot
            icon_only=true
            pressed=true
            on_press=move || page.send(Action::TogglePilot)
        />
    }
}

#[component]
fn SpeedControl() -> impl IntoView {
    let page = use_page();
    let speed = page.select(|page| page.session.speed);
    let shift = move |places: isize| move || page.send(Action::SetSpeed(speed.get().shifted(places)));
    let label = move || speed.get().times().map_or("½×".to_owned(), |times| format!("{times}×"));

    view! {
        <div class="stepper">
            <Button label=w::SLOWER icon=Glyph::Minus icon_only=true on_press=shift(-1) />
            <LiveText attr:aria-live="polite" text=label />
            <Button label=w::FASTER icon=Glyph::Plus icon_only=true on_press=shift(1) />
        </div>
    }
}
