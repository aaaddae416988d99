//! The page: components that draw the state, and listeners that dispatch actions.

mod announcer;
mod app;
mod board;
mod cards;
mod clock;
mod closure;
mod dialogs;
mod dispatch;
mod editor;
mod flow;
mod icons;
mod input;
mod navigation;
mod notices;
mod opening;
mod panels;
mod scoreboard;
mod session_signal;
mod start;
mod state;
mod toolbar;
mod widgets;
mod words;

/// Starts the game, for this crate's own binary: it needs this `index.html` and takes over the panic hook.
#[doc(hidden)]
pub fn mount() {
    crate::browser::page::report_panics();
    wasm_bindgen_futures::spawn_local(start::start());
}
