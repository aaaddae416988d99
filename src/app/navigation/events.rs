//! Going from one screen or dialog to another. The browser's history follows after each update.

use super::{
    destination::Destination,
    location::{Dialog, Location},
    opening::Opening,
    saved_run::SavedRun,
};
use crate::{
    app::{
        editor::EditorErrand,
        games::form::CustomGame,
        page::{Errand, Event, Page, RoomErrand, Screen, for_a_slice},
    },
    formats::{Link, LinkError, Route},
    rules::Rules,
    session::Action,
};

pub(crate) enum Navigate {
    /// The page has started.
    Loaded,
    /// The browser has come to another entry of its history: by Back, Forward or a typed address.
    Travelled,
    /// Starts afresh on a new screen.
    To(Link),
    /// Goes to what the page opens on: the unfinished run, or else the last kind of game.
    Home,
    /// Tries again to open a screen whose download has failed.
    Retry,
    Show(Dialog),
    /// Closes the dialog in front.
    Back,
    /// Closes every dialog.
    Close,
}

impl Navigate {
    pub fn to(link: impl Into<Link>) -> Self {
        Self::To(link.into())
    }
}

impl Event for Navigate {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Loaded => match Location::in_history(&*page.browser) {
                Some(location) => {
                    page.history.arrive(&location);
                    page.follow(location.reloaded());
                }
                None => page.follow_address(),
            },
            Self::Travelled => page.arrive(),
            Self::To(link) => page.go(link),
            Self::Home => page.go_home(),
            Self::Retry => page.follow(page.location.clone()),
            Self::Show(dialog) => page.show(dialog),
            Self::Back => page.close_front_dialog(),
            Self::Close => page.close_dialogs(),
        }
    }
}

impl Page {
    pub(crate) fn go(&mut self, link: impl Into<Link>) {
        self.leave();
        self.open(Location::at(&link.into().fragment(), self.browser.random()), Vec::new());
    }

    /// Opens a game at the bare address, where it becomes the player's usual one only once they play it.
    pub(crate) fn try_out(&mut self, rules: Rules) {
        self.leave();
        let location = Location::at(&Route::Play(rules).fragment(), self.browser.random());
        self.open(Location { is_home: true, ..location }, Vec::new());
    }

    pub(crate) fn go_home(&mut self) {
        self.follow(Location::at("", self.browser.random()));
    }

    pub(crate) fn take_up(&mut self, run: SavedRun) {
        self.leave();
        self.open(Location::at(&run.note.origin, self.browser.random()), vec![run]);
    }

    /// Puts another game behind the dialogs, without adding to the history.
    pub(crate) fn replace_game(&mut self, fragment: &str) {
        self.leave();
        let dialogs = self.location.dialogs.clone();
        self.open(Location { dialogs, ..Location::at(fragment, self.location.screen) }, Vec::new());
    }

    /// Opens a location with the result that it showed, or the run that was left there.
    pub(crate) fn follow(&mut self, location: Location) {
        self.leave();
        let saved = location.result.iter().cloned().chain(SavedRun::unfinished(&mut self.store)).collect();
        self.open(location, saved);
    }

    pub(crate) fn show(&mut self, dialog: Dialog) {
        self.change_dialogs(|dialogs| dialogs.extend(Some(dialog).filter(|new| dialogs.last() != Some(new))));
    }

    pub(crate) fn close_front_dialog(&mut self) {
        self.change_dialogs(|dialogs| _ = dialogs.pop());
    }

    pub(crate) fn close_dialogs(&mut self) {
        self.change_dialogs(Vec::clear);
    }

    /// Reads what the dialog in front is about to show.
    pub(crate) fn prepare_dialog(&mut self) {
        if self.dialog().is_some() {
            self.download.want();
        }
        self.ask(Errand::Arrive);
    }

    /// How much of a long run has been checked, while the player waits for it.
    pub fn checked_percent(&self) -> Option<u32> {
        self.opening.as_ref().map(Opening::percent)
    }

    pub(crate) fn continue_opening(&mut self) {
        let Some(mut opening) = self.opening.take() else { return };
        let advance = || opening.advance().map(|is_done| is_done.then_some(())).transpose();
        match for_a_slice(&*self.browser, advance) {
            None => self.opening = Some(opening),
            Some(Err(error)) => self.refuse(error),
            Some(Ok(())) => {
                let (session, setback) = opening.finish(&*self.browser);
                self.begin(session);
                self.ask(Errand::Welcome);
                if setback.is_some() {
                    self.refusal = setback;
                    self.ask(Errand::Explain);
                }
            }
        }
    }

    fn change_dialogs(&mut self, change: impl FnOnce(&mut Vec<Dialog>)) {
        self.leave();
        change(&mut self.location.dialogs);
        self.prepare_dialog();
    }

    /// Saves what the player was doing in the screen or dialog in front.
    fn leave(&mut self) {
        self.act(Action::Pause);
        self.notices.clear_answers();
        self.ask_editor(EditorErrand::Leave);
    }

    fn arrive(&mut self) {
        let Some(location) = Location::in_history(&*self.browser) else { return self.follow_address() };
        let is_players_doing = self.history.arrive(&location);
        if is_players_doing && location.screen == self.location.screen {
            self.change_dialogs(|dialogs| *dialogs = location.revisited().dialogs);
        } else if is_players_doing {
            self.follow(location.revisited());
        }
    }

    /// Opens an address that was typed or followed, and makes its entry in the history one of ours.
    fn follow_address(&mut self) {
        let location = Location::at(&self.browser.fragment(), self.browser.random());
        self.history.adopt(&location, &*self.browser);
        self.follow(location);
    }

    fn open(&mut self, location: Location, saved: Vec<SavedRun>) {
        self.ask_room(RoomErrand::Leave);
        (self.location, self.opening, self.custom) = (location, None, CustomGame::default());
        match self.open_screen(saved) {
            Ok(()) => self.prepare_dialog(),
            Err(error) => self.refuse(error),
        }
    }

    fn open_screen(&mut self, saved: Vec<SavedRun>) -> Result<(), LinkError> {
        match self.destination(Link::parse(&self.location.fragment)?, saved)? {
            Destination::Home => self.open_home_instead(),
            Destination::Game(plan) => {
                self.location.settle_on(&plan.link);
                (self.screen, self.opening) = (Screen::Play, Some(Opening::new(plan)?));
                self.continue_opening();
            }
            Destination::Editor(level) if self.download.is_done() => {
                self.ask_editor(EditorErrand::Open(level))
            }
            Destination::Move if self.download.is_done() => self.ask(Errand::MoveIn),
            Destination::Room if self.download.is_done() && self.rooms.is_done() => {
                self.ask_room(RoomErrand::Enter)
            }
            Destination::Room => {
                self.screen = Screen::Waiting;
                self.download.want();
                self.rooms.want();
            }
            Destination::Editor(_) | Destination::Move | Destination::NotDownloaded => {
                self.screen = Screen::Waiting;
                self.download.want();
            }
        }
        Ok(())
    }

    /// Leaves a game to play, in place of a link that leads to none.
    pub(crate) fn open_home_instead(&mut self) {
        let mut saved = SavedRun::unfinished(&mut self.store);
        // The unfinished run may be a race against the very link that is refused.
        saved.retain(|run| run.note.origin != self.location.fragment);
        self.open(Location { fragment: String::new(), is_home: true, ..self.location.clone() }, saved);
    }

    /// Says why a link can't be opened.
    pub(crate) fn refuse(&mut self, error: LinkError) {
        self.open_home_instead();
        self.refusal = Some(error);
        self.ask(Errand::Explain);
    }
}
