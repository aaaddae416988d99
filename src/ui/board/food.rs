use leptos::{either::Either, prelude::*};

use super::ground::Sheet;
use crate::{grid::CellSet, shapes::place};

/// Up to this many foods each pop up on their own. More are drawn as one sheet.
const MOST_SINGLE_FOODS: usize = 40;

/// What one food looks like.
#[derive(Clone, PartialEq)]
pub enum FoodSprite {
    /// One of `assets/sprites.svg`.
    Drawn(&'static str),
    /// The address of the player's own picture.
    Picture(String),
}

/// Every food on the board.
#[component]
pub fn Food(#[prop(into)] cells: Signal<CellSet>, sprite: FoodSprite) -> impl IntoView {
    let sprite = StoredValue::new(sprite);
    let as_sheet = move || {
        view! {
            <Sheet cells>
                <OneFood sprite=sprite.get_value() />
            </Sheet>
        }
    };
    view! {
        <Show when=move || { cells.read().len() <= MOST_SINGLE_FOODS } fallback=as_sheet>
            // A food is keyed by its cell, so only a new one is drawn, and only it pops up.
            <For
                each=move || { cells.read().iter().take(MOST_SINGLE_FOODS).collect::<Vec<_>>() }
                key=|cell| *cell
                let:cell
            >
                <g transform=place(cell)>
                    <g class="food">
                        <OneFood sprite=sprite.get_value() />
                    </g>
                </g>
            </For>
        </Show>
    }
}

/// A food, centred on the origin.
#[component]
pub fn OneFood(sprite: FoodSprite) -> impl IntoView {
    match sprite {
        FoodSprite::Drawn(id) => Either::Left(view! { <use href=id /> }),
        FoodSprite::Picture(url) => {
            Either::Right(view! { <image href=url x="-46" y="-46" width="92" height="92" /> })
        }
    }
}
