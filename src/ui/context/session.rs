//! The game's one signal, and the loop round it: an action goes through the reducer, and the commands that
//! come out go to whoever listens.

use leptos::prelude::*;

use super::sweeper::{Sweeper, page_signal};
use crate::{
    app::opening::new_game,
    browser::clock,
    formats::Route,
    play::{Action, Command, Phase, Session, reduce},
    rules::Rules,
};

type Selector<T> = dyn Fn(&Session) -> T + Send + Sync;

#[derive(Clone, Copy)]
pub struct SessionContext {
    session: RwSignal<Session>,
    /// A signal, not a memo: every view that reads a memo is woken to ask it whether it has changed.
    phase: RwSignal<Phase>,
    listeners: StoredValue<Vec<Callback<Command>>>,
    sweeper: Sweeper,
}

pub fn provide_session() {
    // It stands in until the address has been opened.
    let session = new_game(Route::Home.into(), Rules::default(), &clock::surroundings());
    provide_context(SessionContext {
        phase: page_signal(Phase::of(&session)),
        session: page_signal(session),
        listeners: StoredValue::default(),
        sweeper: expect_context(),
    });
}

pub fn use_session() -> SessionContext {
    expect_context()
}

impl SessionContext {
    /// For views that sleep through the steps of a game.
    pub fn phase(self) -> Phase {
        self.phase.get()
    }

    /// A memo of something about the session. Its views are drawn again only when that changes.
    pub fn select<T>(self, read: impl Fn(&Session) -> T + Send + Sync + 'static) -> Memo<T>
    where
        T: PartialEq + Send + Sync + 'static,
    {
        self.memo(Box::new(read))
    }

    /// With the closure boxed, all the memos of one type share their code.
    fn memo<T: PartialEq + Send + Sync + 'static>(self, read: Box<Selector<T>>) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn with<R>(self, read: impl FnOnce(&Session) -> R) -> R {
        self.session.with(read)
    }

    pub fn with_untracked<R>(self, read: impl FnOnce(&Session) -> R) -> R {
        self.session.with_untracked(read)
    }

    pub fn dispatch(self, action: Action) {
        let commands = self.update(|session| reduce(session, action, clock::steady_ms()));
        // The signal has been released by now, so a listener may read or replace the session.
        for command in commands {
            self.listeners.read_value().iter().for_each(|listener| listener.run(command));
        }
    }

    /// Calls `listener` with every command from now on.
    pub fn on_command(self, listener: impl Fn(Command) + Send + Sync + 'static) {
        self.listeners.write_value().push(Callback::new(listener));
    }

    /// Besides the reducer, it serves the run's record and the best that it has to beat.
    pub fn update<R>(self, change: impl FnOnce(&mut Session) -> R) -> R {
        let result = change(&mut self.session.write());
        let phase = self.with_untracked(Phase::of);
        if phase != self.phase.get_untracked() {
            self.phase.set(phase);
        }
        result
    }

    pub fn replace(self, session: Session) {
        self.update(|last| *last = session);
        self.sweeper.sweep();
    }
}
