//! Sharing: by the system's sheet, else by the clipboard, and always by a field to copy from.

use leptos::{prelude::*, task::spawn_local};

use super::{
    language::use_language,
    navigation::{Navigation, use_navigation},
    notices::{NoticesContext, use_notices},
};
use crate::{
    app::{
        history::Dialog,
        notices::{Notice, Offer},
        sharing::Share,
    },
    browser::{
        page,
        share::{self, Sheet},
    },
    store::Language,
    words as w,
};

#[derive(Clone, Copy)]
pub struct Sharing {
    /// What was last shared.
    pub current: RwSignal<Option<Share>>,
    language: Signal<Language>,
    navigation: Navigation,
    notices: NoticesContext,
}

pub fn provide_sharing() {
    let sharing = Sharing {
        current: RwSignal::new(None),
        language: use_language(),
        navigation: use_navigation(),
        notices: use_notices(),
    };
    sharing.notices.on_accept(move |offer| {
        if offer == Offer::CopyLink {
            sharing.show_and_copy();
        }
    });
    provide_context(sharing);
}

pub fn use_sharing() -> Sharing {
    expect_context()
}

impl Sharing {
    pub fn share(self, share: Share) {
        self.current.set(Some(share.clone()));
        if share.is_too_long() {
            return self.navigation.show(Dialog::Share);
        }
        let message = share.message.translate(self.language.get_untracked());
        spawn_local(async move {
            match share::by_sheet(&message, &page::link_to(&share.fragment)).await {
                Sheet::Used => {}
                Sheet::Aborted => self.notices.show(Notice::done(w::NOT_SHARED).offering(Offer::CopyLink)),
                Sheet::Missing => self.show_and_copy(),
            }
        });
    }

    /// The message, and the link under it.
    pub fn text(self) -> String {
        let Some(share) = &*self.current.read() else { return String::new() };
        let message = share.message.translate(self.language.get());
        format!("{message}\n{}", page::link_to(&share.fragment)).trim_start().into()
    }

    pub fn show_and_copy(self) {
        self.navigation.show(Dialog::Share);
        self.copy();
    }

    pub fn copy(self) {
        let text = untrack(|| self.text());
        spawn_local(async move {
            let is_copied = share::by_clipboard(&text).await;
            self.notices.show(Notice::done(if is_copied { w::COPIED } else { w::COPY_BY_HAND }));
        });
    }
}
