//! The one signal that the game is drawn from.

use leptos::{
    prelude::*,
    reactive::{
        graph::Source,
        signal::guards::{Plain, ReadGuard},
    },
};

use crate::play::{Session, Standing};

pub type SessionGuard = ReadGuard<Session, Plain<Session>>;

/// An `RwSignal<Session>` that a view can follow in two ways: at every step, or only as its
/// [`Standing`] changes. A memo would not do for the second, as each step would still wake all
/// that read it, to ask whether it had changed.
#[derive(Clone, Copy)]
pub struct SessionSignal {
    session: RwSignal<Session>,
    standing: Trigger,
}

impl SessionSignal {
    pub fn new(session: Session) -> Self {
        Self { session: RwSignal::new(session), standing: Trigger::new() }
    }

    /// Subscribes the caller to every change.
    pub fn read(self) -> SessionGuard {
        self.session.read()
    }

    /// Subscribes the caller to changes of the [`Standing`], which must hold all that it shows.
    pub fn glance(self) -> SessionGuard {
        self.standing.track();
        self.read_untracked()
    }

    /// Follows every change only in the games where the view has something to show for it.
    pub fn read_if(self, shows_steps: fn(&Session) -> bool) -> SessionGuard {
        let session = self.glance();
        if shows_steps(&session) { self.read() } else { session }
    }

    pub fn read_untracked(self) -> SessionGuard {
        self.session.read_untracked()
    }

    pub fn update(self, change: &mut dyn FnMut(&mut Session)) {
        let mut session = self.session.write_untracked();
        let before = Standing::of(&session);
        change(&mut session);
        let stands = Standing::of(&session) == before;
        drop(session);
        notify_and_forget(&self.session);
        if !stands {
            notify_and_forget(&self.standing);
        }
    }
}

/// Leptos keeps a view that has gone among a signal's subscribers, so memory and the cost of a tick
/// would grow with each game. Forgetting them all leaves the live ones, which subscribe again as they run.
pub fn notify_and_forget(signal: &(impl Notify + Source)) {
    signal.notify();
    signal.clear_subscribers();
}
