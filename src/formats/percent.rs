//! Percent-encoding for the fragment.

use std::fmt::Write;

/// Leaves alone only what chats and Markdown leave alone, and no punctuation at the very end.
pub(super) fn encode(text: &str) -> String {
    let mut encoded = String::new();
    for (index, byte) in text.bytes().enumerate() {
        if byte.is_ascii_alphanumeric() || b".,/-".contains(&byte) && index + 1 < text.len() {
            encoded.push(byte.into());
        } else {
            let _ = write!(encoded, "%{byte:02X}");
        }
    }
    encoded
}

/// Reads as browsers do: `+` is a space, and a `%` that starts no escape stands for itself.
pub(super) fn decode(text: &str) -> String {
    let mut decoded = Vec::new();
    let mut rest = text.as_bytes();
    while let [first, after @ ..] = rest {
        let digit = |place: usize| char::from(*after.get(place)?).to_digit(16);
        let (byte, skipped) = match (first, digit(0), digit(1)) {
            (b'%', Some(high), Some(low)) => ((high * 16 + low) as u8, 2),
            (b'+', ..) => (b' ', 0),
            _ => (*first, 0),
        };
        decoded.push(byte);
        rest = &after[skipped..];
    }
    String::from_utf8_lossy(&decoded).into_owned()
}
