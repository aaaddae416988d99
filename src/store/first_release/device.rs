//! The first release's `device`: its totals, and the run that was in play.

use crate::store::{
    records::Records,
    stored::{Rows, Stored},
};

#[derive(Default)]
pub(super) struct OldDevice(pub Records);

impl Stored for OldDevice {
    const KIND: &str = "device";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        // The `totals` row repeats the id.
        rows.take_one("id", |_| Some(()));
        Self(Records::from_rows(rows))
    }
}
