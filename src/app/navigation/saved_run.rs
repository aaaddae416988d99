//! Runs that the player can come back to.

use crate::{
    formats::{Link, Route},
    session::Session,
    store::{Store, Unfinished},
};

/// A run that can be come back to: an unfinished one, or a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedRun {
    /// Its `origin` is the fragment of its link.
    pub note: Unfinished,
    pub code: String,
    /// `None` while it is unfinished.
    pub end: Option<End>,
}

/// Who was steering when a run ended. Its turns don't tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    ByPlayer,
    ByPilot,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LeftRuns {
    pub unfinished: Option<SavedRun>,
    /// A better run, which the unfinished one took the place of.
    pub earlier: Option<SavedRun>,
}

impl LeftRuns {
    pub fn read(store: &mut Store) -> Self {
        Self {
            unfinished: store.unfinished().map(SavedRun::from),
            earlier: store.earlier().map(SavedRun::from),
        }
    }
}

impl SavedRun {
    pub fn link(&self) -> Option<Link> {
        let link = Link::parse(&self.note.origin).ok()?;
        use crate::formats::Route::{Against, Daily, Journey, Play, Puzzle, Race, Try};
        matches!(
            link.route,
            Play(_) | Race(_) | Against(..) | Daily(Some(_)) | Puzzle(Some(_)) | Journey(Some(_)) | Try
        )
        .then_some(link)
    }

    /// The runs that were left unfinished, the latest first.
    pub fn unfinished(store: &mut Store) -> Vec<Self> {
        let LeftRuns { unfinished, earlier } = LeftRuns::read(store);
        unfinished.into_iter().chain(earlier).collect()
    }

    /// All that it takes to come back to the session's result.
    pub fn result(session: &Session) -> Option<Self> {
        let code = session.code.clone().filter(|_| session.has_result())?;
        let note = Unfinished {
            id: session.recorder.id(),
            origin: session.link().fragment(),
            is_practice: !session.sets_records(),
            ..Unfinished::default()
        };
        Some(Self { note, code, end: Some(if session.is_piloted() { End::ByPilot } else { End::ByPlayer }) })
    }

    /// The run's own link, if it was started where `link` leads.
    pub(super) fn link_if_from(&self, link: &Link) -> Option<Link> {
        let mut own = self.link().filter(|own| own.route.fragment() == link.route.fragment())?;
        // The first release's trials named no level.
        if own.route == Route::Try && own.identity.level().is_none() {
            own.identity.game_type = link.identity.game_type;
        }
        (own.identity.level() == link.identity.level()).then_some(own)
    }
}

impl From<(Unfinished, String)> for SavedRun {
    fn from((note, code): (Unfinished, String)) -> Self {
        Self { note, code, end: None }
    }
}
