use leptos::prelude::*;
use web_sys::PointerEvent;

use crate::{
    grid::Direction,
    ui::{icons, state::State, widgets::Icon, words as w},
};

/// An on-screen pad for each player.
#[component]
pub fn Pads() -> impl IntoView {
    let state = State::get();
    let key = move |player: usize, direction: Direction| {
        let icon = [icons::UP, icons::RIGHT, icons::DOWN, icons::LEFT][direction as usize];
        // A finger steers as it lands. The click is for keyboards and screen readers, which have no landing.
        view! {
            <button
                class=direction.to_string()
                aria-label=w::direction(direction)
                on:pointerdown=move |_: PointerEvent| state.steer(player, direction)
                on:click=move |click| if click.detail() == 0 { state.steer(player, direction) }
            >
                <Icon path=icon />
            </button>
        }
        .into_any()
    };
    let pad = move |player| {
        view! { <div class="pad">{Direction::ALL.into_iter().map(|direction| key(player, direction)).collect_view()}</div> }.into_any()
    };
    view! { <div class="pads">{(0..state.session.glance().players()).map(pad).collect_view()}</div> }
}
