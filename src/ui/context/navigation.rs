//! Which screen is open, and the dialogs over it. `use_history` keeps the browser in step.

use std::ops::ControlFlow;

use leptos::prelude::*;

use super::{
    job::Job,
    notices::{NoticesContext, use_notices},
    session::{SessionContext, use_session},
    store::{StoreContext, use_store},
    sweeper::page_signal,
};
use crate::{
    app::{
        destination::{Destination, Plan, SavedRun},
        history::{Dialog, Place},
        journey::{Stage, Stages},
        notices::Notice,
        opening::Opening,
        surroundings::Surroundings,
    },
    browser::clock,
    formats::{LevelId, Link, LinkError, Route},
    play::Action,
    rules::Rules,
};

/// What fills the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Play,
    Editor,
    /// A level of the journey, while its levels are on their way.
    Awaited,
}

#[derive(Clone, Copy)]
pub struct Navigation {
    pub place: RwSignal<Place>,
    screen: RwSignal<Screen>,
    /// The journey's levels, and the one that the game is.
    stages: StoredValue<Option<Stages>>,
    stage: RwSignal<Option<&'static Stage>>,
    /// What the editor was last asked to open: a level, or else the last one.
    pub level_asked_for: RwSignal<Option<LevelId>>,
    /// Checks a long run before it opens.
    pub checking: Job,
    session: SessionContext,
    notices: NoticesContext,
    store: StoreContext,
}

pub fn provide_navigation() {
    provide_context(Navigation {
        place: page_signal(Place::default()),
        screen: page_signal(Screen::Play),
        stages: StoredValue::new(None),
        stage: page_signal(None),
        level_asked_for: RwSignal::new(None),
        checking: Job::new(),
        session: use_session(),
        notices: use_notices(),
        store: use_store(),
    });
}

pub fn use_navigation() -> Navigation {
    expect_context()
}

impl Navigation {
    pub fn screen(self) -> Screen {
        self.screen.get()
    }

    pub fn is_editing(self) -> bool {
        self.screen() == Screen::Editor
    }

    /// The level of the journey that is being played or watched.
    pub fn stage(self) -> Option<&'static Stage> {
        self.stage.get()
    }

    /// Takes in the journey's levels, and opens one if it was waiting for them.
    pub fn receive(self, stages: Stages) {
        self.stages.set_value(Some(stages));
        self.stage.set(self.session.with_untracked(|session| Stage::of(session, stages)));
        if self.screen.get_untracked() == Screen::Awaited {
            self.follow(self.place.get_untracked());
        }
    }

    /// The dialog in front.
    pub fn dialog(self) -> Option<Dialog> {
        self.place.read().dialogs.last().copied()
    }

    /// Whether the game is what keys, swipes and pads are meant for.
    pub fn is_game_in_front(self) -> bool {
        self.dialog().is_none() && self.screen() == Screen::Play && self.checking.percent().is_none()
    }

    pub fn show(self, dialog: Dialog) {
        self.session.dispatch(Action::Pause);
        self.notices.clear_answers();
        if self.place.read_untracked().dialogs.last() != Some(&dialog) {
            self.place.write().dialogs.push(dialog);
        }
    }

    /// Closes the dialog in front.
    pub fn back(self) {
        self.notices.clear_answers();
        self.place.write().dialogs.pop();
    }

    /// Closes every dialog.
    pub fn close(self) {
        self.notices.clear_answers();
        self.place.write().dialogs.clear();
    }

    /// Starts afresh on a new screen.
    pub fn go(self, link: impl Into<Link>) {
        self.set_out(&link.into().fragment());
        self.open(Vec::new());
    }

    /// Goes to what the page opens on: the unfinished run, or else the last kind of game.
    pub fn go_home(self) {
        self.follow(Place::at("", clock::random()));
    }

    pub fn take_up(self, run: SavedRun) {
        self.set_out(&run.note.origin);
        self.open(vec![run]);
    }

    /// Puts another game behind the dialogs, which is no new step in the history.
    pub fn adjust(self, rules: Rules) {
        self.open_behind_dialogs(&Route::Play(rules).fragment());
    }

    /// Puts the game of a first visit behind the dialogs.
    pub fn start_over(self) {
        self.open_behind_dialogs("");
    }

    /// Opens a place that the browser has come to, with its result or the run that was left there.
    pub fn follow(self, place: Place) {
        self.leave();
        let unfinished = self.store.with(SavedRun::unfinished);
        let saved = place.result.iter().cloned().chain(unfinished).collect();
        self.place.set(place);
        self.open(saved);
    }

    fn open_behind_dialogs(self, fragment: &str) {
        self.leave();
        self.place.update(|place| {
            *place = Place { dialogs: place.dialogs.clone(), ..Place::at(fragment, place.screen) }
        });
        self.open(Vec::new());
    }

    fn set_out(self, fragment: &str) {
        self.leave();
        self.place.set(Place::at(fragment, clock::random()));
    }

    /// Pausing saves the run.
    fn leave(self) {
        self.session.dispatch(Action::Pause);
        self.notices.clear_answers();
    }

    fn open(self, saved: Vec<SavedRun>) {
        let link = Link::parse(&self.place.read_untracked().fragment);
        if let Err(error) = link.and_then(|link| self.open_link(link, saved)) {
            self.refuse(error);
        }
    }

    fn open_link(self, link: Link, saved: Vec<SavedRun>) -> Result<(), LinkError> {
        self.checking.cancel();
        let surroundings = Surroundings { stages: self.stages.get_value(), ..clock::surroundings() };
        match self.store.with(|store| Destination::of(link, saved, store, &surroundings))? {
            Destination::Game(plan) => self.open_game(plan)?,
            Destination::Editor(level) => {
                self.level_asked_for.set(level);
                self.screen.set(Screen::Editor);
            }
            Destination::AwaitStages => self.screen.set(Screen::Awaited),
        }
        Ok(())
    }

    fn open_game(self, plan: Plan) -> Result<(), LinkError> {
        self.place.update(|place| place.settle_on(&plan.link));
        self.screen.set(Screen::Play);
        let advance = |opening: &mut Opening| match opening.advance() {
            Ok(false) => ControlFlow::Continue(opening.percent()),
            result => ControlFlow::Break(result),
        };
        self.checking.start(Opening::new(plan)?, advance, move |opening, result| match result {
            Ok(_) => self.begin(opening),
            Err(error) => self.refuse(error),
        });
        Ok(())
    }

    fn begin(self, opening: Opening) {
        let (session, setback) = opening.finish(&clock::surroundings());
        self.stage.set(self.stages.get_value().and_then(|stages| Stage::of(&session, stages)));
        self.session.replace(session);
        if let Some(error) = setback {
            self.notices.show(Notice::alert(error));
        }
    }

    /// Says why a link can't be opened, and leaves a game to play.
    fn refuse(self, error: LinkError) {
        let refused = std::mem::take(&mut self.place.write().fragment);
        let mut saved = self.store.with(SavedRun::unfinished);
        // The unfinished run may be a race against the very link that is refused.
        saved.retain(|run| run.note.origin != refused);
        self.place.write().is_home = true;
        self.open(saved);
        self.notices.show(Notice::alert(error));
    }
}
