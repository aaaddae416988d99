//! Tells the rows of a map from other lines, and reads them.

use super::lines::Line;
use crate::{
    grid::{Cell, Size},
    rules::{Fault, Map, Mark, RulesError, typed},
};

pub fn read_map(rows: &[Line]) -> Result<Option<Map>, RulesError> {
    let Some(&(first_line, _)) = rows.first() else { return Ok(None) };
    let width = |row: usize| rows.get(row).map(|row| symbols(row.1).count());
    // Where the next two rows agree, a first row that differs is the one to blame.
    let expected = width(1).filter(|_| width(1) == width(2)).or(width(0)).unwrap_or(0);
    let mut marks = Vec::new();
    for &(number, row) in rows {
        for symbol in symbols(row) {
            marks.push(Mark::from_symbol(symbol).ok_or(Fault::UnknownMark(symbol).on_line(number))?);
        }
        let found = symbols(row).count();
        if found != expected {
            return Err(Fault::RaggedMap { found, expected }.on_line(number));
        }
    }
    let size = Size::playable(expected, rows.len()).ok_or(Fault::MapSize.on_line(first_line))?;
    let mut map = Map::new(size);
    size.cells().zip(marks).for_each(|(cell, mark): (Cell, Mark)| map.set(cell, mark));
    Ok(Some(map))
}

pub fn looks_like_row(line: &str) -> bool {
    let marks = symbols(line).filter(|&symbol| Mark::from_symbol(symbol).is_some()).count();
    marks * 2 > symbols(line).count()
}

/// A row's symbols, with the ellipsis that a phone makes of three dots undone.
pub fn symbols(row: &str) -> impl Iterator<Item = char> + '_ {
    row.chars().flat_map(|typed| match typed {
        '…' => std::iter::repeat_n('.', 3),
        _ => std::iter::repeat_n(typed::plain(typed), 1),
    })
}
