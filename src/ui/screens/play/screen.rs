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
    play::{Session, Status},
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
    let size = session.select(|session| session.game().board().size());
    let is_watching = session.select(Session::is_watching);
    let has_result = session.select(Session::has_result);
    let is_puzzle = session.select(Session::is_puzzle);
    let has_stars = session.select(|session| session.game().stars().is_some());
    let is_piloted = session.select(|session| session.is_piloted() && session.is_mid_run());
    let is_moving = session.select(|session| session.period_ms().is_some() && !session.is_watching());
    let is_running = session.select(|session| session.status == Status::Running && !session.is_watching());
    let row = session.select(|session| if session.period_ms().is_some() { 0 } else { row_in_focus(session) });
    let shows_pad = use_settings().select(|settings| settings.shows_pad);
    let has_pad = move || shows_pad.get() && !is_watching.get();
    let (controls, has_company) = (use_controls(), session.select(|session| session.players() > 1));
    let has_halves = move || has_company.get() && !is_watching.get() && controls.device() == Device::Touch;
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
            class:has-result=has_result
            class:is-puzzle=is_puzzle
            class:is-running=is_running
            class:is-watching=is_watching
            style=("--columns", move || size.get().width.to_string())
            style=("--rows", move || size.get().height.to_string())
            style=("--letters", move || tr(introduction.get()).len().to_string())
        >
            <Show when=has_halves>
                <Halves />
            </Show>
            <header>
                <Drawing name="wordmark" />
                <Scoreboard scores=session.select(Scores::of) clock=session.select(Clock::of)>
                    <Targets targets=session.select(Target::of) />
                    <Show when=move || has_stars.get()>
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
                <Show when=move || has_result.get() && !is_checking()>
                    <ResultCard />
                </Show>
            </div>
            <div class="dock">
                <Introduction introduction />
                <Show when=has_pad>
                    <Pads />
                </Show>
                <Show when=move || is_watching.get() fallback=Hints>
                    <Transport />
                </Show>
                <Show when=move || is_puzzle.get()>
                    <Later part=Part::PuzzleControls />
                </Show>
            </div>
            <div class="offers">
                <Show when=move || is_piloted.get() fallback=|| view! { <Later part=Part::Offers /> }>
                    <Later part=Part::PilotControls />
                </Show>
            </div>
            <Toolbar />
            <Announcer />
        </div>
    }
}
