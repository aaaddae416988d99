//! The text form of a game: presets, level files, links and test scenarios all use it.

use std::{cmp::Ordering, fmt::Write};

use super::{Fault, Key, Map, Mark, Place, Rules, RulesError, Setup, typed};
use crate::grid::{Cell, Size};

pub(crate) const MAX_BYTES: usize = 64 * 1024;

/// A description that has been read but not validated, and the lines its parts came from.
pub(crate) struct Reading {
    pub setup: Setup,
    key_lines: Vec<(Key, usize)>,
    row_lines: Vec<usize>,
}

impl Reading {
    pub fn validate(self) -> Result<Rules, RulesError> {
        Rules::new(self.setup).map_err(|error| {
            let line = match error.place {
                Place::Whole => None,
                Place::Key(key) => self.key_lines.iter().find(|set| set.0 == key).map(|set| set.1),
                Place::Cell(cell) => self.row_lines.get(usize::from(cell.y)).copied(),
            };
            RulesError { line, ..error }
        })
    }
}

/// Turns a file's bytes into text.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, RulesError> {
    if bytes.len() > MAX_BYTES {
        return Err(Fault::TooLarge.at(Place::Whole));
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
    // An empty file is what a failed download leaves, and should not pass for `classic`.
    text.filter(|text| !text.is_empty() && !text.contains('\0')).ok_or(Fault::NotText.at(Place::Whole))
}

/// Reads a description, whose keys change the preset that its `mode` names.
pub(crate) fn read(text: &str) -> Result<Reading, RulesError> {
    Parts::of(text)?.apply_to_preset()
}

/// Reads a description that comes as keys and values, with the rows of `map` joined by `/`.
pub(crate) fn read_pairs(pairs: &[(String, String)]) -> Result<Reading, RulesError> {
    let mut parts = Parts::default();
    for (name, value) in pairs {
        let name = typed::fold(typed::trim(name));
        if name == "map" && parts.rows.is_empty() {
            parts.rows.extend((1..).zip(value.split('/').map(typed::trim).filter(|row| !row.is_empty())));
        } else {
            parts.add_setting(&name, (1, value))?;
        }
    }
    parts.apply_to_preset()
}

/// Reads what [`print_resolved`] printed.
pub(crate) fn read_resolved(text: &str) -> Result<Reading, RulesError> {
    Parts::of(text)?.apply_to(Setup::default())
}

/// Prints the mode and what differs from it.
pub(crate) fn print(setup: &Setup) -> String {
    print_lines(setup, &settings(setup))
}

/// Prints without leaning on a preset, so that tuning one changes no run and no record.
pub(crate) fn print_resolved(setup: &Setup) -> String {
    print_lines(setup, &differences(setup, &Setup { mode: setup.mode, ..Setup::default() }))
}

/// The [`changes`], or the mode where a file or a link would otherwise be empty.
pub(crate) fn settings(setup: &Setup) -> Vec<(Key, String)> {
    let changes = changes(setup);
    if changes.is_empty() && setup.map.is_none() { vec![(Key::Mode, setup.get(Key::Mode))] } else { changes }
}

/// The keys that a description of `setup` has to give, and their values.
pub(crate) fn changes(setup: &Setup) -> Vec<(Key, String)> {
    let mut preset = Setup { mode: Setup::default().mode, ..setup.mode.setup() };
    // A start that was typed is given even where it repeats the preset's: it doesn't give way.
    if setup.start.is_some() && !setup.start_is_presets {
        preset.start = None;
    }
    differences(setup, &preset)
}

fn differences(setup: &Setup, base: &Setup) -> Vec<(Key, String)> {
    let keys = Key::ALL.iter().filter(|&&key| key != Key::Board || setup.map.is_none());
    keys.map(|&key| (key, setup.get(key))).filter(|(key, value)| *value != base.get(*key)).collect()
}

fn print_lines(setup: &Setup, settings: &[(Key, String)]) -> String {
    let mut text = String::new();
    for (key, value) in settings {
        let _ = writeln!(text, "{}: {value}", key.name());
    }
    if let Some(map) = &setup.map {
        let gap = if text.is_empty() { "" } else { "\n" };
        let _ = write!(text, "{gap}{map}");
    }
    text
}

/// A line's number and its trimmed text.
type Line<'a> = (usize, &'a str);

/// A description's lines, sorted into settings and map rows.
#[derive(Default)]
struct Parts<'a> {
    settings: Vec<(Key, Line<'a>)>,
    rows: Vec<Line<'a>>,
}

impl<'a> Parts<'a> {
    fn of(text: &'a str) -> Result<Self, RulesError> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge.at(Place::Whole));
        }
        let lines = meaningful_lines(text);
        let mut parts = Self::default();
        for (position, &(number, line)) in lines.iter().enumerate() {
            match split_setting(line) {
                _ if position == 0 && is_name(line, lines.get(1).map(|next| next.1)) => {
                    parts.add_setting(Key::Name.name(), (number, line))?;
                }
                Some((name, value)) => parts.add_setting(&name, (number, value))?,
                None if looks_like_row(line) => parts.rows.push((number, line)),
                None => return Err(Fault::NotASetting(typed::excerpt(line)).on_line(number)),
            }
        }
        Ok(parts)
    }

    fn add_setting(&mut self, name: &str, line: Line<'a>) -> Result<(), RulesError> {
        let key = Key::named(name).ok_or_else(|| Fault::UnknownKey(typed::excerpt(name)).on_line(line.0))?;
        if self.settings.iter().any(|setting| setting.0 == key) {
            return Err(Fault::RepeatedKey(key).on_line(line.0));
        }
        self.settings.push((key, line));
        Ok(())
    }

    fn apply_to_preset(&self) -> Result<Reading, RulesError> {
        let mode = self.apply_to(Setup::default())?.setup.mode;
        self.apply_to(mode.setup())
    }

    fn apply_to(&self, mut setup: Setup) -> Result<Reading, RulesError> {
        for &(key, (number, value)) in &self.settings {
            setup.set(key, value).map_err(|fault| fault.on_line(number))?;
        }
        setup.map = self.map()?;
        let key_lines = self.settings.iter().map(|&(key, (number, _))| (key, number)).collect();
        Ok(Reading { setup, key_lines, row_lines: self.rows.iter().map(|row| row.0).collect() })
    }

    fn map(&self) -> Result<Option<Map>, RulesError> {
        let Some(&(first_line, _)) = self.rows.first() else { return Ok(None) };
        let width = |row: usize| self.rows.get(row).map(|row| symbols(row.1).count());
        // Where the next two rows agree, a first row that differs is the one to blame.
        let expected = width(1).filter(|_| width(1) == width(2)).or(width(0)).unwrap_or(0);
        let mut marks = Vec::new();
        for &(number, row) in &self.rows {
            for symbol in symbols(row) {
                marks.push(Mark::from_symbol(symbol).ok_or(Fault::UnknownMark(symbol).on_line(number))?);
            }
            let found = symbols(row).count();
            if found != expected {
                return Err(Fault::RaggedMap { found, expected }.on_line(number));
            }
        }
        let size = Size::playable(expected, self.rows.len()).ok_or(Fault::MapSize.on_line(first_line))?;
        let mut map = Map::new(size);
        size.cells().zip(marks).for_each(|(cell, mark): (Cell, Mark)| map.set(cell, mark));
        Ok(Some(map))
    }
}

/// Every line but blanks, comments and the fences that chats put round code.
fn meaningful_lines(text: &str) -> Vec<Line<'_>> {
    let mut lines = Vec::new();
    let mut rest = text;
    let mut number = 0;
    while !rest.is_empty() {
        number += 1;
        let end = rest.find(typed::LINE_ENDS).unwrap_or(rest.len());
        let (line, ending) = rest.split_at(end);
        let mut after = ending.chars();
        after.next();
        rest = ending.strip_prefix("\r\n").unwrap_or(after.as_str());

        let content = typed::trim(line);
        // One word after a fence names a language; anything else is the text's first line.
        let is_fence = line.split_once("```").is_some_and(|(before, _)| typed::trim(before).is_empty())
            && content.chars().all(|c| c.is_ascii_alphanumeric());
        let is_comment = ["//", "／／", "~~~"].iter().any(|&start| content.starts_with(start));
        if !(content.is_empty() || is_fence || is_comment) {
            lines.push((number, content));
        }
    }
    lines
}

/// The folded key and the value as typed.
fn split_setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once([':', '=', '：', '＝'])?;
    Some((typed::fold(typed::trim(key)), typed::trim(value)))
}

/// Whether a first line is the name, given the line after it.
fn is_name(line: &str, next: Option<&str>) -> bool {
    if let Some((key, _)) = split_setting(line) {
        // "Level 1: the start" is a name; "speed: 9" is a setting, though a wrong one.
        let is_word = key.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '_' | '-'));
        return !(is_word && key.starts_with(|c: char| c.is_ascii_alphabetic()));
    }
    let width = symbols(line).count();
    let Some(row) = next.filter(|&next| split_setting(next).is_none() && looks_like_row(line)) else {
        return true;
    };
    // A first row that is ragged or holds a slip must get its message, not become the name.
    let ground = symbols(line).filter(|symbol| matches!(symbol, '.' | '#')).count();
    let all_marks = symbols(line).all(|symbol| Mark::from_symbol(symbol).is_some());
    !(ground * 2 > width || all_marks && (width == symbols(row).count() || ground > 0 && width > 3))
}

fn looks_like_row(line: &str) -> bool {
    let marks = symbols(line).filter(|&symbol| Mark::from_symbol(symbol).is_some()).count();
    marks * 2 > symbols(line).count()
}

/// A row's symbols, with the ellipsis that a phone makes of three dots undone.
fn symbols(row: &str) -> impl Iterator<Item = char> + '_ {
    row.chars().flat_map(|typed| match typed {
        '…' => std::iter::repeat_n('.', 3),
        _ => std::iter::repeat_n(typed::plain(typed), 1),
    })
}
