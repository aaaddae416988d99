//! Keys, locks, boxes and the other pieces.

use super::{crowd::Crowd, falls::Falling, food::OneFood};
use crate::{
    app::board::{
        fixed_parts::FoodSprite,
        pieces::{Scene, Sprite},
        scatter::Scatter,
    },
    shapes::{degrees, place},
};
use leptos::prelude::*;

/// The pieces that lie still.
#[component]
pub fn Pieces(
    #[prop(into)] scene: Signal<Scene>,
    /// What a lock or a box may have inside.
    food: FoodSprite,
) -> impl IntoView {
    view! {
        <For each=move || scene.read().sprites() key=|sprite| *sprite let:sprite>
            <PiecesOfAKind scene sprite food=food.clone() />
        </For>
    }
}

#[component]
fn PiecesOfAKind(scene: Signal<Scene>, sprite: Sprite, food: FoodSprite) -> impl IntoView {
    let scatter = Memo::new(move |last: Option<&Scatter>| {
        let cells = scene.read().cells(sprite).cloned();
        cells.map(|cells| Scatter::of(cells, last.map_or(&[], |last| &last.listed))).unwrap_or_default()
    });
    let piece = StoredValue::new(move || view! { <OnePiece sprite food=food.clone() /> });

    view! {
        <For each=move || scatter.read().listed.clone() key=|cell| *cell let:cell>
            <g transform=place(cell)>
                <g class:pops-up=sprite.pops_up()>{piece.read_value()()}</g>
            </g>
        </For>
        <Crowd cells=Signal::derive(move || scatter.read().crowd.clone())>{piece.read_value()()}</Crowd>
    }
}

/// The patrols, and the boxes that are being pushed or are falling.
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
    let fall = move |index: usize| scene.read().movers.get(index).map(|mover| mover.fall).unwrap_or_default();
    let food = StoredValue::new(food);
    view! {
        <For each=sprites key=|key| *key let((index, sprite))>
            <g class="mover" transform=move || place(index)>
                <Falling fall=Signal::derive(move || fall(index))>
                    <OnePiece sprite food=food.get_value() />
                </Falling>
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
