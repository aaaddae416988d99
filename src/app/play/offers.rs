//! Which buttons are offered beside the board, and what any offer does when it is taken.

use crate::{
    app::{
        editor::EditorErrand,
        navigation::{
            Dialog,
            opening::{game_like, race_against, reseeded},
            saved_run::{LeftRuns, SavedRun},
        },
        page::{Command, Errand, Event, Notice, Offer, Page, RoomErrand},
        puzzle::search::code_of,
    },
    formats::{Byline, Identity, Link, Route},
    session::{Action, Status},
};

impl Event for Offer {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Continue => page.left_runs.unfinished.clone().into_iter().for_each(|run| page.take_up(run)),
            Self::BackToRun(_) => {
                page.left_runs.earlier.clone().into_iter().for_each(|run| page.take_up(run))
            }
            Self::BackToEditor(level) => page.go(Link::to_level(Route::Edit, level)),
            Self::Keep => page.ask_editor(EditorErrand::Keep),
            Self::Remix => page.ask_editor(EditorErrand::Remix),
            Self::WorldMap | Self::Journey => page.show(Dialog::Journey),
            Self::TodaysPuzzle => page.go(Route::Puzzle(None)),
            Self::NewGame | Self::PlayAgain => page.act(Action::Restart),
            Self::Rewind => page.act(Action::Rewind),
            Self::Undo => page.act(Action::Undo(1)),
            Self::Watch => {
                page.own_replay = page.session.code.clone().filter(|_| !page.session.is_watching());
                page.replay_link().into_iter().for_each(|link| page.go(link))
            }
            Self::Share | Self::SendBack if page.download.is_done() => page.ask(Errand::Share),
            // The dialog says that it is loading, and takes the share up when it has.
            Self::Share | Self::SendBack => page.show(Dialog::Share),
            Self::TheirWay => page.show_their_way(),
            Self::Friends => page.show(Dialog::Daily),
            Self::Install if page.system.installs_by_hand => page.show(Dialog::Install),
            Self::Install => {
                page.can_install = false;
                page.commands.push(Command::Install);
            }
            Self::RaceBest => page.best_to_race().into_iter().for_each(|code| page.go(Route::Race(code))),
            Self::SameSeed | Self::NewSeed => {
                reseeded(&page.session).into_iter().for_each(|it| page.go(Route::Play(it)))
            }
            Self::ChangeSeats if page.session.is_in_room() => page.ask_room(RoomErrand::SetUp),
            Self::LeaveRoom => page.go_home(),
            Self::ChangeSeats => page.show(Dialog::Together),
            // The hints that a daily puzzle has given are kept under its own link.
            Self::RaceThis | Self::PlayThis if let Some(puzzle) = page.daily_puzzle => {
                page.go(Route::Puzzle(Some(puzzle.day())))
            }
            Self::RaceThis => page.go(race_against(&page.session)),
            Self::PlayThis => page.go(game_like(&page.session)),
            Self::Daily { .. } => page.go(Route::Daily(None)),
            Self::CopyLink => page.show_and_copy_link(),
            Self::RestoreLevel(id) => page.ask_editor(EditorErrand::Restore(id)),
            Self::YourSnake => page.show(Dialog::Wardrobe),
            Self::Update => page.commands.push(Command::Update),
            Self::Reload => page.commands.push(Command::Reload),
        }
    }
}

/// The player has closed a notice.
pub(crate) struct Dismiss(pub Notice);

impl Event for Dismiss {
    fn apply(self, page: &mut Page) {
        page.notices.dismiss(&self.0);
    }
}

impl Page {
    pub fn offers(&self) -> Vec<Offer> {
        let session = &self.session;
        if let Some(level) = session.identity.level() {
            return vec![Offer::BackToEditor(level)];
        }
        let is_other = |run: &&SavedRun| run.note.id != session.recorder.id();
        let earlier = self.left_runs.earlier.as_ref().filter(is_other);
        let back = earlier.map(|run| vec![Offer::BackToRun(run.note.score)]);
        let unfinished = self.left_runs.unfinished.as_ref().filter(is_other).map(|_| vec![Offer::Continue]);
        let is_daily = session.identity.day().is_some();
        let is_friends_level = session.rules.setup().map.is_some() && !is_daily;
        let level = (is_friends_level && self.download.is_done()).then(|| vec![Offer::Keep, Offer::Remix]);
        let their_way = session.hides_a_way().then(|| vec![Offer::TheirWay]);
        let offers = match session.status {
            _ if session.is_watching() || session.is_in_room() => None,
            Status::Ready | Status::Ended if self.level.is_some() => {
                Some(vec![Offer::WorldMap, Offer::Remix])
            }
            Status::Ready if self.daily_puzzle.is_some() => their_way,
            Status::Ended if self.daily_puzzle.is_some() => None,
            Status::Running | Status::Paused if their_way.is_some() => their_way,
            Status::Ready => back.or(unfinished).or(level).or_else(|| self.daily_offer()),
            Status::Paused => back.or(Some(vec![Offer::NewGame])),
            Status::Ended => level.or(back).or_else(|| self.daily_offer().filter(|_| is_daily)),
            Status::Running | Status::Countdown(_) => None,
        };
        offers.unwrap_or_default()
    }

    /// The link to the run that has ended or is being watched.
    pub fn replay_link(&self) -> Option<Link> {
        let byline = if self.session.is_watching() { self.session.byline.clone() } else { Byline::default() };
        Some(Link {
            route: Route::Watch(self.session.code.clone()?),
            identity: self.session.identity,
            byline,
        })
    }

    /// Before the player's own win, it counts as a hint.
    fn show_their_way(&mut self) {
        let Some(ghost) = self.session.ghost() else { return };
        let link = Link {
            route: Route::Watch(code_of(&ghost.run)),
            identity: Identity {
                practice: self.session.identity.ghost,
                hints: self.session.byline.hints,
                ..Identity::default()
            },
            byline: self.session.byline.clone(),
        };
        if !self.session.has_result() {
            self.count_hint();
        }
        self.go(link);
    }

    pub(crate) fn read_left_runs(&mut self) {
        self.left_runs = LeftRuns::read(&mut self.store);
    }

    /// Today's daily is offered to a player who has played before and is alone, until it is done.
    fn daily_offer(&self) -> Option<Vec<Offer>> {
        let today = (self.records.totals().games > 0).then(|| self.today())?;
        let is_waiting = !today.is_done() && self.session.identity.day() != Some(today.day);
        (is_waiting && !self.session.is_match()).then(|| vec![Offer::Daily { streak: today.streak }])
    }
}
