//! The player's settings, and the language, look and sound that follow from them.

mod events;
mod presentation;

pub(crate) use self::{
    events::{PictureError, SettingsEvent, ToggleSound},
    presentation::Presentation,
};
