//! Every word on the page, in every language. The translations are model-written.
//!
//! A text is declared with all of its translations at once, so a missing one doesn't compile, and
//! neither does one whose `{0}` placeholders differ from the English.

use std::{cell::Cell, fmt::Display};

use crate::{browser::page, store::Language};

macro_rules! texts {
    ($($name:ident: $en:literal, $hans:literal, $hant:literal, $ko:literal;)*) => {$(
        pub const $name: Text = Text::new(concat!($en, "|", $hans, "|", $hant, "|", $ko));
    )*};
}

mod editing;
mod games;
mod keys;
mod menus;
mod playing;
mod problems;

pub use self::{editing::*, games::*, keys::*, menus::*, playing::*, problems::*};

const LANGUAGES: usize = Language::Auto as usize;

thread_local! {
    /// Not a signal: a text is read once, and the app makes its views again when this changes.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
}

pub fn language() -> Language {
    SPOKEN.get()
}

pub fn speak(language: Language) {
    SPOKEN.set(if language == Language::Auto { page::preferred_language() } else { language });
}

/// The translations of one text, joined by `|` in the order of [`Language`].
#[derive(Clone, Copy)]
pub struct Text(&'static str);

impl Text {
    const fn new(joined: &'static str) -> Self {
        let bytes = joined.as_bytes();
        let (mut placeholders, mut lengths) = ([0_u8; LANGUAGES], [0; LANGUAGES]);
        let (mut index, mut language) = (0, 0);
        while index < bytes.len() {
            match bytes[index] {
                b'|' => language += 1,
                b'{' => placeholders[language] |= 1 << (bytes[index + 1] - b'0'),
                _ => lengths[language] += 1,
            }
            index += 1;
        }
        let mut language = 0;
        while language < LANGUAGES {
            assert!(lengths[language] > 0, "a translation is missing");
            assert!(placeholders[language] == placeholders[0], "a translation has other placeholders");
            language += 1;
        }
        Self(joined)
    }

    pub fn get(self) -> &'static str {
        self.in_language(language())
    }

    pub fn english(self) -> &'static str {
        self.in_language(Language::English)
    }

    /// The text with `{0}`, `{1}` and so on replaced. Braces in a value are left as they are.
    pub fn fill(self, values: &[&dyn Display]) -> String {
        let mut parts = self.get().split('{');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            text += &values[usize::from(part.as_bytes()[0] - b'0')].to_string();
            text += &part["0}".len()..];
        }
        text
    }

    fn in_language(self, language: Language) -> &'static str {
        self.0.split('|').nth(language as usize).unwrap_or_default()
    }
}
