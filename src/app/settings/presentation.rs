//! How the page speaks, looks and sounds, given the settings and the device.

use crate::{
    app::{
        board::look::Look,
        page::{Command, Page},
    },
    rules::World,
    rules::{Preset, daily::DailyPuzzle},
    session::{Cue, Status},
    store::{Language, Subject},
    words as w,
    words::Text,
};

/// What the root element's attributes say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Presentation {
    pub language: Language,
    pub look: Look,
    pub reduces_motion: bool,
    pub world: Option<World>,
}

impl Presentation {
    pub fn of(page: &Page) -> Self {
        let mode =
            if page.is_editing() { page.draft.editor.mode() } else { page.session.game().setup().mode };
        Self {
            language: page.language(),
            look: page.look(mode),
            reduces_motion: page.reduces_motion(),
            world: page.world(),
        }
    }
}

impl Page {
    /// Never `Auto`.
    pub fn language(&self) -> Language {
        match self.settings.language {
            Language::Auto => self.system.language,
            chosen => chosen,
        }
    }

    pub fn look(&self, mode: Preset) -> Look {
        Look::new(self.settings.theme, mode, self.system.is_dark)
    }

    /// Where the game on the page is set.
    pub fn world(&self) -> Option<World> {
        let of_day = self.challenge.as_ref().map(|challenge| challenge.world);
        let own =
            self.level.map(|level| level.world).or(self.daily_puzzle.map(DailyPuzzle::world)).or(of_day);
        let chosen = self.settings.board.filter(|_| self.look(self.session.game().setup().mode).is_garden());
        own.or(chosen).filter(|_| !self.is_editing())
    }

    /// The world that is drawn round the board, and whether things move in it.
    pub fn scenery(&self) -> Option<(World, bool)> {
        let is_garden = self.look(self.session.game().setup().mode).is_garden();
        let is_awake = match self.session.status {
            Status::Ready | Status::Countdown(_) => true,
            // A snake on a clock needs every frame, and the player's whole eye.
            Status::Running => !self.session.has_clock(),
            Status::Paused | Status::Ended => false,
        };
        Some((self.world().filter(|_| is_garden)?, is_awake && self.is_game_in_front()))
    }

    /// The tune that should be playing, and its volume. A hidden tab has paused its game.
    pub fn music(&self) -> Option<(World, u8)> {
        let is_wanted = self.settings.has_music && !self.settings.muted && self.settings.volume > 0;
        let is_playing = self.is_game_in_front() && self.session.status == Status::Running;
        Some((self.world().filter(|_| is_wanted && is_playing)?, self.settings.volume))
    }

    pub fn reduces_motion(&self) -> bool {
        self.system.reduces_motion || self.settings.reduces_motion
    }

    /// The address of the player's own picture.
    pub fn picture(&self, subject: Subject) -> Option<String> {
        self.pictures[subject as usize].as_ref().map(|picture| picture.url().to_owned())
    }

    /// What a press on the sound button would do.
    pub fn sound_button(&self) -> Text {
        match self.settings.muted || self.settings.volume == 0 {
            true => w::UNMUTE,
            false if self.is_sound_blocked => w::TAP_FOR_SOUND,
            false => w::MUTE,
        }
    }

    /// Sounds a cue and buzzes for it, as far as the settings allow.
    pub(crate) fn sound(&mut self, cue: Cue) {
        self.commands.extend((!self.settings.muted).then_some(Command::Sound(cue, self.settings.volume)));
        self.commands.extend(self.settings.vibrates.then_some(Command::Vibrate(cue)));
    }

    /// For every key and touch, as iOS may take the permission to play sound away again.
    pub(crate) fn wake_sound(&mut self) {
        self.commands.extend((!self.settings.muted).then_some(Command::WakeSound));
    }
}
