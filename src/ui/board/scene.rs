use std::ops::Deref;

use leptos::{prelude::*, reactive::signal::guards::Mapped};

use crate::{
    game::Game,
    play::Session,
    rules::Preset,
    shapes::WHOLE,
    store::Theme,
    ui::{
        session_signal::{SessionGuard, SessionSignal},
        state::State,
    },
};

/// What a component draws from: a session's game or its ghost, part-way through a step.
#[derive(Clone, Copy)]
pub struct Scene {
    pub session: SessionSignal,
    /// Without it, the snakes are always squarely in their cells.
    glide: Option<Memo<u32>>,
    pub is_ghost: bool,
}

impl Scene {
    pub fn new(session: SessionSignal, glide: Option<Memo<u32>>) -> Self {
        Self { session, glide, is_ghost: false }
    }

    pub fn of_ghost(self) -> Self {
        Self { is_ghost: true, ..self }
    }

    /// Borrows the game, and subscribes the caller to every step of it.
    pub fn game(self) -> impl Deref<Target = Game> {
        self.game_in(self.session.read())
    }

    /// Borrows the game, for what a plain step leaves as it is.
    pub fn glance(self) -> impl Deref<Target = Game> {
        self.game_in(self.session.glance())
    }

    /// How far the last step has been drawn, out of [`WHOLE`]. A ghost that has finished lies still.
    pub fn glide(self) -> u32 {
        let Some(glide) = self.glide.map(|glide| glide.get()) else { return WHOLE };
        let session = self.session.read_untracked();
        let steps = session.game().steps();
        if self.game_in(session).steps() == steps { glide } else { WHOLE }
    }

    pub fn theme(self) -> Theme {
        theme_for(State::get(), self.glance().setup().mode)
    }

    fn game_in(self, session: SessionGuard) -> impl Deref<Target = Game> {
        let ghost: fn(&Session) -> &Game =
            |session| session.ghost().map_or(session.game(), |ghost| &ghost.shown);
        Mapped::new_with_guard(session, if self.is_ghost { ghost } else { Session::game })
    }
}

/// The player's theme, or else the mode's own.
pub fn theme_for(state: State, mode: Preset) -> Theme {
    match (state.settings.read().theme, mode) {
        (Theme::Auto, Preset::Classic) => Theme::Garden,
        (Theme::Auto, Preset::Dots) => Theme::Dots,
        (Theme::Auto, Preset::Super) => Theme::Super,
        (Theme::Auto, Preset::Rush) => Theme::Rush,
        (Theme::Auto, Preset::Roam) => Theme::Roam,
        (Theme::Auto, Preset::Arcade) => Theme::Arcade,
        (chosen, _) => chosen,
    }
}
