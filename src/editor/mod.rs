//! A level that is being drawn: its tools, its undo history and what is wrong with it.

mod drawing;
mod flaw;
mod model;
mod stroke;
#[cfg(test)]
mod tests;
mod tool;

pub(crate) use flaw::Flaw;
pub(crate) use model::Editor;
pub(crate) use tool::Tool;
