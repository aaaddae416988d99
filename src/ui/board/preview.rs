use super::layers::{ActorsLayer, GroundLayer};
use crate::{
    app::board::{fixed_parts::FixedParts, model::BoardModel},
    game::Game,
    grid::Size,
    rules::Preset,
    rules::World,
    shapes::ratio,
    ui::state::{BoardSignals, use_page},
};
use leptos::prelude::*;

/// A picture of a game, drawn by the same components as the real one.
#[component]
pub fn Preview(game: Game, #[prop(optional)] world: Option<World>) -> impl IntoView {
    let (mode, size, wraps) = (game.setup().mode, game.board().size(), game.board().wraps());
    let look = use_page().select(move |page| page.look(mode));
    let layers = move || {
        let board = BoardSignals::new(FixedParts::of_game(&game, look.get()), &BoardModel::of_game(&game));
        view! {
            <GroundLayer board=board.clone() />
            <ActorsLayer board />
        }
    };

    view! {
        <Frame size mode wraps world>
            {layers}
        </Frame>
    }
}

/// A small board in its mode's own theme, as large as its place allows.
#[component]
pub fn Frame(
    size: Size,
    mode: Preset,
    wraps: bool,
    #[prop(optional_no_strip)] world: Option<World>,
    children: Children,
) -> impl IntoView {
    let look = use_page().select(move |page| page.look(mode));
    view! {
        <span class="preview">
            <span
                class="board"
                class:wraps=wraps
                style=("--ratio", ratio(size))
                data-world=world.map(|world| world.to_string())
                data-theme=move || look.get().theme.name()
                data-scheme=move || look.get().scheme()
            >
                {children()}
            </span>
        </span>
    }
}
