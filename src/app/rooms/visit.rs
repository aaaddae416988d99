use crate::{
    room::{Device, Trouble, Version},
    words::Phrase,
};

/// This tab's time in one room.
pub(crate) struct Visit {
    pub device: Device,
    /// The entry of the history that it belongs to. That outlasts a reload, so it is the device's id too.
    pub screen: u64,
    pub is_open: bool,
    /// The session that shows its round.
    pub session: Option<u64>,
    /// What the page was last told.
    pub told: Option<Tidings>,
}

#[derive(PartialEq)]
pub(crate) struct Tidings {
    pub version: Version,
    pub trouble: Option<Trouble>,
    pub leads: bool,
    pub remark: Phrase,
}
