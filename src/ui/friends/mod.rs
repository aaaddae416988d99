//! The friends' tables, on the Daily page.

mod paste;
mod tables;

pub use self::{paste::PasteField, tables::Friends};
