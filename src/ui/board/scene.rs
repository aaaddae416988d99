use std::ops::Deref;

use leptos::{prelude::*, reactive::signal::guards::Mapped};

use crate::{
    game::Game,
    play::Session,
    rules::Preset,
    store::Theme,
    ui::{flow::Edition, state::State},
};

/// What a component draws from: a session's game or its ghost, part-way through a step.
#[derive(Clone, Copy)]
pub struct Scene {
    pub session: RwSignal<Session>,
    pub glide: Memo<u32>,
    pub is_ghost: bool,
}

impl Scene {
    pub fn new(session: RwSignal<Session>, glide: Memo<u32>) -> Self {
        Self { session, glide, is_ghost: false }
    }

    /// A scene whose snakes are always squarely in their cells.
    pub fn still(session: RwSignal<Session>) -> Self {
        Self::new(session, Memo::new(|_| super::WHOLE))
    }

    pub fn of_ghost(self) -> Self {
        Self { is_ghost: true, ..self }
    }

    /// Borrows the game, and subscribes the caller to it.
    pub fn game(self) -> impl Deref<Target = Game> {
        let ghost: fn(&Session) -> &Game =
            |session| session.ghost().map_or(session.game(), |ghost| &ghost.shown);
        Mapped::new_with_guard(self.session.read(), if self.is_ghost { ghost } else { Session::game })
    }

    pub fn theme(self) -> Theme {
        theme_for(State::get(), self.game().setup().mode)
    }

    /// Changes when, and only when, the food does.
    pub fn food_edition(self) -> Edition {
        Edition::from(move || self.game().food_cells().clone())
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
