use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent};

use super::listen::listen;
use crate::{
    app::view::hints::Device,
    browser::{clock::steady_ms, page},
    grid::Swerve,
    play::{Action, Status, Swipe},
    ui::context::{use_controls, use_navigation, use_session, use_settings},
};

struct Finger {
    id: i32,
    /// Two players each have a half of the screen, and a finger stays its first half's.
    seat: usize,
    is_on_control: bool,
    swipe: Swipe,
}

/// Turns swipes and taps into actions.
pub fn use_swipe() {
    let (session, navigation, controls, settings) =
        (use_session(), use_navigation(), use_controls(), use_settings());
    let fingers = StoredValue::new(Vec::<Finger>::new());
    // Whether the last press was meant for the snake, and so must not press the button under it.
    let was_for_game = StoredValue::new(false);

    listen(ev::pointerdown, move |event| {
        let is_mouse = event.pointer_type() == "mouse";
        if !is_mouse {
            controls.note_device(Device::Touch);
        }
        let (has_two_buttons, shows_pad) =
            settings.with(|settings| (settings.two_buttons, settings.shows_pad));
        let steers_by_pressing = !is_mouse || has_two_buttons || shows_pad;
        let is_late_turn = steers_by_pressing && session.with(|session| session.has_just_ended(steady_ms()));
        was_for_game.set_value(is_late_turn && is_within(&event, ".result"));

        fingers.write_value().retain(|finger| finger.id != event.pointer_id());
        if !navigation.is_game_in_front() || event.button() != 0 || is_within(&event, "input, .pad") {
            return;
        }
        let is_on_control = is_within(&event, "button, a, .result, .notice");
        let is_on_right = event.client_x() * 2 > page::window_size().0 as i32;
        let is_playing_alone = session.with(|session| {
            session.status == Status::Running && session.players() == 1 && !session.is_watching()
        });
        // With two buttons, each half of the screen is one, and it works as the finger lands.
        if has_two_buttons && is_playing_alone && !is_on_control {
            return session
                .dispatch(Action::Swerve(0, if is_on_right { Swerve::Right } else { Swerve::Left }));
        }
        if !(is_mouse && is_on_control) {
            let swipe = Swipe::new(position(&event));
            fingers.write_value().push(Finger {
                id: event.pointer_id(),
                seat: is_on_right.into(),
                is_on_control,
                swipe,
            });
        }
    });

    listen(ev::pointermove, move |event| {
        let turn = fingers
            .write_value()
            .iter_mut()
            .find(|finger| finger.id == event.pointer_id())
            .and_then(|finger| Some(Action::Steer(finger.seat, finger.swipe.move_to(position(&event))?)));
        if let Some(turn) = turn.filter(|_| navigation.is_game_in_front()) {
            was_for_game.set_value(true);
            session.dispatch(turn);
        }
    });

    listen(ev::pointerup, move |event| {
        let lifted = fingers.write_value().extract_if(.., |finger| finger.id == event.pointer_id()).next();
        // A click on the page is how a mouse gives it the focus, so only a finger's tap counts.
        let is_tap = lifted.is_some_and(|finger| finger.swipe.is_tap() && !finger.is_on_control)
            && event.pointer_type() != "mouse";
        let is_waiting = session.with(|session| matches!(session.status, Status::Ready | Status::Paused));
        if is_tap && is_waiting && navigation.is_game_in_front() {
            session.dispatch(Action::Confirm);
        }
    });

    listen(ev::pointercancel, move |event| {
        fingers.write_value().retain(|finger| finger.id != event.pointer_id())
    });

    listen(ev::click, move |event| {
        // A click without a count comes from a key or a screen reader.
        if was_for_game.get_value() && event.detail() > 0 {
            event.prevent_default();
            event.stop_propagation();
        }
    });
}

fn position(event: &MouseEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

fn is_within(event: &Event, selector: &str) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))))
}
