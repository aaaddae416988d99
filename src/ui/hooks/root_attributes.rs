use crate::{
    app::settings::Presentation, browser::page::set_root_attribute, ui::state::use_page, words as w,
    words::ToPhrase,
};
use leptos::prelude::*;

/// Keeps the title, and the root element's language, theme and motion, in step with the page.
pub fn use_root_attributes() {
    let presentation = use_page().select(Presentation::of);
    Effect::new(move || {
        let Presentation { language, look, reduces_motion, world } = presentation.get();
        set_root_attribute("lang", language.tag());
        set_root_attribute("data-theme", look.theme.name());
        set_root_attribute("data-scheme", look.scheme());
        set_root_attribute("data-motion", if reduces_motion { "reduced" } else { "full" });
        set_root_attribute("data-world", &world.map(|world| world.to_string()).unwrap_or_default());
        document().set_title(&w::SNAKE.phrase().translate(language));
    });
}
