//! A level's stars: what they take, and what a run has won.

use crate::{
    game::Game,
    rules::{Merit, StarTargets},
    session::Session,
    words::{self as w, Phrase, ToPhrase},
};
use std::cmp::Ordering;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StarTarget {
    pub stars: u8,
    /// `24 moves`, `0:20` or `12 points`.
    amount: Phrase,
    /// The same without its unit.
    pub figure: String,
    /// This run can't meet it any more.
    pub is_missed: bool,
}

impl StarTarget {
    pub fn of(game: &Game) -> Vec<Self> {
        let Some(StarTargets { merit, two, three }) = game.setup().star_targets() else { return Vec::new() };
        let target = |(stars, target): (u8, u32)| Self {
            stars,
            amount: match merit {
                Merit::Moves => w::moves(target),
                Merit::Seconds => w::duration(u64::from(target) * 1000).phrase(),
                Merit::Score => w::SO_MANY_POINTS.fill(&[&target]),
            },
            figure: if merit == Merit::Seconds {
                w::duration(u64::from(target) * 1000)
            } else {
                target.to_string()
            },
            is_missed: !game.meets(target) && (merit != Merit::Score || game.outcome().is_some()),
        };
        [(2, two), (3, three)].map(target).into()
    }
}

impl ToPhrase for StarTarget {
    fn phrase(&self) -> Phrase {
        w::STARS_FOR.fill(&[&self.stars, &self.amount])
    }
}

/// The stars of a win, and what the next would take. A run that was rewound or piloted wins none.
pub(crate) fn won(session: &Session) -> Option<(u8, Phrase)> {
    let stars = session.game().stars().filter(|&stars| stars > 0)?;
    if session.identity.practice.is_some() {
        return Some((0, w::PRACTICE_WINS_NO_STARS.phrase()));
    }
    let next = StarTarget::of(session.game()).into_iter().find(|target| target.is_missed);
    let against_par = session.game().setup().par.map(|par| session.game().steps().cmp(&par.into()));
    let remark = match (next, against_par) {
        (Some(next), _) => w::NEXT_STAR.fill(&[&next.amount]),
        (None, Some(Ordering::Equal)) => w::NO_FEWER_MOVES.phrase(),
        (None, Some(Ordering::Less)) => w::UNDER_PAR.phrase(),
        (None, _) => Phrase::default(),
    };
    Some((stars, remark))
}
