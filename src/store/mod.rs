//! What a player keeps, how two copies of it merge, and how it outlives faults in storage.
//!
//! `documents` has the [`Store`] itself. Each file that keeps something adds its own methods to it.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod benchmark;
mod contents;
mod days;
mod documents;
mod export;
mod first_release;
mod friends;
mod import;
mod journal;
mod key;
mod kind;
mod ledger;
mod level;
mod levels;
mod looks;
mod luggage;
mod luggage_code;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod memory;
mod moving;
mod now;
mod options;
mod picture;
mod pictures;
mod positions;
mod progress;
mod recorder;
mod records;
mod replay;
mod resuming;
mod room;
mod scores;
mod settings;
mod solved;
mod storage;
mod stored;
mod table;
#[cfg(test)]
mod tests;
mod totals;
mod unfinished;

pub(crate) use documents::Store;
pub(crate) use export::{MAX_EXPORT_BYTES, is_export};
pub(crate) use friends::{FriendsResult, MOST_FRIENDS, NotNoted};
pub(crate) use import::{Import, ImportError, Imported};
pub(crate) use key::Change;
pub(crate) use kind::record_kind;
pub(crate) use level::{OwnLevel, Trial};
pub(crate) use looks::{Colour, Fruit, Outfit};
pub(crate) use luggage::{Holdings, JourneyLevel, Luggage};
pub(crate) use now::Now;
pub(crate) use picture::{Picture, Subject};
pub(crate) use positions::Position;
pub(crate) use progress::Progress;
pub(crate) use recorder::{Origin, Recorder};
pub(crate) use records::Records;
pub(crate) use settings::{Binding, BoundKey, Language, Settings, Theme};
pub(crate) use solved::{FirstWin, Solved};
pub(crate) use storage::{NotSaved, Storage, Trouble};
pub(crate) use table::{Entry, Table};
pub(crate) use unfinished::Unfinished;
