//! What the page has to tell the player.

use super::offer::Offer;
use crate::words::{Phrase, ToPhrase};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Notice {
    pub text: Phrase,
    pub tone: Tone,
    pub offer: Option<Offer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tone {
    /// Why something that the player asked for has not happened.
    Alert,
    /// That it has.
    Done,
    /// Something that they didn't ask about. It stays until it is dismissed.
    News,
}

impl Notice {
    pub fn alert(text: impl ToPhrase) -> Self {
        Self { text: text.phrase(), tone: Tone::Alert, offer: None }
    }

    pub fn done(text: impl ToPhrase) -> Self {
        Self { tone: Tone::Done, ..Self::alert(text) }
    }

    pub fn news(text: impl ToPhrase) -> Self {
        Self { tone: Tone::News, ..Self::alert(text) }
    }

    pub fn offering(self, offer: Offer) -> Self {
        Self { offer: Some(offer), ..self }
    }

    /// Whether it answers something that the player did, and so gives way to the next answer.
    pub fn is_answer(&self) -> bool {
        self.tone != Tone::News
    }
}

/// The notices on show, the latest last.
#[derive(Default)]
pub(crate) struct Notices {
    shown: Vec<Notice>,
    changes: usize,
}

impl Notices {
    pub fn all(&self) -> &[Notice] {
        &self.shown
    }

    /// How often they have changed, which is cheaper to compare than they are.
    pub fn changes(&self) -> usize {
        self.changes
    }

    pub fn show(&mut self, notice: Notice) {
        if notice.is_answer() {
            self.clear_answers();
        }
        self.dismiss(&notice);
        self.shown.push(notice);
    }

    pub fn dismiss(&mut self, notice: &Notice) {
        self.shown.retain(|other| other != notice);
        self.changes += 1;
    }

    /// Clears the answers to what the player did before.
    pub fn clear_answers(&mut self) {
        self.shown.retain(|notice| !notice.is_answer());
        self.changes += 1;
    }
}
