//! The page: components that draw the state, and listeners that dispatch actions. Start at `app.rs`.

mod app;
mod board;
mod context;
mod dialogs;
mod hooks;
mod later;
mod notices;
mod screens;
mod widgets;

pub use app::mount;
