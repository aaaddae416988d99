//! Percent-encoding for the fragment.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};

/// Leaves alone only what chats and Markdown leave alone.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'.').remove(b',').remove(b'/').remove(b'-');

/// The last character is escaped unless it is a letter or a digit: a chat would take it for the sentence's.
pub(super) fn encode(text: &str) -> String {
    let (most, last) = text.as_bytes().split_at(text.len().saturating_sub(1));
    format!("{}{}", percent_encode(most, ESCAPED), percent_encode(last, NON_ALPHANUMERIC))
}
