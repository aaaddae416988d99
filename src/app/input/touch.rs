//! What fingers and the mouse do: swipes, taps and the on-screen pad.

use super::{hints::Device, keyboard::Focus};
use crate::{
    app::page::{Command, Event, FocusMove, Page},
    grid::{Direction, Swerve},
    session::{Action, Status},
};

/// Two presses that are this close in time and place are a double tap.
const DOUBLE_TAP_MS: u64 = 400;
const DOUBLE_TAP_PX: u32 = 24;

pub(crate) enum Touch {
    Down(Pointer, Under),
    Move(Pointer),
    Up(Pointer),
    Cancel(Pointer),
    /// A finger that came down on this is moving, and the browser is about to take that for scrolling.
    Scroll(Under),
    /// A click by a pointer, not by a key or a screen reader. It comes before the control under it has its turn.
    Click(Focus),
    /// A button of a seat's on-screen pad.
    Pad(usize, Direction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub id: i32,
    /// In CSS pixels from the window's top left.
    pub at: (i32, i32),
    pub is_mouse: bool,
}

/// What a pointer has come down on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Under {
    Nothing,
    /// A button, a link or a notice. A finger may begin a swipe on one.
    Control,
    Result,
    /// A slider, which the browser drags.
    Slider,
    /// The on-screen pad or the editor's canvas, which need every drag for themselves.
    Surface,
}

impl Event for Touch {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        match self {
            Self::Down(pointer, under) => page.put_down(pointer, under),
            Self::Move(pointer) => {
                if let Some((seat, way)) =
                    page.fingers.drag(pointer.id, pointer.at).filter(|_| page.is_game_in_front())
                {
                    page.fingers.swallows_click = true;
                    page.act(Action::Steer(seat, way));
                }
            }
            Self::Up(pointer) => page.lift(pointer),
            Self::Cancel(pointer) => {
                page.fingers.lift(pointer.id);
                page.fingers.held = None;
            }
            // A flick would start a fling that nobody sees, and the next tap would only stop that.
            Self::Scroll(under) => {
                if under == Under::Surface || page.fingers.is_any_down() && !page.session.has_result() {
                    page.commands.push(Command::PreventDefault);
                }
            }
            Self::Click(focus) => {
                if page.is_sound_blocked {
                    page.wake_sound();
                }
                if page.fingers.swallows_click {
                    page.commands.push(Command::PreventDefault);
                }
                // A button that was clicked, not tabbed to, must not keep Space from the game.
                if focus == Focus::Button && page.is_game_in_front() {
                    page.commands.push(Command::Focus(FocusMove::ToBoard));
                }
            }
            Self::Pad(seat, direction) => page.steer(seat, direction),
        }
    }
}

impl Page {
    fn put_down(&mut self, pointer: Pointer, under: Under) {
        if under == Under::Nothing || !self.is_sound_blocked {
            self.wake_sound();
        }
        if !pointer.is_mouse {
            self.last_device = Some(Device::Touch);
        }
        // A turn that comes just too late must not press a button of the result that has appeared under it.
        let steers_by_pressing = !pointer.is_mouse || self.settings.two_buttons || self.settings.shows_pad;
        let is_late_turn = under == Under::Result
            && steers_by_pressing
            && self.session.has_just_ended(self.browser.steady_ms());
        self.fingers.swallows_click = self.is_second_tap_on_new_dialog(pointer) || is_late_turn;
        self.fingers.held = None;
        self.fingers.lift(pointer.id);
        if !self.is_game_in_front() || matches!(under, Under::Slider | Under::Surface) {
            return;
        }
        let is_on_control = under != Under::Nothing;
        let is_on_right = pointer.at.0 * 2 > self.browser.window().width as i32;
        let is_under_way =
            self.session.status == Status::Running || !self.session.has_clock() && !self.session.has_result();
        let is_playing_alone =
            is_under_way && self.session.seats_here().len() == 1 && !self.session.is_watching();
        if self.settings.two_buttons && is_playing_alone && !is_on_control {
            // Each half of the screen is a button, and it works as the finger lands.
            // Where the snake doesn't go on by itself, a third button between them does that.
            let is_in_middle = pointer.at.0 * 3 / (self.browser.window().width as i32).max(1) == 1;
            let side = if is_on_right { Swerve::Right } else { Swerve::Left };
            self.act(Action::Swerve(
                0,
                if is_in_middle && !self.session.has_clock() { Swerve::Straight } else { side },
            ));
        } else if !(pointer.is_mouse && is_on_control) {
            self.fingers.put_down(pointer.id, pointer.at, is_on_right.into(), is_on_control);
        }
    }

    /// The first of two taps has opened a dialog, which the second was not meant for.
    fn is_second_tap_on_new_dialog(&mut self, Pointer { at, .. }: Pointer) -> bool {
        let (now, has_dialog) = (self.browser.steady_ms(), self.dialog().is_some());
        let first = std::mem::replace(&mut self.fingers.press_on_screen, (!has_dialog).then_some((at, now)));
        has_dialog
            && first.is_some_and(|((x, y), time)| {
                now < time + DOUBLE_TAP_MS && x.abs_diff(at.0).max(y.abs_diff(at.1)) <= DOUBLE_TAP_PX
            })
    }

    fn lift(&mut self, pointer: Pointer) {
        self.fingers.held = None;
        // A click on the page is how a mouse gives it the focus, so only a finger's tap counts.
        let is_tap = self.fingers.lift(pointer.id) && !pointer.is_mouse;
        // A press on the sound button must find the sound still blocked, or it would mute it.
        if is_tap || !self.is_sound_blocked {
            self.wake_sound();
        }
        if is_tap && matches!(self.session.status, Status::Ready | Status::Paused) && self.is_game_in_front()
        {
            self.act(Action::Confirm);
        }
    }
}
