use leptos::prelude::*;

use crate::{
    app::keys,
    grid::Direction,
    ui::{
        context::{t, use_session, use_settings},
        widgets::{Glyph, Icon},
    },
};

/// An on-screen pad for each of the players that a screen has room for.
#[component]
pub fn Pads() -> impl IntoView {
    let session = use_session();
    let players = Memo::new(move |_| session.phase().players.min(keys::USUAL_SEATS));
    let pad = |seat: usize| {
        view! { <div class="pad">{Direction::ALL.map(|direction| view! { <PadButton seat direction /> })}</div> }
    };
    view! { <div class="pads">{move || (0..players.get()).map(pad).collect_view()}</div> }
}

#[component]
fn PadButton(seat: usize, direction: Direction) -> impl IntoView {
    let (session, settings) = (use_session(), use_settings());
    let steer = move || {
        session.dispatch(
            settings.with(|settings| session.with(|session| keys::steer(seat, direction, settings, session))),
        );
    };
    // A finger steers as it lands. The click is for keyboards and screen readers, which have no landing.
    view! {
        <button
            class=direction.to_string()
            aria-label=t(direction)
            on:pointerdown=move |_| steer()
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
