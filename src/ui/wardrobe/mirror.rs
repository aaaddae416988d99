//! The player's snake, as they have dressed it.

use crate::{
    app::board::{
        fixed_parts::{FixedParts, FoodSprite},
        look::Look,
        model::BoardModel,
    },
    game::Game,
    rules::{Preset, Rules},
    shapes::ratio,
    store::Theme,
    ui::{
        board::{ActorsLayer, GroundLayer, Portrait},
        state::{BoardSignals, use_page},
    },
};
use leptos::prelude::*;

const POSE: &str = "seed: 1\n.........#\n.>>v......\n>^.>>A.*..\n.........#";

#[component]
pub fn OwnPortrait() -> impl IntoView {
    let looks = use_page().select(|page| (page.settings.outfit, page.settings.colour));
    move || view! { <Portrait seat=0 outfit=looks.get().0 colour=looks.get().1 /> }
}

/// On its board, beside its fruit.
#[component]
pub fn Mirror() -> impl IntoView {
    let page = use_page();
    let game = Game::new(&POSE.parse::<Rules>().unwrap_or_default(), 1);
    let size = game.board().size();
    let look =
        page.select(|page| Look::new(Theme::Garden, Preset::Classic, page.look(Preset::Classic).is_dark));
    let settings = page.select(|page| page.settings.clone());
    let layers = move || {
        let (mut fixed, settings) = (FixedParts::of_game(&game, look.get()), settings.get());
        fixed.food = FoodSprite::Drawn(format!("#food-{}", settings.fruit));
        (fixed.costumes[0].outfit, fixed.costumes[0].colour) = (settings.outfit, settings.colour);
        let board = BoardSignals::new(fixed, &BoardModel::of_game(&game));
        view! {
            <GroundLayer board=board.clone() />
            <ActorsLayer board />
        }
    };
    view! {
        <span class="preview mirror">
            <span
                class="board"
                style=("--ratio", ratio(size))
                data-theme="garden"
                data-scheme=move || look.get().scheme()
                data-world=move || settings.read().board.map(|world| world.to_string())
            >
                {layers}
            </span>
        </span>
    }
}
