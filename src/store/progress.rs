//! The stars that the player has won on the journey.
//!
//! Of two tabs that rewrite one key at once, one loses. So each gain has a key of its own, named after what
//! it says, and a reader merges them all. A level can gain four times at most, so they stay few.

use super::{
    documents::{Room, Store},
    key::{Key, id_from},
    stored::{Document, Rows, Stored, Written},
};
use crate::formats::document::Writer;
use indexmap::{IndexMap, IndexSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By the level's id. Those of levels that only a later version has are kept too.
    stars: IndexMap<String, u8>,
    /// The puzzles that have been won without a hint.
    unaided: IndexSet<String>,
    /// The player has been offered to install the game.
    pub was_offered_app: bool,
    /// The installed app has taken in the progress that its address holds.
    pub has_moved_in: bool,
}

impl Progress {
    pub fn stars(&self, id: &str) -> u8 {
        self.stars.get(id).copied().unwrap_or(0)
    }

    /// Keeps the better result.
    pub fn award(&mut self, id: &str, stars: u8) {
        if stars > self.stars(id) {
            self.stars.insert(id.into(), stars);
        }
    }

    pub fn is_unaided(&self, id: &str) -> bool {
        self.unaided.contains(id)
    }

    pub fn mark_unaided(&mut self, id: &str) {
        self.unaided.insert(id.into());
    }

    /// The part of this that `known` lacks.
    fn beyond(mut self, known: &Self) -> Self {
        self.stars.retain(|id, stars| *stars > known.stars(id));
        self.unaided.retain(|id| !known.is_unaided(id));
        self.was_offered_app &= !known.was_offered_app;
        self.has_moved_in &= !known.has_moved_in;
        self
    }

    pub fn count(&self) -> usize {
        self.stars.values().map(|&stars| usize::from(stars)).sum()
    }
}

impl Store {
    pub fn progress(&mut self) -> Progress {
        self.all_progress().unwrap_or_default().value
    }

    /// Merges `progress` into what is stored, and returns the result.
    pub fn add_progress(&mut self, progress: Progress) -> Progress {
        let mut known = self.progress();
        let gain = Document::new(progress.beyond(&known));
        if gain != Document::default() {
            _ = self.write(&Key::Gain(id_from(&gain.to_text())), &gain, Room::Make);
            self.retry_held();
        }
        known.merge(gain.value);
        known
    }

    pub(super) fn all_progress(&mut self) -> Option<Document<Progress>> {
        let keys = self.keys().into_iter().filter(|key| matches!(key, Key::Journey | Key::Gain(_)));
        keys.filter_map(|key| self.load(&key)).reduce(|mut all, part| {
            all.merge(part);
            all
        })
    }
}

impl Stored for Progress {
    const KIND: &str = "journey";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut progress = Self::default();
        rows.take(|mut row| {
            match row.tag {
                "level" => {
                    progress.award(&row.text()?, row.number().filter(|stars| (1..=3).contains(stars))?)
                }
                "unaided" => progress.mark_unaided(&row.text()?),
                "offered-app" => progress.was_offered_app = true,
                "moved-in" => progress.has_moved_in = true,
                _ => return None,
            }
            Some(())
        });
        progress
    }

    fn merge(&mut self, other: Self) {
        other.stars.iter().for_each(|(id, &stars)| self.award(id, stars));
        other.unaided.iter().for_each(|id| self.mark_unaided(id));
        self.was_offered_app |= other.was_offered_app;
        self.has_moved_in |= other.has_moved_in;
    }
}

impl Written for Progress {
    fn write_rows(&self, writer: &mut Writer) {
        self.stars.iter().for_each(|(id, stars)| writer.row("level", &[id, stars]));
        self.unaided.iter().for_each(|id| writer.row("unaided", &[id]));
        let marks = [("offered-app", self.was_offered_app), ("moved-in", self.has_moved_in)];
        marks.into_iter().filter(|&(_, is_set)| is_set).for_each(|(tag, _)| writer.row(tag, &[]));
    }
}
