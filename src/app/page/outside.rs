//! What happens to the tab without the player touching the page.

use super::{
    browser::System,
    command::Reply,
    download::Download,
    errand::Errand,
    later::Later,
    notices::Notice,
    offer::Offer,
    rooms::{RoomErrand, Rooms},
    state::{Page, Screen},
    update::Event,
};
use crate::{
    app::editor::EditorErrand,
    session::{Action, Status},
    store::{Change, Subject},
    words as w,
};

pub(crate) enum Outside {
    /// The window has lost the focus, been hidden, left full screen or been turned.
    LookedAway,
    /// The tab is shown again, or has been open for a while. It may be another day by now.
    TimePassed,
    Resized,
    SystemChanged(System),
    /// Another tab has written under this key, or with `None` has cleared storage.
    StorageChanged(Option<String>),
    /// The rest of the page has come, or with `None` has failed to.
    Downloaded(Option<Later>),
    /// Rooms have come, with what runs their errands.
    RoomsDownloaded(Rooms, fn(&mut Page, RoomErrand)),
    RoomsFailed,
    UpdateReady,
    /// The browser would install the game if it were asked to.
    CanInstall,
}

impl Event for Outside {
    fn apply(self, page: &mut Page) {
        match self {
            Self::LookedAway => page.act(Action::Pause),
            Self::TimePassed => page.read_left_runs(),
            Self::Resized => page.refit_board(),
            Self::SystemChanged(system) => {
                // A phone has been turned. A window that is only resized stays in the player's sight.
                if system.has_touch_screen && system.is_upright != page.system.is_upright {
                    page.act(Action::Pause);
                }
                page.system = system;
            }
            Self::StorageChanged(key) => {
                Change::of(key.as_deref()).into_iter().for_each(|it| page.reread(it))
            }
            Self::Downloaded(Some(later)) => page.finish_download(later),
            Self::Downloaded(None) => page.fail_download(),
            Self::RoomsFailed => page.rooms = Download::Failed,
            Self::RoomsDownloaded(rooms, run_errand) => {
                (page.rooms, page.run_room_errand) = (Download::Done(rooms), Some(run_errand));
                if page.screen == Screen::Waiting {
                    page.follow(page.location.clone());
                }
            }
            Self::CanInstall => page.can_install = true,
            Self::UpdateReady => {
                page.has_update = true;
                page.offer_update();
            }
        }
    }
}

impl Event for Reply {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Solved(answer) => page.take_answer(answer),
            Self::SheetClosed(result) => page.after_share_sheet(result),
            Self::SoundAwake(is_awake) => page.is_sound_blocked = !is_awake,
            Self::Copied(true) => page.notices.show(Notice::done(w::COPIED)),
            Self::Copied(false) => page.notices.show(Notice::done(w::COPY_BY_HAND)),
        }
    }
}

impl Page {
    /// Catches up with a part of storage.
    pub(crate) fn reread(&mut self, change: Change) {
        use crate::store::Change::*;
        match change {
            // A tab that is playing writes every second, so only its cheap part is read.
            Scores => self.records.merge(self.store.recent_records()),
            Records => self.records = self.store.records(),
            Settings => self.settings = self.store.settings(),
            Pictures => self.pictures = Subject::ALL.map(|subject| self.store.picture(subject)),
            Journey => self.progress = self.store.progress(),
            Levels => self.ask_editor(EditorErrand::Reread),
            Friends => self.ask(Errand::RereadFriends),
            Everything => [Settings, Pictures, Records, Journey, Levels, Friends]
                .into_iter()
                .for_each(|it| self.reread(it)),
        }
        if matches!(change, Scores | Records) {
            self.look_up_best();
            self.read_left_runs();
        }
    }

    /// An update reloads the page, so it is offered only between games.
    pub(crate) fn offer_update(&mut self) {
        let notice = Notice::news(w::UPDATE_READY).offering(Offer::Update);
        match (self.has_update, self.session.is_mid_run()) {
            (false, _) => {}
            (true, true) => self.notices.dismiss(&notice),
            (true, false) => self.notices.show(notice),
        }
    }

    fn finish_download(&mut self, Later { library, run_errand }: Later) {
        (self.download, self.run_errand) = (Download::Done(library), Some(run_errand));
        self.recognise_game();
        if self.screen == Screen::Waiting {
            self.follow(self.location.clone());
        } else {
            self.look_up_best();
            self.prepare_dialog();
        }
        self.ask(Errand::Settle);
    }

    /// A screen that is waiting says so itself, and keeps its address for another try.
    fn fail_download(&mut self) {
        self.download = Download::Failed;
        if self.refusal.take().is_some() {
            self.notices.show(Notice::alert(w::BAD_LINK.fill(&[&""])));
        }
        if self.screen != Screen::Waiting && self.dialog().is_some() {
            self.close_dialogs();
            // After a new deployment the file is gone for good, and only a reload finds the new one.
            self.notices.show(Notice::alert(w::MENUS_NOT_LOADED).offering(Offer::Reload));
        }
    }

    /// A board that fits the window follows it until the game begins.
    fn refit_board(&mut self) {
        let size = self.browser.window().fitted(&self.session.rules).setup().size;
        if self.session.status == Status::Ready
            && self.screen != Screen::Lobby
            && size != self.session.game().board().size()
        {
            self.restart();
        }
    }
}
