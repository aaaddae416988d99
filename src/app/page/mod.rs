//! The page's state, and the one function that changes it.

mod browser;
mod command;
mod download;
mod errand;
mod later;
mod notices;
mod offer;
mod outside;
mod rooms;
mod state;
mod update;
mod work;

pub(crate) use self::{
    browser::{Browser, PHONE_WIDTH_PX, System, Window},
    command::{Command, FocusMove, Region, Reply, SheetResult},
    errand::Errand,
    later::Later,
    notices::{Notice, Tone},
    offer::Offer,
    outside::Outside,
    rooms::{RoomErrand, Rooms},
    state::{Page, Screen},
    update::{Event, Update},
    work::{Work, for_a_slice},
};
