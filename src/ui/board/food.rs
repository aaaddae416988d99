use leptos::{either::Either, prelude::*};

use super::ground::Scatter;
use crate::grid::CellSet;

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
    view! {
        <Scatter cells pops_up=true>
            <OneFood sprite=sprite.clone() />
        </Scatter>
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
