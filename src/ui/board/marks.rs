//! What is drawn over the board in play, without being on it.

use leptos::prelude::*;

use super::food::{FoodSprite, OneFood};
use crate::{
    app::view::{
        board::{self, Meal},
        pieces,
    },
    grid::Cell,
    play::Status,
    shapes::{Point, dots, place},
    ui::context::{t, use_session},
    words::Phrase,
};

/// Dots along the way that the pilot means to go.
#[component]
pub fn PlannedPath() -> impl IntoView {
    let plan = use_session().select(board::plan);
    view! { <path class="plan" d=move || dots(plan.get().into_iter().map(Point::centre)) /> }
}

/// The last meals. Each plays its animation once, and is unseen from then on.
#[component]
pub fn Meals(food: FoodSprite) -> impl IntoView {
    let session = use_session();
    let meals = Memo::new(move |last: Option<&Vec<Meal>>| {
        session.with(board::meals).or(last.cloned()).unwrap_or_default()
    });
    view! {
        <For each=move || meals.get() key=|meal| *meal let:meal>
            <Crunch meal food=food.clone() />
        </For>
    }
}

#[component]
fn Crunch(meal: Meal, food: FoodSprite) -> impl IntoView {
    view! {
        <g class="meal" transform=place(meal.cell)>
            <circle class="ripple" r="90" />
            <use class="crumbs" href="#crumbs" />
            {meal
                .lingers
                .then(|| {
                    view! {
                        <g class="morsel">
                            <OneFood sprite=food />
                        </g>
                    }
                })}
            {(meal.bonus_points > 0)
                .then(|| {
                    view! {
                        <text class="points" y="-60">
                            "+"
                            {meal.bonus_points}
                        </text>
                    }
                })}
            {meal.beats_best.then(|| view! { <use class="crown" href="#crown" /> })}
        </g>
    }
}

/// The keys and locks that the last step took. Each shrinks away as the head arrives.
#[component]
pub fn SpentPieces() -> impl IntoView {
    let spent = use_session().select(pieces::spent);
    let shrinking = |(cell, sprite): (Cell, pieces::Sprite)| {
        view! {
            <g transform=place(cell)>
                <use class="morsel" href=sprite.href />
            </g>
        }
    };
    move || spent.get().into_iter().map(shrinking).collect_view()
}

/// Says whose each snake is, before a game with several.
#[component]
pub fn Tags() -> impl IntoView {
    let tags = use_session().select(board::tags);
    let tag = |(index, place, name): (usize, Point, Phrase)| {
        view! {
            <g class=format!("tag snake-{index}") transform=place.translation()>
                <rect x="-90" y="-36" width="180" height="72" rx="36" />
                <text>{t(name)}</text>
            </g>
        }
    };
    move || tags.get().into_iter().map(tag).collect_view()
}

#[component]
pub fn Countdown() -> impl IntoView {
    let session = use_session();
    let beats =
        move || if let Status::Countdown(beats) = session.phase().status { Some(beats) } else { None };
    view! {
        <For each=beats key=|beats| *beats let:beats>
            <p class="countdown" aria-hidden="true">
                {beats}
            </p>
        </For>
    }
}
