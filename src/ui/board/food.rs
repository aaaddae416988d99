use crate::{app::board::fixed_parts::FoodSprite, grid::Cell, shapes::place};
use leptos::{either::Either, prelude::*};

/// The foods on the board. `<For>` makes an element only for a new one, so only that one pops up.
#[component]
pub fn Food(
    #[prop(into)] cells: Signal<Vec<Cell>>,
    sprite: FoodSprite,
    /// The cells that each adds to the snake, where that is worth saying.
    growth: Option<u16>,
) -> impl IntoView {
    view! {
        <For each=move || cells.get() key=|cell| *cell let:cell>
            <g transform=place(cell)>
                <g class="pops-up">
                    <OneFood sprite=sprite.clone() />
                    {growth
                        .map(|cells| {
                            view! {
                                <text class="growth" y="24">
                                    {format!("+{cells}")}
                                </text>
                            }
                        })}
                </g>
            </g>
        </For>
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
