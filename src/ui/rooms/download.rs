//! A release build moves all that only a room uses to a WebAssembly file of its own.

use super::lobby::Lobby;
use crate::{
    app::{
        page::{Outside, Rooms},
        rooms::events::run_errand,
    },
    browser::{page::add_styles, relays, socket::Socket, solver},
    ui::{
        hooks::use_download,
        state::{PageHandle, use_page},
    },
};
use leptos::prelude::*;
use std::{cell::RefCell, rc::Rc};
use wasm_split_helpers::SplitLoaderError;

type View = fn() -> AnyView;

/// `None` until it has come.
pub fn use_lobby() -> ReadSignal<Option<View>> {
    let page = use_page();
    use_download(
        |page| page.rooms.is_pending(),
        async move || {
            let unpacked = if let Ok(unpack) = fetch().await { unpack(page).await } else { None };
            let (view, news) = unpacked.unzip();
            (view, news.unwrap_or(Outside::RoomsFailed))
        },
    )
}

type Unpack = fn(PageHandle) -> std::pin::Pin<Box<dyn Future<Output = Option<(View, Outside)>>>>;

#[cfg(not(debug_assertions))]
#[wasm_split_helpers::wasm_split(rooms, fallible)]
fn fetch() -> Result<Unpack, SplitLoaderError> {
    Ok(|page| Box::pin(unpack(page)))
}

#[cfg(debug_assertions)]
async fn fetch() -> Result<Unpack, SplitLoaderError> {
    Ok(|page| Box::pin(unpack(page)))
}

async fn unpack(page: PageHandle) -> Option<(View, Outside)> {
    let relays = relays::list().await.ok()?;
    add_styles(include_str!("../../../style/lobby.css"));
    let socket = RefCell::new(Socket::default());
    let order = Rc::new(move |order| socket.borrow_mut().obey(order, move |report| page.send(report)));
    let rooms = Rooms { relays, build: solver::address().unwrap_or_default(), order };
    Some((|| view! { <Lobby /> }.into_any(), Outside::RoomsDownloaded(rooms, run_errand)))
}
