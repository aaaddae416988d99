use leptos::prelude::*;

/// The views that a first game doesn't need. `ui/later.rs` brings them.
#[derive(Clone, Copy)]
pub struct LaterViews {
    pub dialogs: fn() -> AnyView,
    pub editor: fn() -> AnyView,
    pub keep_or_remix: fn() -> AnyView,
}

pub fn provide_later_views() {
    provide_context(RwSignal::new(None::<LaterViews>));
}

/// `None` until they are here.
pub fn use_later_views() -> RwSignal<Option<LaterViews>> {
    expect_context()
}
