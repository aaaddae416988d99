//! Sentences that have no language yet. The page gives them one as it shows them, so that whatever is
//! on the screen follows a change of language.

use crate::{
    formats::Name,
    grid::{Cell, Size},
    rules::daily::Day,
    store::Language,
};

const LANGUAGES: usize = Language::Auto as usize;

/// Declares texts, each with all of its translations. One that is missing doesn't compile, and neither
/// does one whose `{0}` placeholders differ from the English.
macro_rules! texts {
    ($($name:ident: $($translation:literal),+;)*) => {$(
        pub const $name: Text = Text::new([$($translation),+], &concat!($($translation, "\0"),+));
    )*};
}
pub(super) use texts;

/// The translations of one text, in the order of [`Language`], each ended by a NUL. One string downloads
/// smaller than four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Text(&'static &'static str);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phrase {
    /// With the values for its placeholders.
    Text(Text, Vec<Phrase>),
    /// The same in every language: a number, or something that a player wrote.
    Plain(String),
    /// With what goes between the parts.
    List(Vec<Phrase>, &'static str),
}

/// Whatever can be shown as words.
pub(crate) trait ToPhrase {
    fn phrase(&self) -> Phrase;
}

impl Text {
    pub(super) const fn new(translations: [&str; LANGUAGES], joined: &'static &'static str) -> Self {
        let mut language = 0;
        while language < LANGUAGES {
            let (text, english) = (translations[language], translations[0]);
            assert!(!text.is_empty(), "a translation is missing");
            assert!(placeholders(text) == placeholders(english), "a translation has other placeholders");
            language += 1;
        }
        Self(joined)
    }

    pub fn english(self) -> &'static str {
        self.translation(Language::English)
    }

    fn translation(self, language: Language) -> &'static str {
        self.0.split('\0').nth(language as usize % LANGUAGES).unwrap_or_default()
    }

    /// The text with `values` for `{0}`, `{1}` and so on.
    pub fn fill(self, values: &[&dyn ToPhrase]) -> Phrase {
        Phrase::Text(self, values.iter().map(|value| value.phrase()).collect())
    }
}

/// One bit for each placeholder in `text`.
const fn placeholders(text: &str) -> u8 {
    let (bytes, mut index, mut found) = (text.as_bytes(), 0, 0);
    while index < bytes.len() {
        if bytes[index] == b'{' {
            found |= 1 << (bytes[index + 1] - b'0');
        }
        index += 1;
    }
    found
}

impl Phrase {
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(parts, " ")
    }

    /// Leaves out the parts that are empty.
    pub fn joined(parts: impl IntoIterator<Item = Self>, separator: &'static str) -> Self {
        Self::List(parts.into_iter().filter(|part| !part.is_empty()).collect(), separator)
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Text(..) => false,
            Self::Plain(text) => text.is_empty(),
            Self::List(parts, _) => parts.is_empty(),
        }
    }

    pub fn translate(&self, language: Language) -> String {
        match self {
            Self::Text(text, values) => {
                let mut parts = text.translation(language).split('{');
                let mut sentence = parts.next().unwrap_or_default().to_owned();
                for part in parts {
                    let value = values.get(usize::from(part.as_bytes()[0] - b'0'));
                    sentence.extend(value.map(|value| value.translate(language)));
                    sentence += &part["0}".len()..];
                }
                sentence
            }
            Self::Plain(text) => isolated(text),
            Self::List(parts, separator) => {
                parts.iter().map(|part| part.translate(language)).collect::<Vec<_>>().join(separator)
            }
        }
    }

    #[cfg(test)]
    pub fn english(&self) -> String {
        self.translate(Language::English)
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

/// Keeps a player's right-to-left text from turning our own words round.
fn isolated(text: &str) -> String {
    let sets_direction = |c: char| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let runs_leftwards = |c: char| matches!(c, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{10fff}');
    let text = text.replace(sets_direction, "");
    if text.contains(runs_leftwards) { format!("\u{2068}{text}\u{2069}") } else { text }
}

impl ToPhrase for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }
}

impl ToPhrase for Text {
    fn phrase(&self) -> Phrase {
        self.fill(&[])
    }
}

macro_rules! phrase_as_printed {
    ($($type:ty),*) => {$(
        impl ToPhrase for $type {
            fn phrase(&self) -> Phrase {
                Phrase::Plain(self.to_string())
            }
        }
    )*};
}
phrase_as_printed!(&str, String, char, u8, u16, u32, u64, usize, Cell, Size, Day, Name);

#[cfg(test)]
mod tests {
    use super::*;

    texts! {
        GREETING: "{0}, meet {1}.", "{1}：{0}", "{1}：{0}", "{1}, {0}";
    }

    #[test]
    fn a_phrase_takes_its_language_last_and_leaves_a_players_braces_alone() {
        let phrase = GREETING.fill(&[&"{1}", &7_u32]);
        assert_eq!([phrase.english(), phrase.translate(Language::Korean)], ["{1}, meet 7.", "7, {1}"]);
    }

    #[test]
    fn a_name_cannot_turn_the_words_after_it_round() {
        assert_eq!("a\u{202e}b".phrase().english(), "ab");
        assert_eq!("\u{2069}שלום".phrase().english(), "\u{2068}שלום\u{2069}");
    }
}
