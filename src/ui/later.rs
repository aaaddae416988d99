//! What a first game doesn't need. A release build moves it, and all that only it uses, to a second WebAssembly
//! file, which is fetched once the game is on screen.

use leptos::{prelude::*, task::spawn_local};
use wasm_split_helpers::SplitLoaderError;

use super::{
    context::{self, LaterViews, Part, Screen, use_later_views, use_navigation, use_notices},
    dialogs::Dialogs,
    hooks,
    screens::{
        EditorScreen, HintArrow, Offers, OtherGames, PilotControls, PuzzleControls, Splits, StarTargets,
        StarsWon,
    },
};
use crate::{
    app::{journey, notices::Notice},
    browser::page,
    words as w,
};

const STYLES: [&str; 6] = [
    include_str!("../../style/dialog.css"),
    include_str!("../../style/menu.css"),
    include_str!("../../style/forms.css"),
    include_str!("../../style/editor.css"),
    include_str!("../../style/journey.css"),
    include_str!("../../style/worlds.css"),
];

/// The rest of `App`.
fn start() -> LaterViews {
    page::add_styles(&STYLES.concat());

    context::provide_journey();
    context::provide_solver();
    context::provide_workshop();
    context::provide_custom_game();
    context::provide_files();

    hooks::use_open_level();
    hooks::use_dropped_files();
    hooks::use_best_run();
    hooks::use_updates();
    hooks::use_stars();
    use_navigation().receive(journey::stages);

    |part| match part {
        Part::Dialogs => view! { <Dialogs /> }.into_any(),
        Part::Editor => view! { <EditorScreen /> }.into_any(),
        Part::Offers => view! { <Offers /> }.into_any(),
        Part::PilotControls => view! { <PilotControls /> }.into_any(),
        Part::Splits => view! { <Splits /> }.into_any(),
        Part::OtherGames => view! { <OtherGames /> }.into_any(),
        Part::StarTargets => view! { <StarTargets /> }.into_any(),
        Part::StarsWon => view! { <StarsWon /> }.into_any(),
        Part::PuzzleControls => view! { <PuzzleControls /> }.into_any(),
        Part::HintArrow => view! { <HintArrow /> }.into_any(),
    }
}

type Start = fn() -> LaterViews;

/// This is what Leptos's `#[lazy]` expands to, but with a failed download as an error and not a panic.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn fetch() -> Result<Start, SplitLoaderError> {
    Ok(start)
}

/// A debug build stays in one piece.
#[cfg(debug_assertions)]
async fn fetch() -> Result<Start, SplitLoaderError> {
    Ok(start)
}

/// Fetches the rest, and starts it. If it doesn't come, it is fetched again whenever the player wants it.
pub fn load_the_rest() {
    let (navigation, notices, views) = (use_navigation(), use_notices(), use_later_views());
    let app = StoredValue::new(Owner::current().unwrap_or_default());
    let is_awaited = Memo::new(move |_| {
        views.read().is_none() && (navigation.screen() != Screen::Play || navigation.dialog().is_some())
    });

    let receive = move |fetched: Result<Start, _>| match fetched {
        Ok(_) if views.read_untracked().is_some() => {}
        Ok(start) => views.set(Some(app.get_value().with(start))),
        // Reloading opens the same level again.
        Err(_) if untrack(|| navigation.is_editing()) => page::show_failure(),
        Err(_) if is_awaited.get_untracked() => {
            navigation.close();
            if untrack(|| navigation.screen()) == Screen::Awaited {
                navigation.start_over();
            }
            notices.show(Notice::alert(w::MENUS_NOT_LOADED));
        }
        Err(_) => {}
    };
    Effect::new(move |earlier_run: Option<()>| {
        if is_awaited.get() || earlier_run.is_none() {
            spawn_local(async move { receive(fetch().await) });
        }
    });
}
