use leptos::prelude::*;

use super::settings::use_settings;
use crate::{
    browser::page,
    store::Language,
    words::{Say, Text},
};

#[derive(Clone, Copy)]
struct LanguageContext(Signal<Language>);

pub fn provide_language() {
    let (settings, preferred) = (use_settings(), page::preferred_language());
    provide_context(LanguageContext(Signal::derive(move || {
        match settings.with(|settings| settings.language) {
            Language::Auto => preferred,
            chosen => chosen,
        }
    })));
}

/// The language that the page is in. It is never `Auto`.
pub fn use_language() -> Signal<Language> {
    expect_context::<LanguageContext>().0
}

/// Words that follow the language: `<h2>{t(w::HELP)}</h2>`.
pub fn t(words: impl Say) -> Signal<String> {
    let (phrase, language) = (words.phrase(), use_language());
    Signal::derive(move || phrase.translate(language.get()))
}

/// Words that change, for use in a closure: `move || tr(title.get())`.
pub fn tr(words: impl Say) -> String {
    words.phrase().translate(use_language().get())
}

/// Lets a prop that takes any text take one of ours: `label=w::HELP`.
impl From<Text> for Signal<String> {
    fn from(text: Text) -> Self {
        t(text)
    }
}
