use crate::ui::{
    state::{tr, use_page},
    widgets::LiveText,
};
use leptos::prelude::*;

/// How things stand in a room, beside its board.
#[component]
pub fn Remark() -> impl IntoView {
    let page = use_page();
    view! {
        <Show when=move || page.with(|page| page.session.is_in_room())>
            <p class="room-remark" role="status">
                <LiveText text=move || tr(page.with(|page| page.remark.clone())) />
            </p>
        </Show>
    }
}
