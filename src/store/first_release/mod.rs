//! What the first release stored, read as today's data. A tab may still be running that release,
//! so the documents that only it uses are never written.

mod device;
mod levels;
mod settings;
mod tables;

pub(super) use device::OldDevice;
pub(super) use levels::{OldDraft, OldLevels};
pub(super) use settings::OldSettings;
pub(super) use tables::refile_runs;
