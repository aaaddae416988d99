//! The one message there is. It tells all that the others may lack, so any can be lost, repeated or overtaken.

use super::table::{Table, Version};
use crate::grid::Direction;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Status {
    pub id: u64,
    /// Until the table has it.
    pub name: Option<String>,
    pub version: Version,
    pub is_sure: bool,
    /// The round trip to the relay.
    pub lag_ms: u16,
    pub progress: Option<Progress>,
    pub ruling: Option<Ruling>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Progress {
    pub seed: u32,
    /// The steps that the sender has from the referee, and a hash of the position after them.
    pub agreed: u32,
    pub hash: u32,
    pub inputs: Stretch<Input>,
}

/// What only the referee says.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Ruling {
    /// While somebody has another.
    pub table: Option<Table>,
    /// Since the countdown began.
    pub clock_ms: u32,
    /// Every snake's turn, a byte for each step.
    pub steps: Stretch<u8>,
}

/// One item for each step, after the first `from`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stretch<T> {
    pub from: u32,
    pub items: Vec<T>,
}

/// What a player does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Input {
    #[default]
    Straight,
    /// Leaves it to a bot.
    Bot,
    Turn(#[serde(with = "Way")] Direction),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Direction")]
enum Way {
    Up,
    Right,
    Down,
    Left,
}
