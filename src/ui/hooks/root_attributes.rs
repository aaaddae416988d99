use leptos::prelude::*;

use crate::{
    browser::page,
    ui::context::{t, use_appearance, use_language, use_session},
    words as w,
};

/// Keeps the title, and the root element's language, theme and motion, in step with the page.
pub fn use_root_attributes() {
    let (appearance, language) = (use_appearance(), use_language());
    let session = use_session();
    let look =
        Memo::new(move |_| appearance.look(appearance.edited_mode.get().unwrap_or(session.phase().mode)));
    let title = t(w::SNAKE);

    Effect::new(move || {
        page::set_root_attribute("lang", language.get().tag());
        page::set_root_attribute("data-theme", look.get().theme.name());
        page::set_root_attribute("data-scheme", look.get().scheme());
        page::set_root_attribute("data-motion", if appearance.reduces_motion() { "reduced" } else { "full" });
        document().set_title(&title.get());
    });
}
