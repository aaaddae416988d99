use super::{
    state::use_page,
    widgets::{Button, ButtonKind, Glyph},
};
use crate::{app::navigation::Dialog, words::Text};
use leptos::prelude::*;

/// A button that opens a dialog. Going back from there gives it the focus again.
#[component]
pub fn DialogLink(
    label: Text,
    icon: Glyph,
    to: Dialog,
    #[prop(default = ButtonKind::Plain)] kind: ButtonKind,
) -> impl IntoView {
    let page = use_page();
    view! { <Button attr:data-opens=to.to_string() label icon kind on_press=move || page.show(to) /> }
}
