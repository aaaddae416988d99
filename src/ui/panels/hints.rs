use leptos::prelude::*;

use crate::{
    browser::keyboard::key_cap,
    grid::Direction,
    play::Status,
    store::{Binding, Settings},
    ui::{
        flow::{Edition, Fresh},
        state::{Device, State},
        words::{self as w, Text},
    },
};

/// What to press now, on the device in hand.
#[component]
pub fn Hints() -> impl IntoView {
    let state = State::get();
    let situation = move || {
        let session = state.session.glance();
        let status = if let Status::Countdown(_) = session.status { Status::Running } else { session.status };
        (status, session.players())
    };
    let moment = Edition::from(move || (situation(), state.device.get()));
    let redraw = Edition::of_writes(move || {
        moment.follow();
        state.settings.track();
    });
    let hint = |(key, does): (String, Text)| {
        view! { <span>{(!key.is_empty()).then(|| view! { <kbd>{key}</kbd> })} " " {does.get()}</span> }
            .into_any()
    };
    view! {
        <Fresh key=redraw>
            <p class="hints">
                {(situation().0 == Status::Paused).then(|| view! { <b>{w::PAUSED.get()}</b> })}
                {hints(state.device.get(), &state.settings.read(), situation()).into_iter().map(hint).collect_view()}
            </p>
        </Fresh>
    }
}

fn hints(device: Device, settings: &Settings, (status, players): (Status, usize)) -> Vec<(String, Text)> {
    let caps = |wanted: &dyn Fn(Binding) -> bool| {
        let keys = Binding::ALL.into_iter().zip(&settings.keys).filter(|&(binding, _)| wanted(binding));
        keys.map(|(_, key)| key_cap(key)).collect::<Vec<_>>().join(" ")
    };
    let is_used = |way: Direction| !settings.two_buttons || matches!(way, Direction::Left | Direction::Right);
    let steering = |player| {
        caps(&|binding| matches!(binding, Binding::Steer(whose, way) if whose == player && is_used(way)))
    };
    let said = |text| vec![(String::new(), text)];
    let (space, again) =
        (w::SPACE.get().to_owned(), (caps(&|binding| binding == Binding::Restart), w::HINT_AGAIN));
    match (device, status) {
        (Device::Touch, Status::Ready) if players > 1 => said(w::SWIPE_HALVES),
        (Device::Touch, Status::Ready) if settings.two_buttons => said(w::TAP_SIDES),
        (Device::Touch, Status::Ready) => said(w::SWIPE_TO_START),
        (Device::Touch, Status::Paused) => said(w::TAP_TO_RESUME),
        (Device::Touch, _) => Vec::new(),
        (Device::Gamepad, Status::Paused) => {
            vec![("A".into(), w::HINT_RESUME), ("LB RB".into(), w::HINT_MENUS)]
        }
        (Device::Gamepad, Status::Ended) => {
            vec![("A".into(), w::HINT_AGAIN), ("LB RB".into(), w::HINT_MENUS)]
        }
        (Device::Gamepad, _) => vec![(w::D_PAD.get().into(), w::HINT_STEER), ("Start".into(), w::HINT_PAUSE)],
        (Device::Keyboard, Status::Paused) => vec![(space, w::HINT_RESUME), again],
        (Device::Keyboard, Status::Ended) => vec![(space, w::HINT_AGAIN)],
        (Device::Keyboard, _) if players > 1 => {
            vec![(steering(0), w::PLAYER_ONE), (steering(1), w::PLAYER_TWO)]
        }
        (Device::Keyboard, Status::Ready) => vec![(steering(1), w::HINT_OR), (steering(0), w::HINT_START)],
        (Device::Keyboard, _) => vec![(steering(1), w::HINT_STEER), (space, w::HINT_PAUSE), again],
    }
}
