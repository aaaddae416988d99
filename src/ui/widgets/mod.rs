//! The controls that every screen is built from. They know nothing of the game.

mod button;
mod fields;
mod file_button;
mod fold;
mod icon;
mod live_text;
mod segments;
mod stars;

pub use self::{
    button::{Button, ButtonKind},
    fields::{Field, Progress, Select, Switch},
    file_button::FileButton,
    fold::Fold,
    icon::{Drawing, Glyph, Icon},
    live_text::LiveText,
    segments::Segments,
    stars::Stars,
};
