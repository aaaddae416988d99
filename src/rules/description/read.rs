//! From a description to its setup.

use std::str::FromStr;

use super::{
    MAX_BYTES, Reading, decode,
    lines::{Line, meaningful_lines, split_setting},
    rows::{looks_like_row, read_map, symbols},
};
use crate::rules::{Fault, Key, Mark, Place, Rules, RulesError, Setup, typed};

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

impl Rules {
    /// Reads a level file as it was saved: UTF-8 or UTF-16, with or without a byte-order mark.
    ///
    /// ```
    /// use snake::Rules;
    ///
    /// assert_eq!(Rules::from_bytes(b"\xef\xbb\xbfseed: 7\r\n")?.seed(), Some(7));
    /// # Ok::<(), snake::RulesError>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        decode(bytes)?.parse()
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        read(text)?.validate()
    }
}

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
        setup.map = read_map(&self.rows)?;
        let key_lines = self.settings.iter().map(|&(key, (number, _))| (key, number)).collect();
        Ok(Reading { setup, key_lines, row_lines: self.rows.iter().map(|row| row.0).collect() })
    }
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
