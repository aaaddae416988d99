//! The level maker's tool, `examples/maker.rs`. `docs/levels.md` says how to use it.

mod bar;
mod changes;
mod climb;
mod clutter;
mod command;
mod dailies;
mod finish;
pub(crate) mod measures;
#[cfg(test)]
mod tests;

pub use command::run;
