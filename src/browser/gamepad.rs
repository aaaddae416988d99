//! Turns polled gamepads into presses.

use crate::{app::input::gamepad::Press, grid::Direction};
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

/// By their numbers in the standard mapping.
const BUTTONS: [(u32, Press); 10] = [
    (0, Press::Accept),
    (1, Press::Back),
    (4, Press::Previous),
    (5, Press::Next),
    (8, Press::Menu),
    (9, Press::Start),
    (12, Press::Steer(Direction::Up)),
    (13, Press::Steer(Direction::Down)),
    (14, Press::Steer(Direction::Left)),
    (15, Press::Steer(Direction::Right)),
];
/// On a pad of unknown layout, those after these may be its D-pad.
const PLAIN_BUTTONS: u32 = 10;
const STICK_PUSHED: f64 = 0.55;
/// Lower than a push, so that a stick resting near the line doesn't chatter.
const STICK_RELEASED: f64 = 0.35;

/// What was held at the last poll, with the place of its pad among those connected.
#[derive(Default)]
pub struct Gamepads(Vec<(usize, Press)>);

impl Gamepads {
    /// The presses that have begun since the last poll.
    pub fn poll(&mut self) -> Vec<(usize, Press)> {
        let mut held = Vec::new();
        for (seat, pad) in connected().iter().enumerate() {
            let buttons = pad.buttons();
            // Any other pad has its buttons in places that we can't know, so each of them starts, pauses and presses.
            let is_standard = pad.mapping() == GamepadMappingType::Standard;
            let any_button = (0..buttons.length().min(PLAIN_BUTTONS)).map(|number| (number, Press::Accept));
            let layout: Vec<_> = if is_standard { BUTTONS.into() } else { any_button.collect() };
            for (number, press) in layout {
                let button = buttons.get(number);
                if button.is_object()
                    && button.unchecked_ref::<GamepadButton>().pressed()
                    && !held.contains(&(seat, press))
                {
                    held.push((seat, press));
                }
            }
            let was_held = |direction| self.0.contains(&(seat, Press::Steer(direction)));
            let pushed = stick(pad, was_held).map(|direction| (seat, Press::Steer(direction)));
            held.extend(pushed.filter(|pushed| !held.contains(pushed)));
        }
        let before = std::mem::replace(&mut self.0, held.clone());
        held.retain(|press| !before.contains(press));
        held
    }
}

pub fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots.iter().filter(|slot| slot.is_object()).map(JsCast::unchecked_into).collect()
}

fn stick(pad: &Gamepad, was_held: impl Fn(Direction) -> bool) -> Option<Direction> {
    let axes = pad.axes();
    let (x, y) = (axes.get(0).as_f64()?, axes.get(1).as_f64()?);
    let push = |direction: Direction| {
        let (dx, dy) = direction.offset();
        x * f64::from(dx)
            + y * f64::from(dy)
            + if was_held(direction) { STICK_PUSHED - STICK_RELEASED } else { 0.0 }
    };
    let furthest = Direction::ALL
        .into_iter()
        .reduce(|best, other| if push(other) > push(best) { other } else { best })?;
    (push(furthest) > STICK_PUSHED).then_some(furthest)
}
