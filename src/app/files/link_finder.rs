//! Finds the links to this game in a message or a file.

use crate::formats::{Link, LinkError, Route, RunCheck};

const PLACES: [&str; 7] = ["#play", "#watch", "#race", "#daily", "#puzzle", "#journey", "#move"];

/// The first link in `text`, if it has one.
pub(super) fn link_in(text: &str) -> Option<Result<Link, LinkError>> {
    let mut marks = text.match_indices('#').map(|(at, _)| text.split_at(at));
    let (_, rest) = marks.find(|(before, rest)| begins_a_link(before, rest))?;
    let parse = |fragment: &str| Link::parse(fragment.trim_end_matches(is_padding));
    let (word, line) = (rest.split_whitespace().next()?, rest.lines().next()?);
    let rejoined = parse(&rest.split_whitespace().collect::<String>());
    if let Some(link) =
        rejoined.ok().filter(|link| matches!(link.route, Route::Against(..)) && is_whole(link))
    {
        return Some(Ok(link));
    }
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

/// Every link in a chat, where each is one word. Other sites' addresses are passed over.
pub(crate) fn links_in(text: &str) -> Vec<Result<Link, LinkError>> {
    let link = |word: &str| {
        let fragment = &word[word.rfind('#')?..];
        // Chinese and Korean put the next words straight after it, and Markdown and HTML their marks.
        let is_past_it =
            |c: char| matches!(c, ')' | ']' | '>' | '<' | '"' | '`') || "。，、！？）」".contains(c);
        let fragment = fragment.split(is_past_it).next()?;
        let is_ours = |place: &&str| fragment.strip_prefix(place).is_some_and(|rest| rest.starts_with('?'));
        PLACES.iter().any(is_ours).then(|| Link::parse(fragment))
    };
    text.split_whitespace().filter_map(link).collect()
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
        Route::Watch(_) | Route::Race(_) | Route::Against(..) => RunCheck::of_route(&link.route).is_ok(),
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
