use leptos::prelude::*;

use super::{
    food::FoodSprite,
    scenery::{ActorsLayer, GroundLayer},
    snake::Snake,
};
use crate::{
    app::{journey::World, view::pieces::Scene},
    game::{Events, Game},
    grid::Size,
    rules::Preset,
    shapes::ratio,
    ui::context::use_appearance,
};

/// A picture of a game, drawn by the same components as the real one.
#[component]
pub fn Preview(game: Game, #[prop(optional)] world: Option<World>) -> impl IntoView {
    let (appearance, mode) = (use_appearance(), game.setup().mode);
    let (size, wraps) = (game.board().size(), game.board().wraps());
    let look = Memo::new(move |_| appearance.look(mode));
    let scene = Signal::stored(Scene::of(&game, &Events::default()));
    let game = Signal::stored(game);
    let layers = move || {
        let (food, is_square) = (FoodSprite::Drawn(look.get().food()), look.get().is_square());
        let snake = move |(index, snake)| view! { <Snake snake=Signal::stored(snake) index is_square /> };
        view! {
            <GroundLayer game scene food=food.clone() />
            <ActorsLayer game scene food>
                {game.read().snakes().iter().cloned().enumerate().map(snake).collect_view()}
            </ActorsLayer>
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
    let appearance = use_appearance();
    view! {
        <span class="preview">
            <span
                class="board"
                class:wraps=wraps
                style=("--ratio", ratio(size))
                data-world=world.map(|world| world.to_string())
                data-theme=move || appearance.look(mode).theme.name()
                data-scheme=move || appearance.look(mode).scheme()
            >
                {children()}
            </span>
        </span>
    }
}
