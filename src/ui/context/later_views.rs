use leptos::prelude::*;

use super::sweeper::page_signal;

/// The views that a first game doesn't need. `ui/later.rs` brings them.
#[derive(Clone, Copy)]
pub enum Part {
    Dialogs,
    Editor,
    Offers,
    PilotControls,
    Splits,
    OtherGames,
    StarTargets,
    StarsWon,
    PuzzleControls,
    HintArrow,
}

pub type LaterViews = fn(Part) -> AnyView;

pub fn provide_later_views() {
    provide_context(page_signal(None::<LaterViews>));
}

/// `None` until they are here.
pub fn use_later_views() -> RwSignal<Option<LaterViews>> {
    expect_context()
}

/// Shows `part` once it is here.
#[component]
pub fn Later(part: Part) -> impl IntoView {
    let views = use_later_views();
    move || views.get().map(|view_of| view_of(part))
}
