//! Finds a link to this game in a message or a file.

use crate::formats::{Link, LinkError, Route, RunCheck};

const PLACES: [&str; 6] = ["#play", "#watch", "#race", "#daily", "#puzzle", "#journey"];

/// The first link in `text`, if it has one.
pub(super) fn link_in(text: &str) -> Option<Result<Link, LinkError>> {
    let mut marks = text.match_indices('#').map(|(at, _)| text.split_at(at));
    let (_, rest) = marks.find(|(before, rest)| begins_a_link(before, rest))?;
    let parse = |fragment: &str| Link::parse(fragment.trim_end_matches(is_padding));
    let (word, line) = (rest.split_whitespace().next()?, rest.lines().next()?);
    if !word.contains("?run=") && !word.contains("?packed=") {
        // A space may be a part of a value, or else the words of a message follow the link.
        let is_prose = !line[word.len()..].contains(['&', '=']);
        let is_one_word = !word.starts_with("#play");
        return Some(if is_one_word {
            parse(word)
        } else {
            parse(line).or_else(|error| if is_prose { parse(word) } else { Err(error) })
        });
    }
    // A code is one word unless a chat has broken it up, and its checksum tells which.
    Some(parse(word).ok().filter(is_whole).map_or_else(|| parse(rest), Ok))
}

fn begins_a_link(before: &str, rest: &str) -> bool {
    let starts_a_line = || before.chars().rev().take_while(|&c| c != '\n').all(is_padding);
    let follows_an_address = || before.chars().rev().take_while(|c| !c.is_whitespace()).any(|c| c == '/');
    PLACES.iter().any(|place| rest.starts_with(place)) && (starts_a_line() || follows_an_address())
}

/// What chats and editors put round a link.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '`' | '\u{feff}')
}

fn is_whole(link: &Link) -> bool {
    match &link.route {
        Route::Watch(code) | Route::Race(code) => RunCheck::new(code).is_ok(),
        _ => true,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_found_among_the_words_of_a_message() {
        for link in ["#journey?level=porch", "#daily?date=2026-12-26", "#play?mode=dots"] {
            assert_eq!(link_in(&format!("Try https://example.org/{link} tonight!")), Some(Link::parse(link)));
        }
        assert!(link_in("#play?name=My level&tick=1").unwrap().is_err());
    }
}
