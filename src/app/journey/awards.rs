//! Giving stars for wins.

use super::{level::Level, so_far::Journey};
use crate::{
    app::page::{Event, Notice, Page},
    store::Progress,
    words::Phrase,
};

/// A level has been picked on the map.
pub(crate) struct PickLevel(pub &'static Level);

impl Event for PickLevel {
    fn apply(self, page: &mut Page) {
        match page.journey().and_then(|journey| journey.why_shut(self.0)) {
            Some(why) => page.notices.show(Notice::alert(why)),
            None => page.go(self.0.route()),
        }
    }
}

impl Page {
    /// `None` until the levels have been downloaded.
    pub fn journey(&self) -> Option<Journey> {
        Some(Journey::of(self.download.levels()?(), &self.progress, &self.records))
    }

    /// Gives the stars of the game that has just ended, and says which worlds they have opened.
    pub(crate) fn award_stars(&mut self) -> Option<Phrase> {
        let (level, stars) = (self.level?, self.session.earned_stars()?);
        let before = self.journey();
        self.collect_stars();
        let is_unaided = level.is_puzzle() && self.session.identity.hints == 0;
        self.add_progress(|progress| {
            progress.award(level.id, stars);
            if is_unaided {
                progress.mark_unaided(level.id);
            }
        });
        Some(self.journey()?.news_since(&before?))
    }

    /// Gives the stars of every win in the records. It may have been made before the levels had come, or imported.
    pub(crate) fn collect_stars(&mut self) {
        // A player who has won nothing need not wait for the levels to be read.
        let has_won = self.records.tables().any(|table| table.top().iter().any(|run| run.won));
        let Some(levels) = self.download.levels().filter(|_| has_won) else { return };
        let best_stars = |level: &'static Level| {
            let best = self.records.table(&level.kind)?.top().iter().find(|run| run.won)?;
            let stars = level.rules.setup().star_targets()?.stars(best.steps, best.time_ms, best.score);
            (stars > self.progress.stars(level.id)).then_some((level.id, stars))
        };
        let missing: Vec<_> = levels().iter().filter_map(best_stars).collect();
        if !missing.is_empty() {
            self.add_progress(|progress| {
                missing.into_iter().for_each(|(id, stars)| progress.award(id, stars))
            });
        }
    }

    pub(crate) fn add_progress(&mut self, gain: impl FnOnce(&mut Progress)) {
        let mut gained = Progress::default();
        gain(&mut gained);
        self.progress = self.store.add_progress(gained);
    }
}
