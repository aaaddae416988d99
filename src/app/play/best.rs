//! What the run has to beat.

use super::{best_run::BestRun, saving::kind};
use crate::app::page::{Page, for_a_slice};

impl Page {
    pub(crate) fn look_up_best(&mut self) {
        let (table, own_id) = (self.records.table(&kind(&self.session)), self.session.recorder.id());
        self.session.best = table.map(|table| table.best_without(own_id)).unwrap_or_default();
        let day = self.session.identity.day();
        self.session.tries = day.and_then(|day| self.records.tries(day));
        // A day's score may have come from another device, without its run.
        let days_score = day.and_then(|day| self.records.day(day)).map_or(0, |result| result.score);
        if table.is_none_or(|table| table.best_score() < days_score) {
            self.session.best.score = days_score;
        }

        // Replaying waits for the download, so that it never delays the first frame.
        let has_splits = self.download.is_done() && !self.session.is_watching();
        let best_id = table.iter().flat_map(|table| table.top()).map(|run| run.id).find(|&id| id != own_id);
        let best_id = best_id.filter(|_| has_splits);
        if best_id != self.best_run.as_ref().map(|run| run.id) {
            self.best_run = best_id.map(|id| BestRun::load(id, &mut self.store));
        }
        self.continue_best_run();
    }

    pub(crate) fn continue_best_run(&mut self) {
        if let Some(run) = &mut self.best_run {
            for_a_slice(&*self.browser, || run.advance());
        }
        self.session.best_meal_times = self.best_run.iter().flat_map(BestRun::meal_times).copied().collect();
    }

    /// The code of the best run of this kind, which may be the one that has just ended.
    pub fn best_to_race(&self) -> Option<String> {
        let session = &self.session;
        let table =
            self.records.table(&kind(session)).filter(|_| session.sets_records() && !session.is_puzzle())?;
        let best =
            table.top().first().filter(|best| (best.score > 0 || best.won) && session.ghost().is_none())?;
        if best.id == session.recorder.id() {
            session.code.clone()
        } else {
            self.best_run.as_ref()?.code.clone()
        }
    }
}
