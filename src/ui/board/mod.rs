//! The board and all that is on it.

mod food;
mod ground;
mod marks;
mod scene;
mod snake;
pub(super) mod sprites;

use leptos::prelude::*;

use self::{
    food::{Bonus, Food, Meals},
    marks::{Countdown, Darkness, Ending, PlannedPath},
    scene::Scene,
    snake::Snake,
};
pub(super) use self::{
    ground::{Lawn, Portals, Sheet},
    scene::theme_for,
    snake::StillSnake,
};
use super::{
    clock,
    flow::{Edition, Fresh},
    navigation,
    session_signal::SessionSignal,
    state::State,
    words as w,
};
use crate::{
    formats::Route,
    game::{Outcome, Run},
    play::{Session, Status, miniature},
    rules::Rules,
    shapes::{blocks, list, ratio, view_box},
};

/// The board that is being played or watched. Its attributes are the page's interface.
#[component]
pub fn LiveBoard() -> impl IntoView {
    let state = State::get();
    let session = state.session;
    let theme = move || theme_for(state, session.glance().game().setup().mode);
    let glides = move || !state.reduces_motion() && !sprites::is_square(theme());

    let look = Edition::from(move || (session.glance().epoch, theme(), glides()));
    let redraw = Edition::of_writes(move || {
        look.follow();
        state.pictures.track();
    });
    view! {
        <div
            id="board"
            class="board"
            role="application"
            tabindex="0"
            aria-label=w::BOARD_LABEL.get()
            data-status=move || status(&session.glance()).to_owned()
            data-tick=move || session.read().game().steps().to_string()
            data-size=move || session.glance().game().board().size().to_string()
            data-seed=move || session.glance().game().seed().to_string()
            data-food=move || list(&mut session.glance().game().foods())
            data-poison=move || list(&mut session.glance().game().poisons())
            data-bonus=move || list(&mut session.glance().game().bonus().into_iter())
        >
            <Fresh key=redraw>
                <Layers scene=Scene::new(session, glides().then(|| clock::glide(state))) is_live=true />
            </Fresh>
            <Countdown />
        </div>
    }
}

/// A picture of a game, drawn by the same components.
#[component]
pub fn Preview(
    rules: Rules,
    /// Shows a small board in mid-play, for where the real one would be too small to make out.
    #[prop(optional)]
    is_miniature: bool,
) -> impl IntoView {
    let settled = navigation::fitted(&rules);
    let run = if is_miniature { miniature(&settled) } else { Run::new(&settled, rules.seed().unwrap_or(3)) };
    let size = run.game().board().size();
    let theme = theme_for(State::get(), rules.setup().mode);
    let scene = Scene::new(SessionSignal::new(Session::new(Route::Home, rules, run)), None);
    view! {
        <div class="stage preview">
            <div class="board" data-theme=theme.name() style=("--ratio", move || ratio(size))>
                <Layers scene=scene is_live=false />
            </div>
        </div>
    }
}

/// Two layers, so that a gliding snake never has the ground painted again.
#[component]
fn Layers(scene: Scene, is_live: bool) -> impl IntoView {
    let game = scene.glance();
    let (board, count, is_dark) = (game.board().clone(), game.snakes().len(), game.setup().dark);
    drop(game);
    let has_ghost = scene.session.glance().ghost().is_some();
    let snakes = move |scene: Scene| {
        (0..count).map(|index| view! { <Snake scene=scene index=index /> }.into_any()).collect_view()
    };
    view! {
        <svg viewBox=view_box(board.size()) aria-hidden="true">
            <Lawn size=board.size() wraps=board.wraps() />
            <Sheet sprite=sprites::WALL.into() outline=move || blocks(&mut scene.glance().board().walls().iter()) />
            <Sheet sprite=sprites::POISON.into() outline=move || blocks(&mut scene.glance().poisons()) />
            <Food scene=scene />
            <Bonus scene=scene />
        </svg>
        <svg class="actors" viewBox=view_box(board.size()) aria-hidden="true">
            {is_live.then(|| view! { <PlannedPath scene=scene /> <Meals scene=scene /> }.into_any())}
            {has_ghost.then(|| snakes(scene.of_ghost()).into_any())}
            {snakes(scene)}
            <Portals pairs=board.portals().iter().map(|pair| pair.to_vec()).collect() />
            {is_dark.then(|| view! { <Darkness scene=scene /> }.into_any())}
        </svg>
        {is_live.then(|| view! { <Ending scene=scene /> }.into_any())}
    }
}

fn status(session: &Session) -> &'static str {
    match (session.status, session.game().outcome()) {
        (_, Some(Outcome::Won)) => "won",
        (_, Some(Outcome::Over)) => "over",
        (Status::Ready | Status::Countdown(_), _) => "ready",
        (Status::Running, _) => "running",
        (Status::Paused | Status::Ended, _) => "paused",
    }
}
