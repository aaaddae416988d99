//! The menu, and the one native `<dialog>` that holds it and all that is behind it.

mod about;
mod doors;
mod frame;
mod hand_over;
mod help;
mod main;

pub use frame::Dialogs;
