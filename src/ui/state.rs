use leptos::prelude::*;

use super::{dialogs::Dialog, notices::Notice, session_signal::SessionSignal, words};
use crate::{
    browser::{clock, page, storage},
    formats::Route,
    game::Run,
    play::{Editor, Session},
    rules::{Rules, Setup},
    store::{Attempt, Picture, Records, Settings, Stored, Subject, Vault},
};

/// What the player last steered with, so that hints can fit it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Touch,
    Gamepad,
}

/// Handles to all that the page knows. Components get it from context, and copying it is free.
#[derive(Clone, Copy)]
pub struct State(&'static Signals);

pub struct Signals {
    pub session: SessionSignal,
    pub editor: RwSignal<Editor>,
    pub settings: RwSignal<Settings>,
    pub records: RwSignal<Records>,
    /// By [`Subject`].
    pub pictures: RwSignal<[Option<Picture>; 2]>,
    pub dialog: RwSignal<Option<Dialog>>,
    pub notices: RwSignal<Vec<Notice>>,
    pub device: RwSignal<Device>,
    /// How many percent of a long run have been checked, while one is.
    pub checking: RwSignal<Option<u32>>,
    pub is_editing: RwSignal<bool>,
    pub can_continue: RwSignal<bool>,
    pub has_update: RwSignal<bool>,
    pub system_reduces_motion: RwSignal<bool>,
    /// Goes up whenever the page moves on, so that work for where it was can tell, and stop.
    pub journey: StoredValue<u32>,
    pub attempt: StoredValue<Attempt>,
    vault: StoredValue<Vault, LocalStorage>,
}

impl std::ops::Deref for State {
    type Target = Signals;

    fn deref(&self) -> &Signals {
        self.0
    }
}

impl State {
    /// Made once, and lives as long as the page.
    pub fn new() -> Self {
        let rules = Rules::default();
        let run = Run::new(&rules, clock::random());
        let is_touch = page::media("(pointer: coarse)").is_some_and(|media| media.matches());
        Self(Box::leak(Box::new(Signals {
            attempt: StoredValue::new(Attempt::new(clock::random(), &run, false)),
            session: SessionSignal::new(Session::new(Route::Play(rules.clone()), rules, run)),
            editor: RwSignal::new(Editor::new(Setup::default())),
            settings: RwSignal::default(),
            records: RwSignal::default(),
            pictures: RwSignal::default(),
            dialog: RwSignal::default(),
            notices: RwSignal::default(),
            device: RwSignal::new(if is_touch { Device::Touch } else { Device::Keyboard }),
            checking: RwSignal::default(),
            is_editing: RwSignal::default(),
            can_continue: RwSignal::default(),
            has_update: RwSignal::default(),
            system_reduces_motion: RwSignal::default(),
            journey: StoredValue::new(0),
            vault: StoredValue::new_local(Vault::new(storage::local_shelf())),
        })))
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// Works on storage, then passes on any trouble that it ran into.
    pub fn with_vault<R>(self, work: impl FnOnce(&mut Vault) -> R) -> R {
        let result = work(&mut self.vault.write_value());
        self.report_troubles();
        result
    }

    fn report_troubles(self) {
        // A notice moves the board, so it waits until the snake stands still.
        if self.session.read_untracked().period_ms().is_some() {
            return;
        }
        while let Some(trouble) = self.vault.write_value().next_trouble() {
            self.notify(Notice::quiet(words::trouble(trouble)));
        }
    }

    /// Catches up with storage: at the start, after an import, and when another tab has written.
    pub fn read_storage(self) {
        // Troubles wait until the language that they will be told in is known.
        let settings = self.vault.write_value().load();
        self.adopt(settings);
        self.records.set(self.with_vault(Vault::records));
        let pictures = self.with_vault(|vault| Subject::ALL.map(|subject| vault.load_from(subject.key())));
        if *self.pictures.read_untracked() != pictures {
            self.pictures.set(pictures);
        }
        self.can_continue.set(self.with_vault(|vault| vault.unfinished().is_some()));
        self.refresh_best();
    }

    /// Follows another tab's write. One that is playing writes every second, so that is kept cheap.
    /// There is no key when all of storage has been cleared.
    pub fn follow_other_tab(self, key: Option<String>) {
        if key.as_deref().is_some_and(|key| !Vault::is_ours(key)) {
            return;
        }
        if key.as_deref().is_some_and(Vault::is_written_in_play) {
            let recent = self.with_vault(Vault::recent_records);
            self.records.write().merge(recent);
            self.refresh_best();
        } else {
            self.read_storage();
            if self.is_editing.get_untracked() && !self.editor.read_untracked().is_drawing() {
                self.open_draft();
            }
        }
    }

    pub fn change_settings(self, change: &mut dyn FnMut(&mut Settings)) {
        self.adopt(self.with_vault(|vault| vault.update(change)));
    }

    fn adopt(self, settings: Settings) {
        words::speak(settings.language);
        self.settings.set(settings);
    }

    /// Looks up the score that the run on the page has to beat.
    pub fn refresh_best(self) {
        let (records, id) = (self.records.read_untracked(), self.attempt.read_value().id());
        self.session.update(&mut |session| {
            let table = records.table(&session.game().rules().kind());
            session.best = table.map(|table| table.best_without(id)).unwrap_or_default();
        });
    }

    pub fn notice_device(self, device: Device) {
        if self.device.get_untracked() != device {
            self.device.set(device);
        }
    }

    pub fn reduces_motion(self) -> bool {
        self.system_reduces_motion.get() || self.settings.read().reduces_motion
    }

    pub fn shows_pad(self) -> bool {
        self.settings.read().shows_pad && !self.session.glance().is_watching()
    }

    /// Whether the game is what keys, swipes and pads are meant for.
    pub fn is_game_in_front(self) -> bool {
        self.dialog.read_untracked().is_none()
            && !self.is_editing.get_untracked()
            && self.checking.get_untracked().is_none()
    }
}
