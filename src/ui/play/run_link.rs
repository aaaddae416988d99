use crate::{
    app::page::Offer,
    ui::{
        state::{t, use_page},
        widgets::{Glyph, Icon},
    },
};
use leptos::prelude::*;
use web_sys::MouseEvent;

/// `#run-link`, which is a part of the page's interface. It leads to the run that has ended or is being watched.
#[component]
pub fn RunLink() -> impl IntoView {
    let page = use_page();
    let href = page.select(|page| Some(page.browser.link_to(&page.replay_link()?.public_fragment())));
    // Followed here rather than by the browser, which refuses the address of a very long run.
    let watch = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            page.send(Offer::Watch);
        }
    };

    view! {
        <a id="run-link" class="button" href=href on:click=watch>
            <Icon glyph=Glyph::Watch />
            <span>{t(Offer::Watch)}</span>
        </a>
    }
}
