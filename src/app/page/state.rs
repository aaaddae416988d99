//! Everything that a tab knows.

use super::{
    browser::{Browser, System},
    command::Command,
    download::{Download, Library},
    errand::Errand,
    notices::{Notice, Notices},
    rooms::{RoomErrand, Rooms},
};
use crate::{
    app::{
        daily::challenge::Challenge,
        editor::{EditorErrand, draft::Draft},
        friends::inbox::Inbox,
        games::form::CustomGame,
        input::{fingers::Fingers, hints::Device, keys::Layout},
        journey::Level,
        moving::packed::Packed,
        navigation::{Dialog, history::History, location::Location, opening::Opening, saved_run::LeftRuns},
        play::{best_run::BestRun, metronome::Metronome},
        puzzle::search::Search,
        rooms::visit::Visit,
        sharing::share::Share,
        wardrobe::Earnings,
    },
    formats::{LevelId, LinkError, Route},
    game::Run,
    rules::{Rules, Setup, daily::DailyPuzzle},
    session::{Phase, Session},
    store::{FriendsResult, Import, Now, OwnLevel, Picture, Progress, Records, Settings, Store, Subject},
    words::Phrase,
};
use std::rc::Rc;

/// Components only read it. It changes in [`Page::update`], and nowhere else.
pub(crate) struct Page {
    pub browser: Rc<dyn Browser>,
    pub system: System,
    pub store: Store,
    /// What the update under way has asked the browser to do.
    pub commands: Vec<Command>,

    // Where the player is.
    pub location: Location,
    pub history: History,
    pub screen: Screen,
    pub download: Download<Library>,
    /// It comes with the download.
    pub run_errand: Option<fn(&mut Self, Errand)>,
    /// A game whose run is still being checked. The last session stays on the page until then.
    pub opening: Option<Opening>,
    pub notices: Notices,
    /// Why a link could not be opened, until the words for that have been downloaded.
    pub refusal: Option<LinkError>,
    /// A new version of the site is waiting.
    pub has_update: bool,
    pub can_install: bool,

    // The game.
    pub session: Session,
    /// The level of the journey that the game is.
    pub level: Option<&'static Level>,
    /// The daily puzzle that it is.
    pub daily_puzzle: Option<DailyPuzzle>,
    /// The day's challenge that it is.
    pub challenge: Option<Challenge>,
    pub metronome: Option<Metronome>,
    pub best_run: Option<BestRun>,
    /// A hint, or the editor's Check.
    pub search: Option<Search>,

    // A room.
    pub rooms: Download<Rooms>,
    /// It comes with that download.
    pub run_room_errand: Option<fn(&mut Self, RoomErrand)>,
    /// To the last one. It is kept on leaving, for Back to return to.
    pub visit: Option<Box<Visit>>,
    /// How things stand there.
    pub remark: Phrase,
    /// Counts the changes to what is shown of it, but for its game.
    pub room_changes: u32,

    // The controls.
    /// `None` until the player has used one.
    pub last_device: Option<Device>,
    pub layout: Layout,
    pub fingers: Fingers,
    /// The browser wants a tap before it will play any sound.
    pub is_sound_blocked: bool,

    // What is stored, as it was when last read.
    pub settings: Settings,
    /// By [`Subject`].
    pub pictures: [Option<Picture>; 2],
    pub records: Records,
    pub progress: Progress,
    /// What those had earned when they were last counted, for telling what is new.
    pub earnings: Option<Earnings>,
    pub left_runs: LeftRuns,
    /// Read only while a dialog shows them.
    pub own_levels: Vec<OwnLevel>,
    pub friends: Vec<FriendsResult>,
    /// The time that views go by.
    pub now: Now,

    // Work in the editor and the dialogs.
    pub draft: Draft,
    pub custom: CustomGame,
    pub share: Option<Share>,
    /// The code of the last of the player's own runs that they chose to watch. Any other is not theirs to sign.
    pub own_replay: Option<String>,
    pub import: Option<Import>,
    pub inbox: Option<Inbox>,
    pub packed: Option<Packed>,
}

/// What fills the page, under any dialogs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Screen {
    Play,
    Editor,
    /// A room, while this device has no round to play.
    Lobby,
    /// The editor, a room, a level of the journey or a daily puzzle, which has not been downloaded yet.
    Waiting,
}

impl Page {
    /// A page that has yet to read its address: send it `Navigate::Loaded`.
    pub fn new(browser: Rc<dyn Browser>, system: System, mut store: Store) -> Self {
        let rules = Rules::default();
        Self {
            system,
            commands: Vec::new(),
            location: Location::default(),
            history: History::default(),
            screen: Screen::Play,
            download: Download::Pending,
            run_errand: None,
            opening: None,
            notices: Notices::default(),
            refusal: None,
            has_update: false,
            can_install: false,
            session: Session::new(browser.random(), Route::Home.into(), rules.clone(), Run::new(&rules, 0)),
            level: None,
            daily_puzzle: None,
            challenge: None,
            earnings: None,
            metronome: None,
            best_run: None,
            search: None,
            rooms: Download::Unasked,
            run_room_errand: None,
            visit: None,
            remark: Phrase::default(),
            room_changes: 0,
            last_device: None,
            layout: Layout::default(),
            fingers: Fingers::default(),
            is_sound_blocked: false,
            settings: store.settings(),
            pictures: Subject::ALL.map(|subject| store.picture(subject)),
            records: store.records(),
            progress: store.progress(),
            left_runs: LeftRuns::default(),
            own_levels: Vec::new(),
            friends: Vec::new(),
            now: browser.now(),
            draft: Draft::new(LevelId(browser.random()), Setup::default()),
            custom: CustomGame::default(),
            share: None,
            own_replay: None,
            import: None,
            inbox: None,
            packed: None,
            store,
            browser,
        }
    }

    /// The dialog in front.
    pub fn dialog(&self) -> Option<Dialog> {
        self.location.dialogs.last().copied()
    }

    /// Whether keys, swipes and gamepads are meant for the game.
    pub fn is_game_in_front(&self) -> bool {
        self.dialog().is_none() && self.screen == Screen::Play && self.opening.is_none()
    }

    /// News waits while the snake is moving.
    pub fn shown_notices(&self) -> Vec<Notice> {
        let is_busy = Phase::of(&self.session).is_moving;
        self.notices.all().iter().filter(|notice| notice.is_answer() || !is_busy).cloned().collect()
    }

    /// Before the download it comes to nothing.
    pub(crate) fn ask(&mut self, errand: Errand) {
        self.run_errand.into_iter().for_each(|run| run(self, errand));
    }

    pub(crate) fn ask_room(&mut self, errand: RoomErrand) {
        self.run_room_errand.into_iter().for_each(|run| run(self, errand));
    }

    pub(crate) fn ask_editor(&mut self, errand: EditorErrand) {
        self.ask(Errand::Editor(errand));
    }

    /// Whether the screen that is waiting has been given up on.
    pub fn has_download_failed(&self) -> bool {
        self.download.has_failed() || self.rooms.has_failed()
    }

    pub fn is_in_room(&self) -> bool {
        self.screen == Screen::Lobby || self.screen == Screen::Play && self.session.is_in_room()
    }

    pub fn is_editing(&self) -> bool {
        self.screen == Screen::Editor
    }
}
