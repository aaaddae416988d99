//! What the store needs from its surroundings, and how that can fail.

/// Key-value storage: the browser's, or a test's.
pub(crate) trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether there was room.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Storage would not take a write. It is held for the visit, exported, and tried again at later saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NotSaved;

/// Something about storage that the player should hear of, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NotSaving,
    ReplaysDropped,
    SetAside,
    NewerData,
}
