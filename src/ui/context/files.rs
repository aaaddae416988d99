//! Opens whatever is chosen, dropped or pasted.

use std::ops::ControlFlow;

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    appearance::{Appearance, use_appearance},
    journey::{JourneyContext, use_journey},
    navigation::{Navigation, use_navigation},
    notices::{NoticesContext, use_notices},
    records::{RecordsContext, use_records},
    settings::{SettingsContext, use_settings},
    store::{StoreContext, use_store},
    workshop::{WorkshopContext, use_workshop},
};
use crate::{
    app::{
        notices::Notice,
        reader::{self, Content},
    },
    browser::{clock, files},
    formats::{Link, Route},
    store::{Import, MAX_EXPORT_BYTES},
    words as w,
};

#[derive(Clone, Copy)]
pub struct Files {
    navigation: Navigation,
    notices: NoticesContext,
    store: StoreContext,
    settings: SettingsContext,
    appearance: Appearance,
    records: RecordsContext,
    journey: JourneyContext,
    workshop: WorkshopContext,
}

pub fn provide_files() {
    provide_context(Files {
        navigation: use_navigation(),
        notices: use_notices(),
        store: use_store(),
        settings: use_settings(),
        appearance: use_appearance(),
        records: use_records(),
        journey: use_journey(),
        workshop: use_workshop(),
    });
}

pub fn use_files() -> Files {
    expect_context()
}

impl Files {
    /// Opens a run, a level or an export, whichever the file holds.
    pub fn open_file(self, file: File) {
        if file.type_().starts_with("image/") {
            return self.notices.show(Notice::alert(w::PICTURE_GOES_IN_SETTINGS));
        }
        self.read(file, Self::open);
    }

    pub fn import_file(self, file: File) {
        self.read(file, Self::import);
    }

    pub fn open(self, bytes: &[u8]) {
        match reader::read(bytes) {
            Ok(Content::Export) => self.import(bytes),
            Ok(Content::Link(link)) => self.navigation.go(link),
            Ok(Content::Level(level)) => {
                let remarks = level.remarks();
                self.workshop.bring_in(level.setup);
                self.navigation.go(Link::to_level(Route::Edit, self.workshop.id()));
                if !remarks.is_empty() {
                    self.notices.show(Notice::alert(remarks));
                }
            }
            Err(error) => self.notices.show(Notice::alert(error)),
        }
    }

    /// Has every context catch up with storage.
    pub fn reload_everything(self) {
        self.settings.reload();
        self.appearance.reload();
        self.records.reload();
        self.journey.reload();
        self.workshop.reload();
    }

    fn read(self, file: File, open: fn(Self, &[u8])) {
        spawn_local(async move {
            match files::read(&file, MAX_EXPORT_BYTES).await {
                Some(bytes) => open(self, &bytes),
                None => self.notices.show(Notice::alert(w::FILE_UNREADABLE)),
            }
        });
    }

    fn import(self, bytes: &[u8]) {
        let import = match Import::new(bytes) {
            Ok(import) => import,
            Err(error) => return self.notices.show(Notice::alert(error)),
        };
        self.notices.clear_answers();
        let advance =
            move |import: &mut Import| match self.store.with(|store| import.advance(store, clock::now())) {
                Ok(None) => ControlFlow::Continue(import.percent()),
                Ok(Some(imported)) if imported.is_saved => ControlFlow::Break(Notice::done(imported)),
                Ok(Some(imported)) => ControlFlow::Break(Notice::alert(imported)),
                Err(error) => ControlFlow::Break(Notice::alert(error)),
            };
        self.notices.importing.start(import, advance, move |_, notice| {
            self.reload_everything();
            self.notices.show(notice);
        });
    }
}
