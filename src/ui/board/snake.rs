use super::head::{CarriedKeys, Head};
use crate::{
    app::board::snake::{Costume, SnakeModel},
    shapes::{Ends, Pose},
};
use leptos::prelude::*;

/// One snake. Its `data-` attributes are a part of the page's interface.
#[component]
pub fn Snake(
    #[prop(into)] snake: Signal<SnakeModel>,
    /// The head and the tail, which move with every step.
    #[prop(into)]
    ends: Signal<Ends>,
    costume: Costume,
    /// How far it has glided into the cells of its last step, in hundredths.
    glide: Signal<u32>,
) -> impl IntoView {
    let outline = Memo::new(move |_| Pose::new(&ends.read(), glide.get()).outline(costume.is_square));
    let end_paths = Signal::derive(move || outline.read().body.clone());
    let end_markings = Signal::derive(move || outline.read().markings.clone());
    // A player's own picture doesn't turn with the head.
    let is_upright = costume.picture.is_some();

    view! {
        <g
            class=costume.classes()
            data-head=move || ends.read().head().to_string()
            data-heading=move || snake.read().heading.to_string()
            data-length=move || snake.read().length
            data-score=move || snake.read().score
            data-alive=move || snake.read().is_alive.to_string()
            data-keys=move || snake.read().keys
        >
            <g class="shade">
                <Body snake end_paths />
            </g>
            <g class="skin">
                <Body snake end_paths />
            </g>
            <g class="markings" stroke-dashoffset=move || outline.read().markings_offset>
                <Body snake end_paths=end_markings />
            </g>
            // The keys that it has picked up, for opening locks.
            <Show when=move || { snake.read().keys > 0 }>
                <CarriedKeys snake ends glide />
            </Show>
            <g transform=move || outline.read().head_transform(is_upright)>
                <Head costume=costume.clone() face=Signal::derive(move || snake.read().face) />
            </g>
        </g>
    }
}

/// The middle is drawn once, in pieces, and only the two ends move. So a frame costs the same at any length.
#[component]
fn Body(snake: Signal<SnakeModel>, end_paths: Signal<[String; 2]>) -> impl IntoView {
    view! {
        <For each=move || snake.read().middle.pieces() key=|(key, _)| *key let((_, path))>
            <path d=path />
        </For>
        <path class="ends" d=move || end_paths.get()[0].clone() />
        <path class="ends" d=move || end_paths.get()[1].clone() />
    }
}
