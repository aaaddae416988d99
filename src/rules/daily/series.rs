//! The two things that each day has.

use strum::{Display, EnumString};

/// Each prints as the name of its link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString)]
pub(crate) enum Series {
    #[default]
    #[strum(serialize = "daily")]
    Runs,
    #[strum(serialize = "puzzle")]
    Puzzles,
}

impl Series {
    pub const ALL: [Self; 2] = [Self::Runs, Self::Puzzles];
}
