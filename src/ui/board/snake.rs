use super::head::{CarriedKeys, Head};
use crate::{
    app::board::snake::{Costume, SnakeModel},
    shapes::Middle,
};
use leptos::prelude::*;

/// One snake. Its `data-` attributes are a part of the page's interface.
#[component]
pub fn Snake(
    #[prop(into)] snake: Signal<SnakeModel>,
    costume: Costume,
    /// How far it has glided into the cells of its last step, in hundredths.
    glide: Signal<u32>,
) -> impl IntoView {
    let outline = Memo::new(move |_| snake.read().outline(glide.get(), costume.is_square));
    let body = Signal::derive(move || outline.read().body.clone());
    let markings = Signal::derive(move || outline.read().markings.clone());
    let middle = Memo::new(move |_| snake.read().middle.clone());
    let face = Memo::new(move |_| snake.read().face);
    let is_upright = costume.picture.is_some();

    view! {
        <g
            class=costume.classes()
            data-head=move || snake.read().head.to_string()
            data-heading=move || snake.read().heading.to_string()
            data-length=move || snake.read().length
            data-score=move || snake.read().score
            data-alive=move || snake.read().is_alive.to_string()
            data-keys=move || snake.read().keys
        >
            <g class="shade">
                <Body middle ends=body />
            </g>
            <g class="skin">
                <Body middle ends=body />
            </g>
            <g class="markings" stroke-dashoffset=move || outline.read().markings_offset>
                <Body middle ends=markings />
            </g>
            <Show when=move || { snake.read().keys > 0 }>
                <CarriedKeys snake glide />
            </Show>
            <g transform=move || outline.read().head_transform(is_upright)>
                <Head costume=costume.clone() face />
            </g>
        </g>
    }
}

/// The middle is drawn once, in pieces, and only the two ends move. So a frame costs the same at any length.
#[component]
fn Body(middle: Memo<Middle>, ends: Signal<[String; 2]>) -> impl IntoView {
    view! {
        <For each=move || middle.read().pieces() key=|(key, _)| *key let((_, path))>
            <path d=path />
        </For>
        <path class="ends" d=move || ends.get()[0].clone() />
        <path class="ends" d=move || ends.get()[1].clone() />
    }
}
