use crate::{
    app::{
        input::{fingers::Hold, touch::Touch},
        play::screen::PlayModel,
    },
    grid::Direction,
    ui::{
        state::{t, use_page},
        widgets::{Glyph, Icon},
    },
};
use leptos::prelude::*;

/// An on-screen pad for each of the players that a screen has room for.
#[component]
pub fn Pads(model: Memo<PlayModel>) -> impl IntoView {
    view! {
        <div class="pads">
            <For each=move || 0..model.read().pads key=|seat| *seat let:seat>
                <div class="pad">
                    {Direction::ALL.map(|direction| view! { <PadButton seat direction /> })}
                </div>
            </For>
        </div>
    }
}

#[component]
fn PadButton(seat: usize, direction: Direction) -> impl IntoView {
    let page = use_page();
    let steer = move || page.send(Touch::Pad(seat, direction));
    // A finger steers as it lands. The click is for keyboards and screen readers, which have no landing.
    view! {
        <button
            class=direction.to_string()
            aria-label=t(direction)
            on:pointerdown=move |_| {
                steer();
                page.send(Hold::Pad(direction));
            }
            on:click=move |click| {
                if click.detail() == 0 {
                    steer();
                }
            }
        >
            <Icon glyph=[Glyph::Up, Glyph::Right, Glyph::Down, Glyph::Left][direction as usize] />
        </button>
    }
}
