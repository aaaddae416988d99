use leptos::prelude::*;

use super::head::Head;
use crate::{
    app::view::board::Face,
    game,
    shapes::{Outline, Pose, WHOLE, pieces},
    store::Outfit,
};

/// One snake. Its `data-` attributes are a part of the page's interface.
#[component]
pub fn Snake(
    #[prop(into)] snake: Signal<game::Snake>,
    /// Its place among the game's snakes, which decides its colours and its crest.
    index: usize,
    /// How far it has glided into its cells, out of [`WHOLE`].
    #[prop(into, default = WHOLE.into())]
    glide: Signal<u32>,
    #[prop(into, default = Face::CALM.into())] face: Signal<Face>,
    #[prop(optional, into)] outfit: Signal<Outfit>,
    /// Draws it in blocks.
    is_square: bool,
    /// A ghost touches nothing, and isn't one of the page's snakes.
    #[prop(optional)]
    is_ghost: bool,
    /// The address of a picture for its head.
    #[prop(optional_no_strip)]
    picture: Option<String>,
) -> impl IntoView {
    // Only the two ends are traced again in each frame, so a frame costs the same at any length.
    let outline = Memo::new(move |_| Pose::new(&snake.read(), glide.get()).outline(is_square));
    // A flip numbers the cells anew, so it makes new pieces.
    let pieces = Memo::new(move |_| snake.with(|snake| (snake.flips(), pieces(snake))));
    let piece_keys = move || {
        pieces.with(|(flips, numbers)| numbers.clone().map(|number| (*flips, number)).collect::<Vec<_>>())
    };
    // One coat of paint: the pieces in the middle, each drawn once, and the two ends.
    let coat = move |ends: fn(&Outline) -> &[String; 2]| {
        view! {
            <For each=piece_keys key=|key| *key let((_, number))>
                <path d=Pose::new(&snake.read_untracked(), WHOLE).piece(number) />
            </For>
            <path class="ends" d=move || ends(&outline.read())[0].clone() />
            <path class="ends" d=move || ends(&outline.read())[1].clone() />
        }
    };
    let placed = move |Outline { head_position, head_angle, .. }: &Outline, is_upright: bool| {
        format!("{head_position} rotate({})", if is_upright { 0 } else { *head_angle })
    };
    let is_upright = picture.is_some();
    let keys = Memo::new(move |_| snake.read().keys());

    view! {
        <g
            class=format!("snake-{index}")
            class:snake=!is_ghost
            class:ghost=is_ghost
            class:round=!is_square
            class:square=is_square
            data-head=move || snake.read().head().to_string()
            data-heading=move || snake.read().heading().to_string()
            data-length=move || snake.read().length()
            data-score=move || snake.read().score()
            data-alive=move || snake.read().is_alive().to_string()
            data-keys=keys
        >
            <g class="shade">{coat(|outline| &outline.body)}</g>
            <g class="skin">{coat(|outline| &outline.body)}</g>
            <g class="markings" stroke-dashoffset=move || outline.read().markings_offset>
                {coat(|outline| &outline.markings)}
            </g>
            <Show when=move || { keys.get() > 0 }>
                <g
                    class="carried"
                    transform=move || Pose::new(&snake.read(), glide.get()).neck().translation()
                >
                    <use href="#key" />
                    <text x="26" y="42">
                        {move || Some(keys.get()).filter(|&keys| keys > 1)}
                    </text>
                </g>
            </Show>
            <g transform=move || placed(&outline.read(), is_upright)>
                <Head index face outfit is_square picture />
            </g>
        </g>
    }
}
