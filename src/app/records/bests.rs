//! The grid of bests: one for each card.

use crate::{
    app::games::catalogue::Card,
    rules::daily::Medal,
    store::{Records, Table},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CardsBest {
    pub card: &'static Card,
    /// The highest score at any speed or size, and the kind of its table.
    pub best: Option<(u32, String)>,
}

impl CardsBest {
    pub fn medal(&self) -> Option<Medal> {
        self.card.medals?.medal(self.best.as_ref()?.0)
    }
}

pub(crate) fn card_bests(records: &Records) -> Vec<CardsBest> {
    let mut bests: Vec<_> = Card::offered().map(|card| CardsBest { card, best: None }).collect();
    // Years of dailies are thousands of tables, and those need not be read.
    let may_be_a_cards =
        |table: &&Table| table.kind.lines().all(|line| line.contains(": ") && !line.starts_with("seed"));
    for table in records.tables().filter(may_be_a_cards) {
        let card = Card::with_medals(&table.setup());
        if let Some(CardsBest { best, .. }) = bests.iter_mut().find(|best| Some(best.card) == card) {
            *best = best.take().max(Some((table.best_score(), table.kind.clone())));
        }
    }
    bests
}
