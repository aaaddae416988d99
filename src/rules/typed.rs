//! Reads values as people type them.

use crate::grid::Cell;

pub(super) const LINE_ENDS: [char; 5] = ['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'];

/// The ASCII that a keyboard, an input method or a word processor stands `typed` in for.
pub(super) fn plain(typed: char) -> char {
    match typed {
        '！'..='～' => char::from_u32(typed as u32 - '！' as u32 + '!' as u32).unwrap_or(typed),
        '×' | '✕' => 'x',
        '￥' => '$',
        '。' => '.',
        '、' => ',',
        '《' => '<',
        '》' => '>',
        _ if typed.is_whitespace() => ' ',
        _ => typed,
    }
}

/// Folds away letter case and full-width forms.
pub(super) fn fold(text: &str) -> String {
    text.chars().map(|typed| plain(typed).to_ascii_lowercase()).collect()
}

/// Trims spaces, and the invisible marks and backticks that come along with pasted text.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '`'))
}

/// Enough of a bad value to recognise it in a message.
pub(super) fn excerpt(text: &str) -> String {
    trim(text).chars().take(30).collect()
}

pub(super) fn switch(value: &str) -> Option<bool> {
    match value {
        "on" | "yes" | "true" => Some(true),
        "off" | "no" | "false" => Some(false),
        _ => None,
    }
}

pub(super) fn within(value: &str, least: u16, most: u16) -> Option<u16> {
    value.parse().ok().filter(|number| (least..=most).contains(number))
}

pub(super) fn without_unit<'a>(value: &'a str, unit: &str) -> &'a str {
    value.strip_suffix(unit).map_or(value, str::trim_end)
}

/// A list such as `3,4 9, 1`.
pub(super) fn cells(value: &str) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    let mut rest = value;
    while !rest.is_empty() {
        let (x, after_comma) = rest.split_once(',')?;
        let after_comma = after_comma.trim_start();
        let (y, others) = after_comma.split_once([' ', ';', ',']).unwrap_or((after_comma, ""));
        cells.push(Cell::new(x.trim().parse().ok()?, y.parse().ok()?));
        rest = others;
    }
    Some(cells)
}
