use leptos::prelude::*;

use super::{
    announcer::Announcer,
    halves::Halves,
    hints::{Hints, Introduction, use_introduction},
    pads::Pads,
    result::ResultCard,
    toolbar::{TitleButton, Toolbar},
    transport::{Checking, Transport},
};
use crate::{
    app::view::{board::row_in_focus, hints::Device, medals::Target, pace::Clock, scores::Scores},
    play::Status,
    ui::{
        board::{Board, Scoreboard, Targets},
        context::{Later, Part, tr, use_controls, use_navigation, use_notices, use_session, use_settings},
        notices::Notices,
        widgets::Drawing,
    },
};

/// Each part has its room from the start, so the board never moves: see `style/play.css`.
#[component]
pub fn PlayScreen() -> impl IntoView {
    let (session, navigation, notices) = (use_session(), use_navigation(), use_notices());
    let phase = move || session.phase();
    let is_running = move || phase().status == Status::Running && !phase().is_watching;
    let is_moving = Memo::new(move |_| phase().is_moving);
    let row = session.select(|session| if session.period_ms().is_some() { 0 } else { row_in_focus(session) });
    let (controls, shows_pad) = (use_controls(), use_settings().select(|settings| settings.shows_pad));
    let has_pad = move || shows_pad.get() && !phase().is_watching;
    let has_halves =
        move || phase().players > 1 && !phase().is_watching && controls.device() == Device::Touch;
    let introduction = use_introduction();
    let is_checking = move || navigation.checking.percent().is_some();

    // A player who sets off has read the answer to what they did before.
    Effect::new(move || {
        if is_moving.get() {
            notices.clear_answers();
        }
    });

    view! {
        <div
            class="play"
            class:has-pad=has_pad
            class:has-result=move || phase().has_result
            class:is-puzzle=move || phase().is_puzzle
            class:is-running=is_running
            class:is-watching=move || phase().is_watching
            style=("--columns", move || phase().size.width.to_string())
            style=("--rows", move || phase().size.height.to_string())
            style=("--letters", move || tr(introduction.get()).len().to_string())
        >
            <Show when=has_halves>
                <Halves />
            </Show>
            <header>
                <Drawing name="wordmark" />
                <Scoreboard scores=session.select(Scores::of) clock=session.select(Clock::of)>
                    <Targets targets=session.select(Target::of) />
                    <Show when=move || phase().has_stars>
                        <Later part=Part::StarTargets />
                    </Show>
                </Scoreboard>
                <TitleButton />
            </header>
            <div class="stage">
                <Board />
            </div>
            <div class="cards" style=("--row", move || row.get().to_string())>
                <Show when=move || navigation.dialog().is_none()>
                    <Notices is_busy=is_moving />
                </Show>
                <Show when=is_checking>
                    <Checking />
                </Show>
                <Show when=move || phase().has_result && !is_checking()>
                    <ResultCard />
                </Show>
            </div>
            <div class="dock">
                <Introduction introduction />
                <Show when=has_pad>
                    <Pads />
                </Show>
                <Show when=move || phase().is_watching fallback=Hints>
                    <Transport />
                </Show>
                <Show when=move || phase().is_puzzle>
                    <Later part=Part::PuzzleControls />
                </Show>
            </div>
            <div class="offers">
                <Show
                    when=move || phase().is_piloted && phase().is_mid_run
                    fallback=|| view! { <Later part=Part::Offers /> }
                >
                    <Later part=Part::PilotControls />
                </Show>
            </div>
            <Toolbar />
            <Announcer />
        </div>
    }
}
