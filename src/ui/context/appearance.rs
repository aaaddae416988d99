use leptos::prelude::*;

use super::{
    media::use_media_query,
    settings::{SettingsContext, use_settings},
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::{
    app::view::look::Look,
    rules::Preset,
    store::{NotSaved, Picture, Subject},
};

/// How the game looks: its theme, its motion and the player's own pictures.
#[derive(Clone, Copy)]
pub struct Appearance {
    is_system_dark: Signal<bool>,
    system_reduces_motion: Signal<bool>,
    /// That of the level, while the editor is open.
    pub edited_mode: RwSignal<Option<Preset>>,
    /// By [`Subject`].
    pictures: RwSignal<[Option<Picture>; 2]>,
    settings: SettingsContext,
    store: StoreContext,
}

pub fn provide_appearance() {
    let appearance = Appearance {
        is_system_dark: use_media_query("(prefers-color-scheme: dark)"),
        system_reduces_motion: use_media_query("(prefers-reduced-motion: reduce)"),
        edited_mode: RwSignal::new(None),
        pictures: page_signal([None, None]),
        settings: use_settings(),
        store: use_store(),
    };
    appearance.reload();
    provide_context(appearance);
}

pub fn use_appearance() -> Appearance {
    expect_context()
}

impl Appearance {
    pub fn look(self, mode: Preset) -> Look {
        Look::new(self.settings.with(|settings| settings.theme), mode, self.is_system_dark.get())
    }

    pub fn reduces_motion(self) -> bool {
        self.system_reduces_motion.get() || self.settings.with(|settings| settings.reduces_motion)
    }

    /// The picture's address.
    pub fn picture(self, subject: Subject) -> Option<String> {
        self.pictures.read()[subject as usize].as_ref().map(|picture| picture.url().to_owned())
    }

    pub fn set_picture(self, subject: Subject, picture: Option<&Picture>) -> Result<(), NotSaved> {
        let result = self.store.with(|store| store.set_picture(subject, picture));
        self.reload();
        result
    }

    pub fn reload(self) {
        self.pictures.set(self.store.with(|store| Subject::ALL.map(|subject| store.picture(subject))));
    }
}
