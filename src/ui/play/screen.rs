use super::{
    announcer::Announcer,
    hints::{Hints, Introduction},
    offers::Offers,
    pads::Pads,
    result::ResultCard,
    toolbar::{TitleButton, Toolbar},
    transport::{PilotControls, Transport},
};
use crate::{
    app::{navigation::Navigate, play::screen::PlayModel},
    session::Status,
    ui::{
        board::{Board, Scoreboard},
        daily::MedalTargets,
        journey::StarTargetList,
        notices::Notices,
        puzzle::PuzzleControls,
        state::{tr, use_page},
        together::Halves,
        widgets::{Button, Drawing, Progress},
    },
    words as w,
    words::Text,
};
use leptos::prelude::*;

/// Each part has its room from the start, so the board never moves: see `style/play.css`.
#[component]
pub fn PlayScreen(
    /// The scenery, and a room's remark.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    let (model, scores) = (page.select(PlayModel::of), page.live.scores);
    let phase = Memo::new(move |_| model.read().phase);
    let letters = move || model.with(|it| tr(it.introduction.clone()).len() + it.spare_letters).to_string();
    let is_checking = move || model.read().checked_percent.is_some();

    view! {
        <div
            class="play"
            class:has-pad=move || { model.read().pads > 0 }
            class:has-result=move || phase.get().has_result
            class:is-puzzle=move || phase.get().is_puzzle
            class:is-running=move || phase.get().status == Status::Running && !phase.get().is_watching
            class:is-watching=move || phase.get().is_watching
            style=("--columns", move || phase.get().size.width.to_string())
            style=("--rows", move || phase.get().size.height.to_string())
            style=("--letters", letters)
        >
            <Show when=move || model.read().has_halves>
                <Halves />
            </Show>
            <header>
                <Drawing name="wordmark" />
                <Scoreboard scores clock=page.live.clock>
                    <MedalTargets targets=Signal::derive(move || scores.read().medals.clone()) />
                    <StarTargetList scores />
                </Scoreboard>
                <TitleButton model />
            </header>
            <div class="stage">
                <Board />
            </div>
            <div class="cards" style=("--row", move || model.read().row_in_focus.to_string())>
                <Show when=move || !model.read().has_dialog>
                    <Notices />
                </Show>
                <Show when=move || model.read().awaits_dialog>
                    <Pending label=w::LOADING on_cancel=move || page.send(Navigate::Close) />
                </Show>
                <Show when=is_checking>
                    <Pending
                        label=w::CHECKING
                        percent=Signal::derive(move || model.read().checked_percent)
                        on_cancel=move || page.send(Navigate::Home)
                    />
                </Show>
                <Show when=move || phase.get().has_result && !is_checking()>
                    <ResultCard />
                </Show>
            </div>
            <div class="dock">
                <Introduction model />
                <Show when=move || { model.read().pads > 0 }>
                    <Pads model />
                </Show>
                <Show when=move || phase.get().is_watching fallback=move || view! { <Hints model /> }>
                    <Transport />
                </Show>
                <Show when=move || phase.get().is_puzzle>
                    <PuzzleControls />
                </Show>
            </div>
            <div class="offers">
                <Show
                    when=move || phase.get().is_piloted && phase.get().is_mid_run
                    fallback=move || view! { <Offers model /> }
                >
                    <PilotControls />
                </Show>
            </div>
            <Toolbar model />
            <Announcer />
            {children()}
        </div>
    }
}

/// Something that the player is waiting for, and can give up on.
#[component]
fn Pending(
    label: Text,
    #[prop(optional, into)] percent: Signal<Option<u32>>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="notice">
            <Progress label percent />
            <Button label=w::CANCEL on_press=on_cancel />
        </div>
    }
}
