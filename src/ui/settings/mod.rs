//! The settings.

mod form;
mod keys;
mod pictures;

pub use form::SettingsForm;
