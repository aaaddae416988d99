//! What is drawn on the board in play, without being a part of the game.

use super::ending::Crown;
use super::{crowd::Crowd, food::OneFood};
use crate::{
    app::board::{
        fixed_parts::FoodSprite,
        marks::{Marks, Meal},
        pieces::Sprite,
    },
    formats::Name,
    grid::Size,
    shapes::{Ends, Point, Pose, degrees, dots, place},
    ui::state::{t, tr},
};
use leptos::prelude::*;

#[component]
pub fn MarksUnder(marks: Signal<Marks>, food: FoodSprite) -> impl IntoView {
    view! {
        <path class="plan" d=move || dots(marks.read().plan.iter().copied().map(Point::centre)) />
        <For each=move || marks.read().meals.clone() key=|meal| *meal let:meal>
            <Crunch meal food=food.clone() />
        </For>
        <For each=move || marks.read().spent.clone() key=|(cell, _)| *cell let((cell, sprite))>
            <g transform=place(cell)>
                <use class="morsel" href=sprite.href />
            </g>
        </For>
        <g class="ghost-boxes">
            <Crowd cells=Signal::derive(move || marks.read().ghost_boxes.clone())>
                <use href=Sprite::BOX.href />
            </Crowd>
        </g>
    }
}

#[component]
fn Tag(seat: usize, place: Point, name: String) -> impl IntoView {
    let letters: usize = name.chars().map(|letter| if letter.len_utf8() > 2 { 2 } else { 1 }).sum();
    let half = (30 + 15 * letters as i32).max(90);
    view! {
        <g class=format!("tag snake-{seat}") transform=place.translation()>
            <rect x=-half y="-36" width=2 * half height="72" rx="36" />
            <text>{name}</text>
        </g>
    }
}

#[component]
pub fn MarksOver(marks: Signal<Marks>) -> impl IntoView {
    view! {
        <For
            each=move || marks.read().tags.clone()
            key=|&(seat, place, _)| (seat, place)
            let((seat, place, name))
        >
            <Tag seat place name=tr(name) />
        </For>
        <For each=move || marks.read().hint key=|(cell, _)| *cell let((cell, way))>
            <g
                class="hint"
                data-way=way.to_string()
                transform=format!("{} rotate({})", place(cell), degrees(way))
            >
                <path class="inked fill-star" d="M-34-13H0v-22L38 0 0 35V13h-34z" />
            </g>
        </For>
    }
}

/// It follows the ghost's head. Ghosts start on one cell, so each has its own `place` beside that.
#[component]
pub fn GhostsName(
    #[prop(into)] ends: Signal<Ends>,
    glide: Signal<u32>,
    place: usize,
    name: Name,
    size: Size,
) -> impl IntoView {
    let (letters, text) = (name.to_string().chars().count(), t(name));
    let spot = move || Pose::new(&ends.read(), glide.get()).label(place, letters, size).translation();
    view! {
        <text class="ghosts-name" translate="no" transform=spot>
            {text}
        </text>
    }
}

/// A meal plays its animation once, and is unseen from then on.
#[component]
fn Crunch(meal: Meal, food: FoodSprite) -> impl IntoView {
    let morsel = view! {
        <g class="morsel">
            <OneFood sprite=food />
        </g>
    };
    let points = view! {
        <text class="points" y="-60">
            {format!("+{}", meal.bonus_points)}
        </text>
    };
    view! {
        <g class="meal" transform=place(meal.cell)>
            <circle class="ripple" r="90" />
            <use class="crumbs" href="#crumbs" />
            {meal.lingers.then_some(morsel)}
            {(meal.bonus_points > 0).then_some(points)}
            {meal.beats_best.then(|| view! { <Crown row=meal.cell.y /> })}
        </g>
    }
}
