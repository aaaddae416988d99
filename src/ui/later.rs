//! What a first game doesn't need. A release build moves it, and all that only it uses, to a second WebAssembly
//! file, which is fetched once the game is on screen.

use super::{
    editor::EditorScreen,
    hooks,
    menu::Dialogs,
    puzzle::PuzzleInWords,
    rooms::{Remark, use_lobby},
    scenery::Scenery,
    state::use_page,
};
use crate::{
    app::page::{Later, Outside, Screen},
    browser::page,
};
use leptos::prelude::*;
use wasm_split_helpers::SplitLoaderError;

const STYLES: [&str; 15] = [
    include_str!("../../style/gravity.css"),
    include_str!("../../style/dialog.css"),
    include_str!("../../style/menu.css"),
    include_str!("../../style/games.css"),
    include_str!("../../style/daily.css"),
    include_str!("../../style/friends.css"),
    include_str!("../../style/moving.css"),
    include_str!("../../style/together.css"),
    include_str!("../../style/forms.css"),
    include_str!("../../style/editor.css"),
    include_str!("../../style/journey.css"),
    include_str!("../../style/worlds.css"),
    include_str!("../../style/scenery.css"),
    include_str!("../../style/wardrobe.css"),
    include_str!("../../style/records.css"),
];
const DRAWINGS: [&str; 2] =
    [include_str!("../../assets/paintings.svg"), include_str!("../../assets/scenery.svg")];

#[derive(Clone, Copy)]
pub struct LaterViews {
    pub dialogs: fn() -> AnyView,
    /// The editor or a room's lobby, whichever is on show.
    pub screens: fn() -> AnyView,
    /// What they add to the play screen.
    pub trimmings: fn() -> AnyView,
}

/// `None` until they have come.
pub fn use_later_views() -> ReadSignal<Option<LaterViews>> {
    hooks::use_download(
        |page| page.download.is_pending(),
        async || {
            let (views, later) = fetch().await.ok().unzip();
            (views, Outside::Downloaded(later))
        },
    )
}

/// This is what Leptos's `#[lazy]` expands to, but with a failed download as an error and not a panic.
#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(later, fallible)]
fn fetch() -> Result<(LaterViews, Later), SplitLoaderError> {
    Ok(unpack())
}

/// A debug build stays in one piece.
#[cfg(debug_assertions)]
async fn fetch() -> Result<(LaterViews, Later), SplitLoaderError> {
    Ok(unpack())
}

fn unpack() -> (LaterViews, Later) {
    page::add_styles(&STYLES.concat());
    page::add_drawings(&DRAWINGS.concat());
    let dialogs = || {
        hooks::use_files();
        hooks::use_updates();
        hooks::use_music();
        hooks::use_lasting_storage();
        view! {
            <PuzzleInWords />
            <Dialogs />
        }
        .into_any()
    };
    let screens = || {
        let screen = use_page().select(|page| page.screen);
        let lobby = use_lobby();
        view! {
            <Show when=move || screen.get() == Screen::Editor>
                <EditorScreen />
            </Show>
            <Show when=move || screen.get() == Screen::Lobby>{lobby.get().map(|lobby| lobby())}</Show>
        }
        .into_any()
    };
    let trimmings = || {
        view! {
            <Remark />
            <Scenery />
        }
        .into_any()
    };
    (LaterViews { dialogs, screens, trimmings }, Later::ALL)
}
