//! Keys, locks, boxes and the other pieces.

use leptos::prelude::*;

use super::{
    food::{FoodSprite, OneFood},
    ground::Scatter,
};
use crate::{
    app::view::pieces::{Scene, Sprite},
    grid::{CellSet, Size},
    shapes::degrees,
};

/// The pieces that lie still.
#[component]
pub fn Pieces(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] size: Signal<Size>,
    /// What a lock or a box may have inside.
    food: FoodSprite,
) -> impl IntoView {
    let food = StoredValue::new(food);
    let scatter = move |sprite: Sprite| {
        let cells = Memo::new(move |_| {
            scene.read().cells(sprite).cloned().unwrap_or_else(|| CellSet::new(size.get()))
        });
        view! {
            <Scatter cells pops_up=sprite.pops_up()>
                <OnePiece sprite food=food.get_value() />
            </Scatter>
        }
    };
    view! { <For each=move || scene.read().sprites() key=|sprite| *sprite children=scatter /> }
}

/// The patrols, and the boxes that are being pushed.
#[component]
pub fn Movers(
    scene: Signal<Scene>,
    /// How far they have glided into their cells.
    glide: Signal<u32>,
    /// What a box may have inside.
    food: FoodSprite,
) -> impl IntoView {
    let sprites = move || Vec::from_iter(scene.read().movers.iter().map(|mover| mover.sprite).enumerate());
    let place = move |index: usize| Some(scene.read().movers.get(index)?.at(glide.get()).translation());
    view! {
        <For each=sprites key=|key| *key let((index, sprite))>
            <g class="mover" transform=move || place(index)>
                <OnePiece sprite food=food.clone() />
            </g>
        </For>
    }
}

/// A piece, centred on the origin.
#[component]
fn OnePiece(sprite: Sprite, food: FoodSprite) -> impl IntoView {
    view! {
        {sprite.holds_food.then(|| view! { <OneFood sprite=food /> })}
        <use href=sprite.href transform=format!("rotate({})", degrees(sprite.facing)) />
    }
}
