//! Tells a name, a row and prose apart by their looks.

use indexmap::IndexSet;

use super::{
    lines::{Line, split_setting},
    rows::{mark, symbols, width},
};
use crate::{
    grid::{Direction, Size},
    rules::Mark,
};

/// Whether a first line is the name, given the line after it. Frozen: it decides what a file means.
pub fn is_name(line: &str, next: Option<&str>) -> bool {
    if let Some((key, _)) = split_setting(line) {
        // "Level 1: the start" is a name; "speed: 9" is a setting, though a wrong one.
        let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        return !(is_word && key.starts_with(|c: char| c.is_ascii_alphabetic()));
    }
    let Some(next) = next.filter(|&next| split_setting(next).is_none()) else { return true };
    // A first row that is ragged or holds a slip must get its message, not become the name.
    let is_ground = |symbol| matches!(mark(symbol), Some(Mark::Open | Mark::Wall));
    let is_as_wide = symbols(line).count() == symbols(next).count();
    let is_ragged_row = symbols(line).any(is_ground) && symbols(line).count() > 3;
    !(is_mostly(line, is_ground) || is_all_plain_marks(line) && (is_as_wide || is_ragged_row))
}

/// Whether a line that passes for the name is the top of `rows` after all, with pieces in it.
///
/// Many names are spelt in the pieces' glyphs, and levels had names before they had pieces. So a
/// word is always a name, and so is anything without a snake in it over a level that `needs_no_pieces`.
pub fn is_top_with_pieces(line: &str, rows: &[Line], needs_no_pieces: bool) -> bool {
    let is_as_wide = rows.first().is_some_and(|row| width(row.text) == width(line));
    let has_snake = symbols(line).map(mark).zip(symbols(line).map(mark).skip(1)).any(|pair| {
        use Mark::{Body, Head};
        matches!(
            pair,
            (Some(Body(Direction::Right)), Some(Head(_))) | (Some(Head(_)), Some(Body(Direction::Left)))
        )
    });
    is_as_wide && is_all_marks(line) && !is_prose(line) && (has_snake || !needs_no_pieces)
}

/// Whether a line that passes for the name looks like the top of `rows`, in glyphs that aren't ours.
pub fn is_foreign_top(line: &str, rows: &[Line]) -> bool {
    let Some(glyph) = symbols(line).find(|&symbol| mark(symbol).is_none()) else { return false };
    let is_as_wide = rows.first().is_some_and(|row| width(row.text) == width(line));
    could_be_row(line) && (is_as_wide || rows.iter().any(|row| row.text.contains(glyph)))
}

/// Whether a line is a row even with no other beside it. Letters don't count: "a bad cab" is all heads.
pub fn is_surely_row(line: &str) -> bool {
    !has_key(line) && is_mostly(line, |symbol| mark(symbol).is_some() && !symbol.is_alphabetic())
}

/// Whether a line is a drawing of some kind, in our glyphs or another game's.
pub fn could_be_row(line: &str) -> bool {
    let is_drawing =
        width(line) >= Size::MIN_SIDE.into() && (is_all_marks(line) || !has_key(line) && !is_prose(line));
    is_all_plain_marks(line) || is_surely_row(line) || is_drawing
}

fn has_key(line: &str) -> bool {
    split_setting(line).is_some_and(|(key, _)| key.starts_with(char::is_alphabetic))
}

/// A drawing repeats a letter or two, as in `XooX`. Words take more.
fn is_prose(line: &str) -> bool {
    let pieces = line.split(|c: char| c.is_whitespace() || ".,:;!?'’\"()-/。，：！？".contains(c));
    let words = pieces.filter(|piece| piece.chars().count() > 1 && piece.chars().all(char::is_alphabetic));
    words.flat_map(str::chars).collect::<IndexSet<char>>().len() > 2
}

fn is_all_marks(line: &str) -> bool {
    symbols(line).all(|symbol| mark(symbol).is_some())
}

/// Whether a line is all marks, and none of them a piece.
fn is_all_plain_marks(line: &str) -> bool {
    symbols(line).all(|symbol| mark(symbol).is_some_and(|mark| mark.piece().is_none()))
}

fn is_mostly(line: &str, counts: impl Fn(char) -> bool) -> bool {
    symbols(line).filter(|&symbol| counts(symbol)).count() * 2 > symbols(line).count()
}
