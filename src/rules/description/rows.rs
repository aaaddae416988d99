//! Reads the rows of a map.

use super::lines::Line;
use crate::{
    grid::Size,
    rules::{Fault, Map, Mark, RulesError, typed},
};
use std::iter::repeat_n;

/// The map, or the fault of its first bad row.
pub fn read_map(rows: &[Line]) -> Result<Option<Map>, RulesError> {
    let Some(first) = rows.first() else { return Ok(None) };
    let widths: Vec<usize> = rows.iter().map(|row| width(row.text)).collect();
    // Rows that only the spaces at their ends make even have spaces for ground.
    let is_padded = rows.iter().all(|row| width(row.untrimmed) == width(first.untrimmed));
    let expected = if is_padded { widths.iter().copied().max().unwrap_or(0) } else { commonest(&widths) };
    let mut marks = Vec::new();
    for (index, (row, &found)) in rows.iter().zip(&widths).enumerate() {
        for symbol in symbols(row.text) {
            marks.push(mark(symbol).ok_or(Fault::UnknownMark(symbol).on_line(row.number))?);
        }
        if found != expected {
            let fault = if is_padded || width(row.untrimmed) == expected {
                Fault::UnknownMark(' ')
            } else {
                let other = widths.iter().position(|&width| width == expected).unwrap_or(0);
                Fault::RaggedMap { row: index + 1, found, other: other + 1, expected }
            };
            return Err(fault.on_line(row.number));
        }
    }
    let size = Size::playable(expected, rows.len()).ok_or(Fault::MapSize.on_line(first.number))?;
    let mut map = Map::new(size);
    size.cells().zip(marks).for_each(|(cell, mark)| map.set(cell, mark));
    Ok(Some(map))
}

/// The width that most rows have. Of equally common ones, the first.
fn commonest(widths: &[usize]) -> usize {
    let mut counts = vec![0; widths.iter().max().map_or(0, |widest| widest + 1)];
    widths.iter().for_each(|&width| counts[width] += 1);
    widths.iter().copied().rev().max_by_key(|&width| counts[width]).unwrap_or(0)
}

/// A row's symbols as typed, with the ellipsis that a phone makes of three dots undone.
pub fn symbols(row: &str) -> impl Iterator<Item = char> + '_ {
    row.chars().flat_map(|symbol| match symbol {
        '…' => repeat_n('.', 3),
        _ if symbol.is_whitespace() => repeat_n(' ', 1),
        _ => repeat_n(symbol, 1),
    })
}

pub fn mark(symbol: char) -> Option<Mark> {
    Mark::from_symbol(typed::plain(symbol))
}

/// How many cells a row looks to have: a byte-order mark and an emoji's selector take no room.
pub fn width(row: &str) -> usize {
    symbols(row).filter(|symbol| !matches!(symbol, '\u{feff}' | '\u{fe0f}')).count()
}
