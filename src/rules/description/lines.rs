//! Splits a description into the lines that mean something.

use crate::rules::typed;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without the spaces round it.
    pub text: &'a str,
    pub untrimmed: &'a str,
}

impl<'a> Line<'a> {
    pub fn new(number: usize, untrimmed: &'a str) -> Self {
        Self { number, text: typed::trim(untrimmed), untrimmed }
    }
}

/// Every line but blanks, comments and the fences that chats put round code.
pub fn meaningful_lines(text: &str) -> Vec<Line<'_>> {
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
            lines.push(Line::new(number, line));
        }
    }
    lines
}

/// The folded key and the value as typed.
pub fn split_setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.split_once([':', '=', '：', '＝'])?;
    Some((typed::fold(typed::trim(key)), typed::trim(value)))
}
