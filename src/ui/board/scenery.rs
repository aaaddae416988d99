//! A game's two layers. The ground is one of its own, so that a gliding snake never has it painted again.

use leptos::prelude::*;

use super::{
    darkness::Darkness,
    food::{Food, FoodSprite},
    ground::{Lawn, Portals, Sheet, Walls},
    pieces::{Movers, Pieces},
};
use crate::{
    app::view::pieces::{Scene, bare_foods},
    game::{self, Game},
    shapes::{WHOLE, place, view_box},
};

#[component]
pub fn GroundLayer(
    #[prop(into)] game: Signal<Game>,
    scene: Signal<Scene>,
    food: FoodSprite,
) -> impl IntoView {
    let (size, are_bricks) = game.with_untracked(|game| (game.board().size(), game.setup().bricks));
    let walls = Memo::new(move |_| game.read().board().walls().clone());
    let poisons = Memo::new(move |_| game.read().poison_cells().clone());
    let foods = Memo::new(move |_| bare_foods(&game.read()));
    let bonus = Memo::new(move |_| game.read().timed_bonus());
    view! {
        <svg class="ground" viewBox=view_box(size) aria-hidden="true">
            <Lawn size />
            <Walls cells=walls are_bricks />
            <Sheet cells=poisons>
                <use href="#poison" />
            </Sheet>
            <Pieces scene size food=food.clone() />
            <Food cells=foods sprite=food />
            <Show when=move || bonus.read().is_some()>
                <Bonus bonus />
            </Show>
        </svg>
    }
}

/// A star inside a ring that runs down with its time.
#[component]
fn Bonus(bonus: Memo<Option<game::Bonus>>) -> impl IntoView {
    let ring = move || bonus.get().map(|bonus| format!("{} 100", bonus.steps_left * 100 / bonus.lifetime));
    view! {
        <g transform=move || bonus.get().map(|bonus| place(bonus.cell))>
            <use class="pops-up" href="#bonus" />
            <path
                class="timer"
                d="M0-45a1 1 0 0 1 0 90a1 1 0 0 1 0-90"
                pathLength="100"
                stroke-dasharray=ring
            />
        </g>
    }
}

#[component]
pub fn ActorsLayer(
    #[prop(into)] game: Signal<Game>,
    scene: Signal<Scene>,
    /// What a box that is being pushed may have inside.
    food: FoodSprite,
    #[prop(into, default = WHOLE.into())] glide: Signal<u32>,
    /// The snakes. They go into portals, and darkness covers them.
    children: Children,
) -> impl IntoView {
    let (board, is_dark) = game.with_untracked(|game| (game.board().clone(), game.setup().dark));
    let pairs = board.portals().iter().enumerate();
    let ends: Vec<_> = pairs.flat_map(|(pair, ends)| ends.map(|cell| (pair, cell))).collect();
    view! {
        <svg class="actors" viewBox=view_box(board.size()) aria-hidden="true">
            <Movers scene glide food />
            {children()}
            <Portals ends />
            <Show when=move || is_dark && game.read().outcome().is_none()>
                <Darkness game glide />
            </Show>
        </svg>
    }
}
