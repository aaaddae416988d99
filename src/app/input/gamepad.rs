//! A gamepad steers the snake, and works the menus too.

use super::{hints::Device, keyboard::Focus};
use crate::{
    app::{
        navigation::Dialog,
        page::{Command, Event, FocusMove, Page, Region},
    },
    grid::Direction,
    session::Action,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    Steer(Direction),
    Accept,
    Back,
    Start,
    Menu,
    Previous,
    Next,
}

pub(crate) enum Gamepad {
    /// `seat` is the pad's place among those that are connected.
    Pressed {
        seat: usize,
        press: Press,
        focus: Focus,
    },
    Disconnected,
}

impl Event for Gamepad {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        match self {
            Self::Pressed { seat, press, focus } => {
                page.last_device = Some(Device::Gamepad);
                page.commands.push(Command::WakeSound);
                let focus_move = page.take_press(seat, press, focus != Focus::NoControl);
                page.commands.extend(focus_move.map(Command::Focus));
            }
            Self::Disconnected if page.device() == Device::Gamepad => {
                page.act(Action::Pause);
                page.last_device = Some(Device::Keyboard);
            }
            Self::Disconnected => {}
        }
    }
}

impl Page {
    /// Returns what the press does to the focus.
    fn take_press(&mut self, seat: usize, press: Press, is_on_control: bool) -> Option<FocusMove> {
        let is_in_game = self.is_game_in_front();
        let is_reading_result =
            self.session.has_result() && !self.session.has_just_ended(self.browser.steady_ms());
        let within = if self.dialog().is_some() { Region::Dialog } else { Region::Screen };
        match press {
            Press::Steer(direction) if is_in_game && !is_reading_result => {
                self.steer(seat, direction);
                return Some(FocusMove::ToBoard);
            }
            Press::Steer(direction) => {
                let is_forward = matches!(direction, Direction::Right | Direction::Down);
                return Some(match direction {
                    _ if is_in_game => {
                        FocusMove::Step { within: Region::Result, is_forward: is_forward || !is_on_control }
                    }
                    Direction::Left | Direction::Right => FocusMove::Adjust { within, is_forward },
                    Direction::Up | Direction::Down => FocusMove::Step { within, is_forward },
                });
            }
            Press::Previous | Press::Next => {
                self.act(Action::Pause);
                return Some(FocusMove::Step { within, is_forward: press == Press::Next });
            }
            Press::Accept if is_on_control => return Some(FocusMove::Press),
            Press::Accept | Press::Start if is_in_game => self.act(Action::Primary),
            Press::Back if is_in_game && self.session.can_undo() => self.act(Action::Undo(1)),
            Press::Back if is_in_game => self.act(Action::Pause),
            Press::Menu if self.dialog().is_none() => self.show(Dialog::Menu),
            Press::Back => self.close_front_dialog(),
            Press::Start | Press::Menu => self.close_dialogs(),
            Press::Accept => {}
        }
        None
    }
}
