//! What a score earns, in a daily or on a card.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The least score for each medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Targets(pub [u8; 3]);

impl Targets {
    pub fn score_for(self, medal: Medal) -> u32 {
        self.0[medal as usize].into()
    }

    /// The best medal that `score` wins.
    pub fn medal(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.score_for(medal))
    }

    /// The first medal that `score` falls short of.
    pub fn next(self, score: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| score < self.score_for(medal))
    }
}
