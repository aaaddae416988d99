//! The loop: an event goes through the reducer, the signals follow, and the commands are carried out.

use super::{live::Live, publish::forget_readers};
use crate::{
    app::{
        navigation::{Dialog, Navigate},
        page::{Command, Event, Page, Update},
    },
    browser::{clock, commands, real::RealBrowser, storage, system},
    formats::Link,
    store::Store,
};
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct PageHandle {
    /// `update` says when this has changed enough to tell its readers, which a mere step of a game has not.
    /// Leptos's `LocalStorage` means that it stays on this thread, and has nothing to do with the browser's.
    page: RwSignal<Page, LocalStorage>,
    /// What does change with a step.
    pub live: Live,
}

pub fn provide_page() {
    let mut page =
        Page::new(Rc::new(RealBrowser), system::read(), Store::new(storage::open(), clock::random()));
    let commands = page.update(Navigate::Loaded).commands;
    let handle = PageHandle { live: Live::new(&page), page: RwSignal::new_local(page) };
    provide_context(handle);
    handle.carry_out(commands, None);
}

pub fn use_page() -> PageHandle {
    expect_context()
}

impl PageHandle {
    /// Reads the page. A view that does so runs again after each event, but for the steps of a game.
    pub fn with<R>(self, read: impl FnOnce(&Page) -> R) -> R {
        self.page.with(read)
    }

    /// A part of the page, as a memo: its views are drawn again only when that part changes.
    pub fn select<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Page) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn send(self, event: impl Event) {
        let update = self.page.write_untracked().update(event);
        self.finish(update, None);
    }

    /// For an event that may keep the browser from acting on its `cause`, as a key does.
    pub fn send_for(self, cause: &web_sys::Event, event: impl Event) {
        let update = self.page.write_untracked().update(event);
        self.finish(update, Some(cause));
    }

    /// Short for sending [`Navigate::To`].
    pub fn go(self, link: impl Into<Link>) {
        self.send(Navigate::to(link));
    }

    /// Short for sending [`Navigate::Show`].
    pub fn show(self, dialog: Dialog) {
        self.send(Navigate::Show(dialog));
    }

    fn finish(self, Update { commands, wakes_page }: Update, cause: Option<&web_sys::Event>) {
        self.live.follow(&self.page.read_untracked(), wakes_page);
        // The page was written untracked, so nobody has heard of it yet.
        if wakes_page {
            self.page.notify();
            // This works round a leak in Leptos.
            forget_readers(self.page);
        }
        self.carry_out(commands, cause);
    }

    fn carry_out(self, commands: Vec<Command>, cause: Option<&web_sys::Event>) {
        for command in commands {
            commands::carry_out(command, cause, move |reply| self.send(reply));
        }
    }
}
