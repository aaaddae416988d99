//! Where a link leads, given what the player has stored and what day it is.

use super::{opening::Plan, saved_run::SavedRun};
use crate::{
    app::{
        editor::trials::level_rules,
        games::{catalogue::Card, choices::Preferences},
        page::Page,
    },
    formats::{LevelId, Link, LinkError, Route},
    rules::{Rules, daily::DailyPuzzle},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Destination {
    /// With the level to open, or none for the last one.
    Editor(Option<LevelId>),
    Game(Plan),
    Move,
    Room,
    /// The installed app has had the progress in its address before.
    Home,
    /// A level of the journey or a daily puzzle, before those have been downloaded. Ask again once they have.
    NotDownloaded,
}

impl Page {
    /// The first of the `saved` runs that belongs where `link` leads is taken up there.
    pub(crate) fn destination(&mut self, link: Link, saved: Vec<SavedRun>) -> Result<Destination, LinkError> {
        let asked = self.made_definite(link, saved.first());
        let fresh = match &asked.route {
            Route::Play(rules) => {
                Link { route: Route::Play(self.browser.window().pinned(rules)), ..asked.clone() }
            }
            _ => asked.clone(),
        };
        // The first release didn't pin a seeded game's board, so its runs are under the link as asked.
        let own_link = |run: &SavedRun| run.link_if_from(&fresh).or_else(|| run.link_if_from(&asked));
        let resumed = saved.into_iter().find_map(|run| Some((own_link(&run)?, Some(run))));
        let (mut link, saved) = resumed.unwrap_or((fresh, None));
        // Two friends may have made the same moves.
        link.byline = asked.byline;
        let (position, hints) = self.position_at(&link).unzip();
        // A link tells the hints of a run that is over. Those of a puzzle in hand are kept with its position.
        if !matches!(link.route, Route::Watch(_)) && saved.as_ref().is_none_or(|run| run.end.is_none()) {
            link.identity.hints = hints.unwrap_or(0);
        }
        let saved = saved.or(position);

        let level = link.identity.level();
        let rules = match &link.route.alone() {
            Route::Play(rules) => Some(rules.clone()),
            // A run that has begun outlives a clock that was put back.
            Route::Daily(Some(day)) | Route::Puzzle(Some(day))
                if *day > self.browser.now().latest_day() && saved.is_none() =>
            {
                return Err(LinkError::FutureDate);
            }
            Route::Daily(Some(day)) => Some(day.rules()),
            Route::Puzzle(Some(day)) => {
                let puzzle = DailyPuzzle::on(*day).ok_or(LinkError::EarlyDate)?;
                let Some(library) = self.download.get() else { return Ok(Destination::NotDownloaded) };
                Some((library.puzzle_rules)(puzzle))
            }
            Route::Journey(Some(id)) => {
                let Some(levels) = self.download.levels() else { return Ok(Destination::NotDownloaded) };
                let level = levels().iter().find(|level| level.id == id);
                Some(level.ok_or(LinkError::NoSuchLevel)?.rules.clone())
            }
            Route::Watch(_) | Route::Race(_) => None,
            Route::Move { is_start: true, .. } if self.progress.has_moved_in => return Ok(Destination::Home),
            Route::Room(_) => return Ok(Destination::Room),
            Route::Move { .. } => return Ok(Destination::Move),
            Route::Try => match level.and_then(|id| level_rules(id, &mut self.store)) {
                Some(rules) => Some(rules),
                None => return Ok(Destination::Editor(level)),
            },
            _ => return Ok(Destination::Editor(level)),
        };
        Ok(Destination::Game(Plan { link, rules, saved }))
    }

    /// The last kind of game that was played, or else Classic.
    pub fn usual_game(&self) -> Rules {
        self.last_game().unwrap_or_else(|| self.preferences().apply(Card::classic()))
    }

    /// The speed, size and foods that the player last chose.
    pub fn preferences(&self) -> Preferences {
        Preferences::of(self.last_game().as_ref().map(Rules::setup), &self.records, self.browser.window())
    }

    fn last_game(&self) -> Option<Rules> {
        match Route::parse(&self.settings.last_game) {
            Ok(Route::Play(rules)) => Some(rules),
            _ => None,
        }
    }

    /// Fills in what a link leaves open: which game, which day or which level.
    fn made_definite(&self, link: Link, latest: Option<&SavedRun>) -> Link {
        match link.route {
            Route::Home | Route::Menu | Route::Journey(None) => {
                // A trial belongs to the editor, so it is passed over.
                let is_trial = |link: &Link| link.route == Route::Try || link.identity.level().is_some();
                let begun = latest.and_then(SavedRun::link).filter(|link| !is_trial(link));
                let last_match =
                    Link::parse(&self.settings.last_game).ok().filter(|link| link.identity.tally().is_some());
                begun.or(last_match).unwrap_or_else(|| Route::Play(self.usual_game()).into())
            }
            // Today's, unless the player has come back to a result from before midnight.
            _ if let Some(todays) = link.route.dated(self.browser.now().today) => {
                let result = latest.filter(|run| run.end.is_some()).and_then(SavedRun::link);
                result.unwrap_or(todays.into())
            }
            Route::Try if link.identity.level().is_none() => match self.settings.last_level {
                Some(id) => Link::to_level(Route::Try, id),
                None => Route::Edit.into(),
            },
            _ => link,
        }
    }
}
