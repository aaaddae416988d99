use super::{Stored, Vault};
use crate::{
    formats::document::{Row, Writer},
    rules::description,
};

/// The player's levels, as descriptions. One that can't be played yet is kept like any other.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Levels(pub Vec<String>);

/// What is open in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Draft {
    pub text: String,
    /// The level in the list that it was opened from or saved as; empty if there is none.
    pub saved_as: String,
}

impl Levels {
    pub fn add(&mut self, level: &str) {
        if !self.0.iter().any(|held| held == level) {
            self.0.push(level.into());
        }
    }

    pub fn remove(&mut self, level: &str) {
        self.0.retain(|held| held != level);
    }
}

impl Vault {
    pub fn keep_draft(&mut self, text: &str) {
        self.update(&mut |draft: &mut Draft| draft.text = text.into());
    }

    /// Lists `text`, in place of the level that the draft came from if that has the same name.
    pub fn save_level(&mut self, text: &str) {
        let name = |text: &str| description::read(text).ok().map(|reading| reading.setup.name);
        let draft: Draft = self.load();
        self.update(&mut |levels: &mut Levels| {
            if name(&draft.saved_as) == name(text) {
                levels.remove(&draft.saved_as);
            }
            levels.add(text);
        });
        self.replace(Draft::KIND, Some(&Draft { text: text.into(), saved_as: text.into() }));
    }

    /// Starts on another level. Work on the one before joins the list, unless it is `blank`.
    pub fn replace_draft(&mut self, next: &Draft, blank: &str) {
        let draft: Draft = self.load();
        if ![&draft.saved_as, &next.text, blank, ""].contains(&draft.text.as_str()) {
            self.update(&mut |levels: &mut Levels| levels.add(&draft.text));
        }
        self.replace(Draft::KIND, Some(next));
    }
}

impl Stored for Levels {
    const KIND: &str = "levels";

    fn write_rows(&self, writer: &mut Writer) {
        self.0.iter().for_each(|level| writer.row("level", &[level]));
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        self.0.push(row.text()?);
        (row.tag == "level").then_some(())
    }

    fn merge(&mut self, other: Self) {
        other.0.iter().for_each(|level| self.add(level));
    }
}

impl Stored for Draft {
    const KIND: &str = "draft";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("level", &[&self.text, &self.saved_as]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        *self = Self { text: row.text()?, saved_as: row.text()? };
        (row.tag == "level").then_some(())
    }
}
