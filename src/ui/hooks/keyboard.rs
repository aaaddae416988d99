use leptos::ev;

use super::listen::listen;
use crate::{
    app::{keys, view::hints::Device},
    browser::{focus, keyboard},
    play::Action,
    ui::context::{use_controls, use_navigation, use_session, use_settings},
};

/// Turns key presses into actions.
pub fn use_keyboard() {
    let (session, navigation, controls, settings) =
        (use_session(), use_navigation(), use_controls(), use_settings());

    listen(ev::keydown, move |event| {
        if !keyboard::is_real(&event) || keyboard::is_shortcut(&event) {
            return;
        }
        let place = controls.place_of(&event);
        if place == "Escape" && navigation.checking.percent().is_some() && navigation.dialog().is_none() {
            return navigation.go_home();
        }
        let (is_watching, players) = session.with(|session| (session.is_watching(), session.players()));
        let action =
            controls.keys().action(&place).filter(|&action| is_for_game(action, is_watching, players));
        let Some(action) = action.filter(|_| navigation.is_game_in_front()) else { return };

        // A held key must not scroll the page either.
        event.prevent_default();
        controls.note_device(Device::Keyboard);
        match action {
            Action::Steer(seat, direction) if !event.repeat() || is_watching => {
                // A player who steers has come back from whatever control they had tabbed to.
                if focus::focused_control().is_some() {
                    focus::focus("#board");
                }
                let action = settings
                    .with(|settings| session.with(|session| keys::steer(seat, direction, settings, session)));
                session.dispatch(action);
            }
            _ if event.repeat() && action != Action::Undo(1) => {}
            _ => session.dispatch(action),
        }
    });
}

/// A control that has the focus keeps the keys that work it.
fn is_for_game(action: Action, is_watching: bool, players: usize) -> bool {
    let is_on = |control| focus::focused(control).is_some();
    match action {
        Action::Steer(seat, _) if seat >= players.max(keys::USUAL_SEATS) => false,
        Action::Primary => !is_on("button, a"),
        Action::Confirm => !is_on("button, a, input"),
        Action::Seek(_) => is_watching && !is_on("input"),
        _ => !is_on("input"),
    }
}
