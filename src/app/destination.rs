//! Where a link leads, given what the player has stored and what day it is.

use super::{catalogue::Card, choices::Preferences, surroundings::Surroundings};
use crate::{
    formats::{LevelId, Link, LinkError, Route},
    rules::{Rules, description},
    store::{Settings, Store, Unfinished},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// With the level to open, or none for the last one.
    Editor(Option<LevelId>),
    Game(Plan),
}

/// A game to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Plan {
    /// Never to the home page, nor to a daily without its date.
    pub link: Link,
    /// The rules, unless they are in the link's run.
    pub rules: Option<Rules>,
    /// The run to take up there.
    pub saved: Option<SavedRun>,
}

/// A run that can be come back to: an unfinished one, or a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedRun {
    /// Its `origin` is the fragment of its link.
    pub note: Unfinished,
    pub code: String,
}

impl SavedRun {
    pub fn link(&self) -> Option<Link> {
        let link = Link::parse(&self.note.origin).ok()?;
        matches!(link.route, Route::Play(_) | Route::Race(_) | Route::Daily(Some(_)) | Route::Try)
            .then_some(link)
    }

    /// The runs that were left unfinished, the latest first.
    pub fn unfinished(store: &mut Store) -> Vec<Self> {
        let runs = [store.unfinished(), store.earlier()];
        runs.into_iter().flatten().map(Self::from).collect()
    }
}

impl From<(Unfinished, String)> for SavedRun {
    fn from((note, code): (Unfinished, String)) -> Self {
        Self { note, code }
    }
}

impl Destination {
    /// The first of the `saved` runs that belongs where `link` leads is taken up there.
    pub fn of(
        link: Link,
        saved: Vec<SavedRun>,
        store: &mut Store,
        surroundings: &Surroundings,
    ) -> Result<Self, LinkError> {
        let mut link = match link.route {
            Route::Home | Route::Menu => home(saved.first(), store, surroundings),
            Route::Daily(None) => Route::Daily(Some(surroundings.now.today)).into(),
            Route::Play(rules) => Link { route: Route::Play(surroundings.pinned(&rules)), ..link },
            Route::Try if link.identity.level().is_none() => match store.settings().last_level {
                Some(id) => Link::to_level(Route::Try, id),
                None => Route::Edit.into(),
            },
            _ => link,
        };
        let belongs = |run: &SavedRun| {
            run.link().is_some_and(|its| {
                its.route.fragment() == link.route.fragment() && its.identity.level() == link.identity.level()
            })
        };
        let saved = saved.into_iter().find(belongs);
        if let Some(its) = saved.as_ref().and_then(SavedRun::link) {
            link.identity = its.identity;
        }

        let level = link.identity.level();
        let rules = match &link.route {
            Route::Play(rules) => Some(rules.clone()),
            // A run that has begun outlives a clock that was put back.
            Route::Daily(Some(day)) if *day > surroundings.now.latest_day() && saved.is_none() => {
                return Err(LinkError::FutureDate);
            }
            Route::Daily(Some(day)) => Some(day.rules()),
            Route::Watch(_) | Route::Race(_) => None,
            Route::Try => match level.and_then(|id| level_rules(id, store)) {
                Some(rules) => Some(rules),
                None => return Ok(Self::Editor(level)),
            },
            _ => return Ok(Self::Editor(level)),
        };
        Ok(Self::Game(Plan { link, rules, saved }))
    }
}

/// The unfinished run, or else the last kind of game. A trial belongs to the editor, so it is passed over.
fn home(unfinished: Option<&SavedRun>, store: &mut Store, surroundings: &Surroundings) -> Link {
    let begun = unfinished.and_then(SavedRun::link).filter(|link| link.route != Route::Try);
    begun.unwrap_or_else(|| {
        let rules = last_game(&store.settings())
            .unwrap_or_else(|| Preferences::of(None, &store.records(), surroundings).apply(Card::classic()));
        Route::Play(rules).into()
    })
}

pub(crate) fn last_game(settings: &Settings) -> Option<Rules> {
    match Route::parse(&settings.last_game) {
        Ok(Route::Play(rules)) => Some(rules),
        _ => None,
    }
}

fn level_rules(id: LevelId, store: &mut Store) -> Option<Rules> {
    let level = store.level(id).filter(|level| !level.is_deleted)?;
    description::read(&level.text).ok()?.check().ok()
}
