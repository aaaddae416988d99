//! Converts what the first release stored or exported into today's documents.

mod device;
mod levels;
mod migration;
mod settings;
mod tables;

pub(super) use levels::{OldDraft, OldLevels, level_documents};
pub(super) use settings::OldSettings;
pub(super) use tables::refile_runs;
