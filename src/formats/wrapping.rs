//! Bytes as one word of a link: a version, base64url, and a checksum.

use super::checksum;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use data_encoding::BASE32_NOPAD;
use std::fmt;

/// Stands for this layout and for the rules of a step alike.
const VERSION: char = '1';
pub(crate) const MAX_CODE_BYTES: usize = 16 << 20;
const CHECKSUM_DIGITS: usize = 8;

/// Why a link or a file holds no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunError {
    /// It was cut or altered, or never was a run.
    Damaged,
    /// A later version of the game made it.
    Newer,
    /// It is past the limits: 16 MiB, or [`Run::MAX_STEPS`](crate::Run::MAX_STEPS).
    TooLong,
    /// Replaying it would take more than about a minute.
    TooMuchWork,
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the run is cut or altered",
            Self::Newer => "the run is from a newer version",
            Self::TooLong => "the run is past the limits",
            Self::TooMuchWork => "the run would take too long to check",
        })
    }
}

impl std::error::Error for RunError {}

pub(crate) fn wrap(bytes: &[u8]) -> String {
    enclose(&URL_SAFE_NO_PAD.encode(bytes))
}

pub(super) fn unwrap(code: &str) -> Result<Vec<u8>, RunError> {
    URL_SAFE_NO_PAD.decode(enclosed(code)?).map_err(|_| RunError::Damaged)
}

/// In capitals and digits, which a QR code holds a fifth more of.
pub(crate) fn wrap_for_scanning(bytes: &[u8]) -> String {
    enclose(&BASE32_NOPAD.encode(bytes).to_ascii_lowercase()).to_ascii_uppercase()
}

pub(super) fn unwrap_scanned(code: &str) -> Result<Vec<u8>, RunError> {
    let payload = enclosed(&code.to_ascii_lowercase())?.to_ascii_uppercase();
    BASE32_NOPAD.decode(payload.as_bytes()).map_err(|_| RunError::Damaged)
}

fn enclose(payload: &str) -> String {
    let code = format!("{VERSION}{payload}");
    // The checksum comes last, so a link never ends in punctuation that a chat would drop.
    let digits = checksum(&code);
    code + &digits
}

/// What is inside the version and the checksum, which every later version keeps too.
fn enclosed(code: &str) -> Result<&str, RunError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(RunError::TooLong);
    }
    let split = code.split_at_checked(code.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) = split.filter(|&(body, digits)| checksum(body) == digits).ok_or(RunError::Damaged)?;
    match body.strip_prefix(VERSION) {
        Some(payload) => Ok(payload),
        None if body.starts_with(|version| version > VERSION) => Err(RunError::Newer),
        None => Err(RunError::Damaged),
    }
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
pub(super) fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

pub(super) fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(10).position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..=last)?;
    Some(digits.iter().rev().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)))
}
