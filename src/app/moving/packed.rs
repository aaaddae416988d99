//! The player's progress as a link and a QR code.

use crate::{
    app::journey,
    formats::Route,
    store::{Holdings, JourneyLevel, Luggage},
};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};
use std::fmt::Write;

/// With an address of 60 characters this fills version 30, of 137 squares a side.
const MOST_CHARS_TO_SCAN: usize = 2400;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    /// `None` if there is too much for any link.
    pub code: Option<String>,
    pub holdings: Holdings,
    /// Some levels or pictures can go only in a file.
    pub leaves_some: bool,
}

impl Packed {
    pub(super) fn new(mut luggage: Luggage, has_pictures: bool) -> Self {
        let leaves_some = !luggage.trim(MOST_CHARS_TO_SCAN) || has_pictures;
        Self { code: luggage.code(), holdings: luggage.holdings(), leaves_some }
    }

    pub fn fragment(&self, is_start: bool) -> Option<String> {
        Some(Route::Move { code: self.code.clone()?, is_start }.fragment())
    }
}

pub(super) fn journey_levels() -> Vec<JourneyLevel<'static>> {
    journey::levels().iter().map(|level| (level.id, &level.rules)).collect()
}

/// A link as a QR code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Qr {
    /// In squares.
    pub side: i32,
    /// The dark ones, as SVG path data.
    pub path: String,
}

impl Qr {
    /// `None` if it is too long for one. A screen has no dirt to correct for.
    pub fn of(link: &str) -> Option<Self> {
        let (address, code) = link.split_at(link.rfind('=').map_or(0, |at| at + 1));
        let segments = [address, code].map(QrSegment::make_segments).concat();
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            let row: Vec<bool> = (0..code.size()).map(|x| code.get_module(x, y)).collect();
            let mut x = 0;
            for stretch in row.chunk_by(|one, next| one == next) {
                if stretch[0] {
                    _ = write!(path, "M{x} {y}h{0}v1h-{0}z", stretch.len());
                }
                x += stretch.len();
            }
        }
        Some(Self { side: code.size(), path })
    }
}
