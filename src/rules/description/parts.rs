//! Sorts a description's lines into settings and rows. It reads on past a fault, since what comes
//! later may show that an earlier line is at fault too.

use super::{
    MAX_BYTES, guess,
    lines::{Line, meaningful_lines, split_setting},
    rows::read_map,
};
use crate::rules::{Fault, Goal, Key, Map, Place, RulesError, Setup, drawn, typed};

pub struct Setting<'a> {
    pub key: Key,
    pub value: &'a str,
    pub line: usize,
}

#[derive(Default)]
pub struct Parts<'a> {
    pub settings: Vec<Setting<'a>>,
    pub rows: Vec<Line<'a>>,
    /// Whether the first line is a name without `name:`.
    pub has_bare_name: bool,
    /// Of the lines that are neither a good setting nor a row, in their order.
    pub faults: Vec<RulesError>,
}

impl<'a> Parts<'a> {
    pub fn of_text(text: &'a str) -> Result<Self, RulesError> {
        if text.len() > MAX_BYTES {
            return Err(Fault::TooLarge.at(Place::Whole));
        }
        let lines = meaningful_lines(text);
        let Some((&first, rest)) = lines.split_first() else { return Ok(Self::default()) };
        if guess::is_name(first.text, rest.first().map(|next| next.text)) {
            let mut named = Self { has_bare_name: true, ..Self::default() };
            named.add_setting(Key::Name.name(), first.text, first.number);
            named.add_lines(rest);
            let map = read_map(&named.rows);
            // Any name may stand over a good map. Over a bad one it may be the first bad row.
            let is_bad_row = map.is_err() && guess::is_foreign_top(first.text, &named.rows);
            let needs_no_pieces = map.is_ok_and(|map| named.needs_no_pieces(map));
            // A map's rows come together, so a line with a setting under it is not one of them.
            let is_above_rows =
                named.rows.first().zip(rest.first()).is_some_and(|(row, next)| row.number == next.number);
            if !(is_bad_row
                || is_above_rows && guess::is_top_with_pieces(first.text, &named.rows, needs_no_pieces))
            {
                return Ok(named);
            }
        }
        let mut nameless = Self::default();
        nameless.add_lines(&lines);
        Ok(nameless)
    }

    pub fn of_pairs(pairs: &'a [(String, String)]) -> Self {
        let mut parts = Self::default();
        for (name, value) in pairs {
            let name = typed::fold(typed::trim(name));
            if name == "map" && parts.rows.is_empty() {
                let rows = value.split('/').filter(|row| !typed::trim(row).is_empty());
                parts.rows.extend((1..).zip(rows).map(|(number, row)| Line::new(number, row)));
            } else {
                parts.add_setting(&name, value, 1);
            }
        }
        parts
    }

    /// Whether these settings and their `map` make a level that has no pieces and asks for none.
    fn needs_no_pieces(&self, map: Option<Map>) -> bool {
        let mut setup = Setup { map, ..Setup::default() };
        self.settings.iter().all(|setting| setup.set(setting.key, setting.value).is_ok())
            && setup.pieces().next().is_none()
            && setup.goal != Goal::Exit
            && setup.map.iter().all(|map| drawn::faults(map, setup.wrap).is_empty())
    }

    fn add_lines(&mut self, lines: &[Line<'a>]) {
        let has_map = lines.iter().filter(|line| guess::could_be_row(line.text)).count() > 1;
        let is_row = if has_map { guess::could_be_row } else { guess::is_surely_row };
        for &line in lines {
            match split_setting(line.text) {
                _ if is_row(line.text) => self.rows.push(line),
                Some((name, value)) if !name.is_empty() => self.add_setting(&name, value, line.number),
                _ => self.faults.push(Fault::NotASetting(typed::excerpt(line.text)).on_line(line.number)),
            }
        }
    }

    fn add_setting(&mut self, name: &str, value: &'a str, line: usize) {
        match self.key_of(name, value) {
            Ok(key) => self.settings.push(Setting { key, value, line }),
            Err(fault) => self.faults.push(fault.on_line(line)),
        }
    }

    /// The key that `name` stands for, if it is new and takes `value`.
    fn key_of(&self, name: &str, value: &str) -> Result<Key, Fault> {
        let key = Key::named(name).ok_or_else(|| Fault::UnknownKey(typed::excerpt(name)))?;
        if self.settings.iter().any(|setting| setting.key == key) {
            return Err(Fault::RepeatedKey(key));
        }
        Setup::default().set(key, value)?;
        Ok(key)
    }
}
