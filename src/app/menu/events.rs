//! The menu's short cuts, and what it can do with the game behind it.

use crate::{
    app::{
        navigation::Dialog,
        page::{Command, Event, Page},
    },
    session::Action,
};

pub(crate) enum MenuEvent {
    /// Goes on with the journey.
    GoOn,
    NewGame,
    /// Asks first, if the run would stop counting.
    TogglePilot,
    /// The answer to that question.
    HandOver,
    ToggleFullScreen,
}

impl Event for MenuEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::GoOn => match page.journey().and_then(|journey| journey.next()) {
                Some(level) => page.go(level.route()),
                None => page.show(Dialog::Ending),
            },
            Self::NewGame => page.close_and_act(Action::Restart),
            // A slip of the finger must not turn a run that counts into practice.
            Self::TogglePilot if page.session.sets_records() && page.session.score() > 0 => {
                page.show(Dialog::HandOver)
            }
            Self::TogglePilot | Self::HandOver => page.close_and_act(Action::TogglePilot),
            Self::ToggleFullScreen => {
                page.close_dialogs();
                page.commands.push(Command::ToggleFullScreen);
            }
        }
    }
}

impl Page {
    fn close_and_act(&mut self, action: Action) {
        self.close_dialogs();
        self.act(action);
    }
}
