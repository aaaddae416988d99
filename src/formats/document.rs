//! The envelope of everything stored or exported: a header, rows of fields, a checksum.
//!
//! It is plain text rather than JSON because a JSON reader would be a tenth of the download.

use super::checksum;
use std::{
    fmt::{Display, Write},
    str::FromStr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DocumentError {
    /// Not a document of the kind asked for.
    Foreign,
    Newer,
    Damaged,
}

pub(crate) struct Writer(String);

impl Writer {
    pub fn new(kind: &str, version: u64) -> Self {
        Self(format!("snake {kind} {version}\n"))
    }

    pub fn row(&mut self, tag: &str, fields: &[&dyn Display]) {
        self.0.push_str(tag);
        for field in fields {
            self.0.push('\t');
            let start = self.0.len();
            let _ = write!(self.0, "{field}");
            // Most fields are numbers, which are left as they are.
            if !self.0.as_bytes()[start..].iter().all(u8::is_ascii_alphanumeric) {
                let text = self.0.split_off(start);
                self.escape(&text);
            }
        }
        self.0.push('\n');
    }

    fn escape(&mut self, text: &str) {
        for c in text.chars() {
            match ESCAPES.iter().find(|escape| escape.0 == c) {
                Some(&(_, letter)) => self.0.extend(['\\', letter]),
                None => self.0.push(c),
            }
        }
    }

    /// Writes a row again exactly as it was read.
    pub fn line(&mut self, line: &str) {
        self.0.extend([line, "\n"]);
    }

    pub fn finish(mut self) -> String {
        let digits = checksum(&self.0);
        let _ = writeln!(self.0, "end {digits}");
        self.0
    }
}

const ESCAPES: [(char, char); 4] = [('\\', '\\'), ('\t', 't'), ('\n', 'n'), ('\r', 'r')];

#[derive(Clone)]
pub(crate) struct Row<'a> {
    /// The whole row, with its escapes.
    pub line: &'a str,
    pub tag: &'a str,
    /// The fields that are left, each after its tab.
    rest: &'a str,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str) -> Self {
        let (tag, rest) = split_at_tab(line);
        Self { line, tag, rest }
    }

    fn field(&mut self) -> Option<&'a str> {
        let field;
        (field, self.rest) = split_at_tab(self.rest.get(1..)?);
        Some(field)
    }
}

/// Fields are too short for `str::split` to pay for its setting up.
fn split_at_tab(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| byte == b'\t').unwrap_or(text.len()))
}

/// Each of these takes the next field.
impl Row<'_> {
    pub fn text(&mut self) -> Option<String> {
        let mut rest = self.field()?;
        let mut text = String::with_capacity(rest.len());
        while let Some((plain, escaped)) = rest.split_once('\\').filter(|(_, escaped)| !escaped.is_empty()) {
            text.push_str(plain);
            text.push(ESCAPES.iter().find(|escape| escaped.starts_with(escape.1))?.0);
            rest = &escaped[1..];
        }
        Some(text + rest)
    }

    pub fn number<N: TryFrom<u64>>(&mut self) -> Option<N> {
        self.field()?.parse::<u64>().ok()?.try_into().ok()
    }

    pub fn flag(&mut self) -> Option<bool> {
        self.field()?.parse().ok()
    }

    pub fn parse<T: FromStr>(&mut self) -> Option<T> {
        self.text()?.parse().ok()
    }
}

/// Whether `text` begins as a document of this kind does, in any version.
pub(crate) fn has_header(text: &str, kind: &str) -> bool {
    version(text, kind).is_some()
}

/// The version that the first line gives, if it is a document of this kind.
pub(crate) fn version(text: &str, kind: &str) -> Option<u64> {
    version_in(text, kind)?.parse().ok()
}

fn version_in<'a>(text: &'a str, kind: &str) -> Option<&'a str> {
    text.lines().next()?.strip_prefix("snake ")?.strip_prefix(kind)?.strip_prefix(' ')
}

/// Checks the envelope, and gives the rows of a document whose version is `latest` or before.
pub(crate) fn read<'a>(text: &'a str, kind: &str, latest: u64) -> Result<Vec<Row<'a>>, DocumentError> {
    match version_in(text, kind).ok_or(DocumentError::Foreign)?.parse::<u64>() {
        Ok(0) | Err(_) => return Err(DocumentError::Damaged),
        Ok(version) if version > latest => return Err(DocumentError::Newer),
        Ok(_) => {}
    }
    let last_line = text.trim_end().rfind('\n').ok_or(DocumentError::Damaged)? + 1;
    let (body, ending) = text.split_at(last_line);
    if ending.trim_end().strip_prefix("end ") != Some(&checksum(body)) {
        return Err(DocumentError::Damaged);
    }
    Ok(body.lines().skip(1).map(Row::new).collect())
}
