//! Snake: a deterministic game, and the Leptos page that plays it.
//!
//! ```
//! use snake::{Game, Outcome, Rules, Turns, step};
//!
//! let rules: Rules = "mode: arcade".parse()?;
//! let mut game = Game::new(&rules, 7);
//! while game.outcome().is_none() {
//!     step(&mut game, Turns::default());
//! }
//! assert_eq!(game.outcome(), Some(Outcome::Over));
//! # Ok::<(), snake::RulesError>(())
//! ```

// Much of the crate is there for the page alone. The wasm32 build is the one that finds dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

// Each module imports only from those above it.
mod grid;

mod rules;

mod game;

mod pilot;

mod solver;

#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod maker;

mod formats;

mod room;

mod store;

mod session;

mod sound;

mod editor;

mod shapes;

mod words;

mod app;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod browser;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

#[cfg(any(test, fuzzing))]
pub mod fuzzing;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod tables;
#[cfg(test)]
mod testing;

pub use app::board::first_board::first_board;
pub use formats::{RunError, advise};
pub use game::{Cause, Events, Game, Outcome, Run, Snake, Turns, step};
pub use grid::{Board, Cell, Direction, Size};
pub use pilot::Pilot;
pub use rules::{MAX_SNAKES, Rules, RulesError, daily::daily_puzzle};
pub use solver::{Solution, solve};
#[cfg(all(target_arch = "wasm32", feature = "page"))]
pub use ui::mount;
