use leptos::prelude::*;

use crate::{
    browser::keyboard::key_cap,
    play::Status,
    store::Settings,
    ui::{
        state::{Device, State},
        widgets::{Fresh, edition},
        words::{self as w, Text},
    },
};

/// What to press now, on the device in hand.
#[component]
pub fn Hints() -> impl IntoView {
    let state = State::get();
    let situation = move || {
        let session = state.session.read();
        let status = if let Status::Countdown(_) = session.status { Status::Running } else { session.status };
        (status, session.players())
    };
    let situation_key = Memo::new(move |_| {
        let (status, players) = situation();
        [Status::Ready, Status::Running, Status::Paused].iter().take_while(|&&other| other != status).count()
            as u32
            * 4
            + players as u32
    });
    let redraw = edition(move || {
        situation_key.get();
        state.device.track();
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
    let caps = |from: usize, to: usize| {
        let steers = |index: &usize| !settings.two_buttons || to - from == 1 || index % 2 == 1;
        (from..to).filter(steers).map(|index| key_cap(&settings.keys[index])).collect::<Vec<_>>().join(" ")
    };
    let said = |text| vec![(String::new(), text)];
    let (space, again) = (w::SPACE.get().to_owned(), (caps(9, 10), w::HINT_AGAIN));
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
            vec![(caps(0, 4), w::PLAYER_ONE), (caps(4, 8), w::PLAYER_TWO)]
        }
        (Device::Keyboard, Status::Ready) => vec![(caps(4, 8), w::HINT_OR), (caps(0, 4), w::HINT_START)],
        (Device::Keyboard, _) => vec![(caps(4, 8), w::HINT_STEER), (space, w::HINT_PAUSE), again],
    }
}
