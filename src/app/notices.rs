//! What the page has to tell the player.

use crate::{
    formats::LevelId,
    store::Outfit,
    words::{Phrase, Say},
};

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

/// The one thing that a notice may offer to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Offer {
    CopyLink,
    RestoreLevel(LevelId),
    Update,
    Journey,
    Wear(Outfit),
}

impl Notice {
    pub fn alert(text: impl Say) -> Self {
        Self { text: text.phrase(), tone: Tone::Alert, offer: None }
    }

    pub fn done(text: impl Say) -> Self {
        Self { tone: Tone::Done, ..Self::alert(text) }
    }

    pub fn news(text: impl Say) -> Self {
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
