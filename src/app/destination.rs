//! Where a link leads, given what the player has stored and what day it is.

use super::{catalogue::Card, choices::Preferences, surroundings::Surroundings, trials::level_rules};
use crate::{
    formats::{LevelId, Link, LinkError, Route},
    rules::Rules,
    store::{Settings, Store, Unfinished},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// With the level to open, or none for the last one.
    Editor(Option<LevelId>),
    Game(Plan),
    /// A level of the journey, before its levels have been fetched. Ask again once they have.
    AwaitStages,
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
    pub stage: Stage,
}

/// Where a saved run was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Unfinished,
    Ended { by_pilot: bool },
}

impl SavedRun {
    pub fn link(&self) -> Option<Link> {
        let link = Link::parse(&self.note.origin).ok()?;
        use Route::{Daily, Journey, Play, Race, Try};
        matches!(link.route, Play(_) | Race(_) | Daily(Some(_)) | Journey(Some(_)) | Try).then_some(link)
    }

    /// The runs that were left unfinished, the latest first.
    pub fn unfinished(store: &mut Store) -> Vec<Self> {
        let runs = [store.unfinished(), store.earlier()];
        runs.into_iter().flatten().map(Self::from).collect()
    }

    /// The run's own link, if it was started where `link` leads.
    fn link_if_from(&self, link: &Link) -> Option<Link> {
        let mut own = self.link().filter(|own| own.route.fragment() == link.route.fragment())?;
        // The first release's trials named no level.
        if own.route == Route::Try && own.identity.level().is_none() {
            own.identity.occasion = link.identity.occasion;
        }
        (own.identity.level() == link.identity.level()).then_some(own)
    }
}

impl From<(Unfinished, String)> for SavedRun {
    fn from((note, code): (Unfinished, String)) -> Self {
        Self { note, code, stage: Stage::Unfinished }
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
        let asked = made_definite(link, saved.first(), store, surroundings);
        let fresh = match &asked.route {
            Route::Play(rules) => Link { route: Route::Play(surroundings.pinned(rules)), ..asked },
            _ => asked.clone(),
        };
        // The first release didn't pin a seeded game's board, so its runs are under the link as asked.
        let own_link = |run: &SavedRun| run.link_if_from(&fresh).or_else(|| run.link_if_from(&asked));
        let resumed = saved.into_iter().find_map(|run| Some((own_link(&run)?, Some(run))));
        let (link, saved) = resumed.unwrap_or((fresh, None));

        let level = link.identity.level();
        let rules = match &link.route {
            Route::Play(rules) => Some(rules.clone()),
            // A run that has begun outlives a clock that was put back.
            Route::Daily(Some(day)) if *day > surroundings.now.latest_day() && saved.is_none() => {
                return Err(LinkError::FutureDate);
            }
            Route::Daily(Some(day)) => Some(day.rules()),
            Route::Journey(Some(id)) => {
                let Some(stages) = surroundings.stages else { return Ok(Self::AwaitStages) };
                let stage = stages().iter().find(|stage| stage.id == id);
                Some(stage.ok_or(LinkError::NoSuchLevel)?.rules.clone())
            }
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

/// Fills in what a link leaves open: which game, which day or which level.
fn made_definite(
    link: Link,
    latest: Option<&SavedRun>,
    store: &mut Store,
    surroundings: &Surroundings,
) -> Link {
    match link.route {
        Route::Home | Route::Menu | Route::Journey(None) => home(latest, store, surroundings),
        Route::Daily(None) => daily(latest, surroundings),
        Route::Try if link.identity.level().is_none() => match store.settings().last_level {
            Some(id) => Link::to_level(Route::Try, id),
            None => Route::Edit.into(),
        },
        _ => link,
    }
}

/// Today's, unless the player has come back to a result from before midnight.
fn daily(latest: Option<&SavedRun>, surroundings: &Surroundings) -> Link {
    let result = latest.filter(|run| run.stage != Stage::Unfinished).and_then(SavedRun::link);
    result.unwrap_or(Route::Daily(Some(surroundings.now.today)).into())
}

/// The unfinished run, or else the last kind of game. A trial belongs to the editor, so it is passed over.
fn home(unfinished: Option<&SavedRun>, store: &mut Store, surroundings: &Surroundings) -> Link {
    let is_trial = |link: &Link| link.route == Route::Try || link.identity.level().is_some();
    let begun = unfinished.and_then(SavedRun::link).filter(|link| !is_trial(link));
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
