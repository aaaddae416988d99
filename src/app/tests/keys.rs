//! Which key does what, on any keyboard.

use super::tab::{CLASSIC, Tab};
use crate::{
    app::{
        input::{
            hints::{Controls, Device, Hint, Moment},
            keys::{KeyMap, Layout, bind, steer},
        },
        menu::help,
    },
    grid::{
        Direction::{Down, Left, Up},
        Swerve,
    },
    session::Action,
    store::{Binding, Settings},
};

const AZERTY: &str = "KeyQ a KeyW z KeyA q KeyZ w";
const DVORAK: &str = "KeyW , KeyS o KeyD e KeyR p KeyP l KeyO r";
const COLEMAK: &str = "KeyS r KeyD s KeyR p KeyP ;";
const RUSSIAN: &str = "KeyW ц KeyA ф KeyS ы KeyD в KeyP з KeyR к";

#[derive(Default)]
struct Keyboard {
    settings: Settings,
    layout: Layout,
}

impl Keyboard {
    /// From places, each followed by what it types.
    fn of(signs: &str) -> Self {
        let mut keyboard = Self::default();
        for pair in Vec::from_iter(signs.split_whitespace()).chunks(2) {
            keyboard.layout.learn(pair[0], pair[1]);
        }
        keyboard
    }

    fn map(&self) -> KeyMap {
        KeyMap::new(&self.settings, &self.layout)
    }

    fn press(&self, code: &str, typed: &str) -> Option<Action> {
        self.map().action(&self.layout.place_of(code, typed), false)
    }

    fn bind(&mut self, binding: Binding, place: &str) {
        bind(&mut self.settings, &self.layout, binding, place);
    }

    fn sign(&self, binding: Binding) -> Option<String> {
        self.map().sign(binding).map(|sign| sign.english())
    }
}

fn printed(hints: Vec<Hint>) -> Vec<String> {
    hints.iter().map(|hint| format!("{} {}", hint.keys.english(), hint.does.english())).collect()
}

#[test]
fn steering_goes_by_a_keys_place_and_the_rest_by_its_letter() {
    for (signs, code, typed, action) in [
        (AZERTY, "KeyW", "z", Some(Action::Steer(0, Up))),
        (AZERTY, "KeyZ", "w", None),
        (DVORAK, "KeyR", "p", Some(Action::TogglePause)),
        (DVORAK, "KeyO", "r", Some(Action::Restart)),
        (DVORAK, "KeyP", "l", None),
        ("KeyP p KeyR r KeyR p", "KeyR", "p", Some(Action::TogglePause)),
        (COLEMAK, "KeyS", "r", Some(Action::Steer(0, Down))),
        (RUSSIAN, "KeyP", "з", Some(Action::TogglePause)),
        ("", "ArrowLeft", "ArrowLeft", Some(Action::Steer(1, Left))),
        ("", "NumpadEnter", "Enter", Some(Action::Confirm)),
        ("", "ShiftLeft", "Shift", None),
    ] {
        assert_eq!(Keyboard::of(signs).press(code, typed), action, "{code} on {signs}");
    }
}

#[test]
fn a_key_with_an_empty_code_goes_by_what_it_types() {
    let actions = ["ArrowUp", " ", "Escape", "w", "R"].map(|typed| Keyboard::default().press("", typed));
    let expected =
        [Action::Steer(1, Up), Action::Primary, Action::TogglePause, Action::Steer(0, Up), Action::Restart];
    assert_eq!(actions, expected.map(Some));
    assert_eq!(Keyboard::of(AZERTY).press("", "q"), Some(Action::Steer(0, Left)));
}

#[test]
fn keys_are_named_by_the_signs_on_them() {
    let steering =
        ["", AZERTY, DVORAK, RUSSIAN].map(|signs| Keyboard::of(signs).map().steering(0, false).english());
    assert_eq!(steering, ["W A S D", "Z Q S D", ", A O E", "Ц Ф Ы В"]);
    assert_eq!(Keyboard::default().map().steering(1, true).english(), "← →");

    let mut keyboard = Keyboard::of("Minus ß");
    keyboard.layout.learn("Numpad8", "8");
    for (place, sign) in [("Numpad8", "Num 8"), ("NumpadAdd", "Num +"), ("BracketLeft", "["), ("Minus", "ß")]
    {
        keyboard.bind(Binding::Pause, place);
        assert_eq!(keyboard.sign(Binding::Pause).unwrap(), sign);
    }
    keyboard.layout = Layout::default();
    assert_eq!(keyboard.sign(Binding::Pause).unwrap(), "ß", "the next visit knows no layout yet");
}

#[test]
fn binding_a_key_that_is_taken_exchanges_the_two() {
    let mut keyboard = Keyboard::default();
    keyboard.bind(Binding::Steer(0, Up), "KeyI");
    keyboard.bind(Binding::Steer(0, Left), "KeyI");
    assert_eq!(keyboard.map().steering(0, false).english(), "A I S D");
}

#[test]
fn on_azerty_the_key_marked_a_is_not_the_one_that_steers_left() {
    let mut keyboard = Keyboard::of(AZERTY);
    keyboard.bind(Binding::Pause, "KeyQ");
    let actions = [keyboard.press("KeyQ", "a"), keyboard.press("KeyA", "q")];
    assert_eq!(actions, [Some(Action::TogglePause), Some(Action::Steer(0, Left))]);
}

#[test]
fn no_binding_costs_another_its_key() {
    for signs in ["", AZERTY, DVORAK, COLEMAK, RUSSIAN] {
        for place in ["KeyW", "KeyS", "KeyP", "KeyR", "KeyO", "ArrowUp"] {
            for binding in Binding::ALL {
                let mut keyboard = Keyboard::of(signs);
                let had_keys = Binding::ALL.into_iter().filter(|&other| keyboard.sign(other).is_some());
                let had_keys: Vec<Binding> = had_keys.chain([binding]).collect();
                keyboard.bind(binding, place);
                let lost = had_keys.into_iter().find(|&other| keyboard.sign(other).is_none());
                assert_eq!(lost, None, "{binding:?} to {place} on {signs}");
            }
        }
    }
}

#[test]
fn no_hint_names_a_key_that_does_something_else() {
    let mut tab = Tab::at(CLASSIC);
    let controls = |signs| Controls {
        device: Device::Keyboard,
        keys: Keyboard::of(signs).map(),
        has_two_buttons: false,
    };
    let hints = |signs, tab: &Tab| printed(controls(signs).hints(Moment::of(&tab.session)));
    assert_eq!(hints(AZERTY, &tab), ["↑ ← ↓ → or", "Z Q S D to start"]);
    tab.step_well();
    assert_eq!(
        [hints(DVORAK, &tab), hints(COLEMAK, &tab)],
        [vec!["Space pause", "R again"], vec!["Space pause"]]
    );
    assert_eq!(
        printed(help::controls(&controls(COLEMAK)))[2..],
        ["P / Esc Pause", "⌫ Undo", "Y Redo", "H Hint"]
    );
}

#[test]
fn two_buttons_turn_the_snake_but_still_scrub_a_replay() {
    let (mut tab, settings) = (Tab::at(CLASSIC), Settings { two_buttons: true, ..Settings::default() });
    assert_eq!(steer(0, Left, &settings, &tab.session), Action::Swerve(0, Swerve::Left));
    tab.end_with(0);
    tab.watch();
    assert_eq!(steer(0, Left, &settings, &tab.session), Action::Steer(0, Left));
}
