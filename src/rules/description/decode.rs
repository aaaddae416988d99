use std::cmp::Ordering;

use crate::rules::{Fault, Place, RulesError};

pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// Turns a file's bytes into text.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(Place::Whole));
    }
    // An empty file is what a failed download leaves, and should not pass for `classic`.
    if bytes.is_empty() {
        return Err(Fault::Empty.at(Place::Whole));
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = bytes.as_chunks::<2>();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    // Without a byte-order mark, the zero halves of ASCII characters give UTF-16 away.
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match (bytes, zeros_from(0).cmp(&zeros_from(1))) {
        ([0xff, 0xfe, ..], _) => utf16(u16::from_le_bytes),
        ([0xfe, 0xff, ..], _) | (_, Ordering::Greater) => utf16(u16::from_be_bytes),
        (_, Ordering::Less) => utf16(u16::from_le_bytes),
        (_, Ordering::Equal) => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.filter(|text| !text.contains('\0')).ok_or(Fault::NotText.at(Place::Whole))
}
