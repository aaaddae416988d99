use crate::rules::{Fault, Place, RulesError};

pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// Turns a file's bytes into text: UTF-16 if a byte-order mark says so, and otherwise UTF-8.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(Place::Whole));
    }
    // An empty file is what a failed download leaves, and should not pass for `classic`.
    if bytes.is_empty() {
        return Err(Fault::Empty.at(Place::Whole));
    }
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec()).ok(),
    };
    text.filter(|text| !text.contains('\0')).ok_or(Fault::NotText.at(Place::Whole))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>()).ok()
}
