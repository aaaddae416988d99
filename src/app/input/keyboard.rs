//! What a key does, given what is in front and what has the focus.

use super::{hints::Device, keys, keys::USUAL_SEATS};
use crate::{
    app::{
        editor::EditorErrand,
        page::{Command, Event, FocusMove, Page, Screen},
    },
    session::Action,
    store::Binding,
};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct KeyPress {
    /// Its place on the keyboard: `KeyboardEvent.code`.
    pub code: String,
    /// `KeyboardEvent.key`.
    pub typed: String,
    pub is_repeat: bool,
    pub has_shift: bool,
    /// Ctrl, or a Mac's Command.
    pub has_control: bool,
    pub has_alt: bool,
    pub focus: Focus,
}

/// What has the focus. A control keeps the keys that work it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Focus {
    #[default]
    NoControl,
    /// Or a link.
    Button,
    Input,
    OtherControl,
}

/// What each place of the player's keyboard types, where the browser tells.
pub(crate) struct LayoutKnown(pub Vec<(String, String)>);

impl Event for LayoutKnown {
    fn apply(self, page: &mut Page) {
        self.0.iter().for_each(|(place, typed)| page.layout.learn(place, typed));
    }
}

impl Event for KeyPress {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        page.wake_sound();
        let place = page.place_of(&self);
        let is_taken = match place.as_str() {
            _ if self.has_control => page.take_shortcut(&keys::shortcut(&self.typed, place), self.has_shift),
            _ if self.has_alt => false,
            _ if page.is_game_in_front() => page.take_game_key(&self, &place),
            "Escape" => page.stop_waiting(),
            _ => false,
        };
        if is_taken {
            page.commands.push(Command::PreventDefault);
        }
    }
}

impl KeyPress {
    /// Whether it is a part of a shortcut or a capital, and so says nothing of what its key is marked with.
    pub fn is_modified(&self) -> bool {
        self.has_shift || self.has_control || self.has_alt
    }
}

/// Each `take_…` says whether the key was the page's.
impl Page {
    /// The place of the key that was pressed. Each press also teaches us a little of the layout.
    pub(crate) fn place_of(&mut self, key: &KeyPress) -> String {
        if !key.is_modified() {
            self.layout.learn(&key.code, &key.typed);
        }
        self.layout.place_of(&key.code, &key.typed)
    }

    fn take_game_key(&mut self, key: &KeyPress, place: &str) -> bool {
        let (keys, is_puzzle) = (self.key_map(), self.session.is_puzzle());
        if keys.binding(place, is_puzzle) == Some(Binding::Hint) && self.is_solving_puzzle() {
            if !key.is_repeat {
                self.toggle_hint();
            }
            return true;
        }
        let action = keys.action(place, is_puzzle).filter(|&action| self.is_for_game(action, key.focus));
        let Some(action) = action else { return false };
        self.last_device = Some(Device::Keyboard);
        match action {
            _ if key.is_repeat && !self.repeats(action) => {}
            Action::Steer(seat, direction) => {
                // A player who steers has come back from whatever control they had tabbed to.
                if key.focus != Focus::NoControl {
                    self.commands.push(Command::Focus(FocusMove::ToBoard));
                }
                self.steer(seat, direction);
            }

            _ => self.act(action),
        }
        true
    }

    fn is_for_game(&self, action: Action, focus: Focus) -> bool {
        match action {
            Action::Steer(seat, _) if seat >= self.session.seats_here().len().max(USUAL_SEATS) => false,
            Action::Primary => focus != Focus::Button,
            Action::Confirm => !matches!(focus, Focus::Button | Focus::Input),
            Action::Seek(_) => self.session.is_watching() && focus != Focus::Input,
            _ => focus != Focus::Input,
        }
    }

    fn take_shortcut(&mut self, letter: &str, has_shift: bool) -> bool {
        let is_drawing = self.is_editing() && self.dialog().is_none();
        let is_at_puzzle = self.is_game_in_front() && self.session.is_puzzle();
        match (letter, has_shift) {
            ("KeyZ", false) if is_drawing => self.ask_editor(EditorErrand::Undo),
            ("KeyZ", true) | ("KeyY", _) if is_drawing => self.ask_editor(EditorErrand::Redo),
            ("KeyZ", false) if is_at_puzzle => self.act(Action::Undo(1)),
            ("KeyZ", true) | ("KeyY", _) if is_at_puzzle => self.act(Action::Redo),
            _ => return false,
        }
        true
    }

    /// Escape gives up on a dialog or a screen that has not come, or on a run that is being checked.
    fn stop_waiting(&mut self) -> bool {
        match self.dialog() {
            _ if self.screen == Screen::Waiting => self.go_home(),
            Some(_) if !self.download.is_done() => self.close_dialogs(),
            None if self.opening.is_some() => self.go_home(),
            _ => return false,
        }
        true
    }
}
