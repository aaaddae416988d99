//! Changing the settings.

use crate::{
    app::{
        input::{keyboard::KeyPress, keys, keys::RESERVED},
        page::{Command, Event, Notice, Page},
    },
    session::Cue,
    store::{Binding, Change, NotSaved, Picture, Settings, Subject},
    words as w,
};

pub(crate) enum SettingsEvent {
    Change(Box<dyn FnOnce(&mut Settings)>),
    SetName(String),
    /// From 0 to 100.
    SetVolume(u8),
    /// The key that was pressed while a binding was waiting for one.
    Bind(Binding, KeyPress),
    /// `Ok(None)` removes the picture.
    SetPicture(Subject, Result<Option<Picture>, PictureError>),
}

/// Why a file can't be made a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PictureError {
    Unreadable,
    TooLarge,
}

impl SettingsEvent {
    pub fn change(change: impl FnOnce(&mut Settings) + 'static) -> Self {
        Self::Change(Box::new(change))
    }
}

impl Event for SettingsEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Change(change) => page.change_settings(change),
            Self::SetName(name) => page.set_name(&name),
            Self::SetVolume(volume) => {
                page.change_sound(Cue::Eat(1), |settings| (settings.volume, settings.muted) = (volume, false))
            }
            Self::Bind(binding, key) => page.bind(binding, &key),
            Self::SetPicture(subject, Ok(picture)) => page.set_picture(subject, picture.as_ref()),
            Self::SetPicture(_, Err(PictureError::Unreadable)) => {
                page.notices.show(Notice::alert(w::NOT_A_PICTURE))
            }
            Self::SetPicture(_, Err(PictureError::TooLarge)) => {
                page.notices.show(Notice::alert(w::PICTURE_TOO_LARGE))
            }
        }
    }
}

/// The sound button beside the board.
pub(crate) struct ToggleSound;

impl Event for ToggleSound {
    fn apply(self, page: &mut Page) {
        if page.sound_button() == w::MUTE {
            return page.change_settings(|settings| settings.muted = true);
        }
        page.change_sound(Cue::Beat, |settings| {
            settings.muted = false;
            settings.volume = if settings.volume == 0 { Settings::default().volume } else { settings.volume };
        });
    }
}

impl Page {
    /// Changes the settings, and saves them.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.change_settings(change);
    }

    /// Plays a `sample`, so that the player hears what they have chosen.
    fn change_sound(&mut self, sample: Cue, change: impl FnOnce(&mut Settings)) {
        self.change_settings(change);
        self.commands.push(Command::WakeSound);
        self.sound(sample);
    }

    fn bind(&mut self, binding: Binding, key: &KeyPress) {
        let place = self.place_of(key);
        if place != "Tab" {
            self.commands.push(Command::PreventDefault);
        }
        if RESERVED.contains(&place.as_str()) {
            self.notices.show(Notice::alert(w::KEY_IS_RESERVED));
        } else {
            self.notices.clear_answers();
            let layout = self.layout.clone();
            self.change_settings(|settings| keys::bind(settings, &layout, binding, &place));
        }
    }

    fn set_picture(&mut self, subject: Subject, picture: Option<&Picture>) {
        match self.store.set_picture(subject, picture) {
            Ok(()) => self.notices.clear_answers(),
            Err(NotSaved) => self.notices.show(Notice::alert(w::PICTURE_NOT_SAVED)),
        }
        self.reread(Change::Pictures);
    }
}
