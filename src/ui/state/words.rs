//! Texts in the page's language.

use super::handle::use_page;
use crate::{
    app::page::Page,
    words::{Text, ToPhrase},
};
use leptos::prelude::*;

/// Words that stay the same: `<h2>{t(w::HELP)}</h2>`.
pub fn t(words: impl ToPhrase) -> Signal<String> {
    let (phrase, page) = (words.phrase(), use_page());
    Signal::derive(move || phrase.translate(page.with(Page::language)))
}

/// Words that change, for use in a closure: `move || tr(title.get())`.
pub fn tr(words: impl ToPhrase) -> String {
    words.phrase().translate(use_page().with(Page::language))
}

/// Lets a prop that takes any text take one of ours: `label=w::HELP`.
impl From<Text> for Signal<String> {
    fn from(text: Text) -> Self {
        t(text)
    }
}
