use std::{cell::RefCell, rc::Rc};

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::{
    browser::{listen as listen_to, page},
    grid::Direction,
    play::{Action, Status, Swipe},
    ui::state::{Device, State},
};

struct Finger {
    id: i32,
    /// With two players each has a half of the screen, and a finger stays its first half's.
    is_on_right: bool,
    swipe: Swipe,
}

type Handler = fn(State, &mut Vec<Finger>, &PointerEvent);

pub fn listen(state: State) {
    let fingers = Rc::new(RefCell::new(Vec::new()));
    let handlers: [(&str, Handler); 4] = [
        ("pointerdown", land),
        ("pointermove", |state, fingers, event| slide(state, fingers, event)),
        ("pointerup", lift),
        ("pointercancel", |_, fingers, event| fingers.retain(|finger| finger.id != event.pointer_id())),
    ];
    for (name, handler) in handlers {
        let fingers = Rc::clone(&fingers);
        listen_to(
            &window(),
            name,
            Box::new(move |event| handler(state, &mut fingers.borrow_mut(), event.unchecked_ref())),
        );
    }
}

fn land(state: State, fingers: &mut Vec<Finger>, event: &PointerEvent) {
    if event.pointer_type() != "mouse" {
        state.notice_device(Device::Touch);
    }
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let is_on_control =
        target.is_some_and(|target| matches!(target.closest("button, a, input, .result"), Ok(Some(_))));
    fingers.retain(|finger| finger.id != event.pointer_id());
    if state.is_game_in_front() && !is_on_control && event.button() == 0 {
        let is_on_right = event.client_x() * 2 > page::window_size().0 as i32;
        let is_playing_alone = {
            let session = state.session.read_untracked();
            session.status == Status::Running && session.players() == 1 && !session.is_watching()
        };
        // With two buttons, each half of the screen is one, and it works as the finger lands.
        if is_playing_alone && state.settings.read_untracked().two_buttons {
            return state.steer(0, if is_on_right { Direction::Right } else { Direction::Left });
        }
        fingers.push(Finger {
            id: event.pointer_id(),
            is_on_right,
            swipe: Swipe::new((event.client_x(), event.client_y())),
        });
    }
}

fn slide(state: State, fingers: &mut [Finger], event: &PointerEvent) {
    if let Some(finger) = fingers.iter_mut().find(|finger| finger.id == event.pointer_id())
        && let Some(direction) = finger.swipe.move_to((event.client_x(), event.client_y()))
        && state.is_game_in_front()
    {
        state.dispatch(Action::Steer(finger.is_on_right.into(), direction));
    }
}

fn lift(state: State, fingers: &mut Vec<Finger>, event: &PointerEvent) {
    let Some(index) = fingers.iter().position(|finger| finger.id == event.pointer_id()) else { return };
    let finger = fingers.swap_remove(index);
    // A click on the page is how a mouse gives it the focus, so only a finger's tap counts.
    if !finger.swipe.is_tap() || event.pointer_type() == "mouse" || !state.is_game_in_front() {
        return;
    }
    let status = state.session.read_untracked().status;
    if matches!(status, Status::Ready | Status::Paused) {
        state.dispatch(Action::Confirm);
    }
}
