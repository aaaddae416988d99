//! The stars that the player has won on the journey.

use indexmap::IndexMap;

use super::{
    documents::{Room, Store},
    key::Key,
    stored::{Rows, Stored, Written},
};
use crate::formats::document::Writer;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// By the level's id. Those of levels that only a later version has are kept too.
    stars: IndexMap<String, u8>,
    /// The player has been shown the way to the journey.
    pub was_invited: bool,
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

    pub(super) fn count(&self) -> usize {
        self.stars.values().map(|&stars| usize::from(stars)).sum()
    }
}

impl Store {
    pub fn progress(&mut self) -> Progress {
        self.value(&Key::Journey)
    }

    /// Merges `progress` into what is stored, and returns the result.
    pub fn add_progress(&mut self, progress: Progress) -> Progress {
        let mut document = self.load::<Progress>(&Key::Journey).unwrap_or_default();
        let before = document.value.clone();
        document.value.merge(progress);
        if document.value != before {
            _ = self.write(&Key::Journey, &document, Room::Make);
            self.retry_held();
        }
        document.value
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
                "invited" => progress.was_invited = true,
                _ => return None,
            }
            Some(())
        });
        progress
    }

    fn merge(&mut self, other: Self) {
        other.stars.iter().for_each(|(id, &stars)| self.award(id, stars));
        self.was_invited |= other.was_invited;
    }
}

impl Written for Progress {
    fn write_rows(&self, writer: &mut Writer) {
        self.stars.iter().for_each(|(id, stars)| writer.row("level", &[id, stars]));
        if self.was_invited {
            writer.row("invited", &[]);
        }
    }
}
