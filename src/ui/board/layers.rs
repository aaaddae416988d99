//! A game's two layers. The ground is one of its own, so that a gliding snake never has it painted again.

use super::{
    crowd::{Crowd, Sheet},
    darkness::Darkness,
    falls::{Abyss, Falling},
    food::{Food, OneFood},
    ground::{Lawn, Portals, Walls},
    marks::{GhostsName, MarksOver, MarksUnder},
    pieces::{Movers, Pieces},
    snake::Snake,
};
use crate::{
    app::board::{fixed_parts::FixedParts, marks::Marks, model::Night},
    game,
    shapes::{WHOLE, place, view_box},
    ui::{hooks::use_glide, state::BoardSignals},
};
use leptos::prelude::*;

#[component]
pub fn GroundLayer(board: BoardSignals) -> impl IntoView {
    let FixedParts { size, has_bricks, has_gravity, food, growth, .. } = board.fixed;
    let bonus: Signal<Option<game::Bonus>> = board.bonus.into();
    let crowded = food.clone();

    view! {
        <svg class="ground" viewBox=view_box(size) aria-hidden="true">
            <Lawn size />
            {has_gravity.then(|| view! { <Abyss size /> })}
            <Walls cells=board.walls are_bricks=has_bricks />
            <Sheet cells=board.poisons>
                <use href="#poison" />
            </Sheet>
            <Pieces scene=board.scene food=food.clone() />
            <Food cells=board.foods sprite=food growth />
            <Crowd cells=board.crowded_foods>
                <OneFood sprite=crowded.clone() />
            </Crowd>
            <Show when=move || bonus.read().is_some()>
                <Bonus bonus />
            </Show>
        </svg>
    }
}

/// A star inside a ring that runs down with its time.
#[component]
fn Bonus(bonus: Signal<Option<game::Bonus>>) -> impl IntoView {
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

/// What moves, from the bottom up. Snakes go into portals, and darkness covers them.
#[component]
pub fn ActorsLayer(board: BoardSignals) -> impl IntoView {
    let FixedParts { size, portals, glides, food, costumes, ghost_costumes, .. } = board.fixed;
    let glide = if glides { use_glide(board.glide.into()) } else { WHOLE.into() };
    let marks: Signal<Marks> = board.marks.into();
    let night: Signal<Option<Night>> = board.night.into();
    let mut labels = Vec::new();
    for ((_, ends), costume) in board.ghosts.iter().zip(&ghost_costumes) {
        labels.extend(
            costume
                .label
                .clone()
                .map(|(place, name)| view! { <GhostsName ends=ends.clone() glide place name size /> }),
        );
    }
    let snakes = board.ghosts.into_iter().zip(ghost_costumes).chain(board.snakes.into_iter().zip(costumes));
    let snake = move |(index, ((snake, ends), costume))| {
        let falls = board.falls.clone();
        view! {
            <Falling fall=Signal::derive(move || {
                falls.read().as_slice().get::<usize>(index).copied().unwrap_or_default()
            })>
                <Snake snake ends costume glide />
            </Falling>
        }
    };

    view! {
        <svg class="actors" viewBox=view_box(size) aria-hidden="true">
            <Movers scene=board.scene.into() glide food=food.clone() />
            <MarksUnder marks food />
            {snakes.enumerate().map(snake).collect_view()}
            {labels}
            <MarksOver marks />
            <Portals ends=portals />
            <Show when=move || night.read().is_some()>
                <Darkness night glide />
            </Show>
        </svg>
    }
}
