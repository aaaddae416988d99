//! The card that a game ends with.

use super::{next::Next, pace, pace::Split, report::Report};
use crate::{
    app::{
        daily::medals,
        journey::stars,
        navigation::opening::reseeded,
        page::{Offer, Page},
    },
    rules::daily::Medal,
    words::{Phrase, Text},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ResultModel {
    pub report: Report,
    pub medal: Option<Medal>,
    /// The stars of a win, and a remark on them.
    pub stars: Option<(u8, Phrase)>,
    pub splits: Vec<Split>,
    /// The label of the main button.
    pub next: Text,
    /// Other ways to have another go at this game.
    pub retries: Vec<Offer>,
    pub other_games: Vec<Offer>,
}

impl ResultModel {
    pub fn of(page: &Page) -> Self {
        let (session, next) = (&page.session, page.next());
        let can_rewind = session.verdict.as_ref().is_some_and(|verdict| verdict.rewind_to.is_some());
        let retries = [
            (next != Next::Again).then_some(Offer::PlayAgain),
            session.can_undo().then_some(Offer::Undo).or(can_rewind.then_some(Offer::Rewind)),
        ];
        let other_games = [
            session.hides_a_way().then_some(Offer::TheirWay),
            page.best_to_race().map(|_| Offer::RaceBest),
            reseeded(session)
                .map(|rules| if rules.seed().is_some() { Offer::SameSeed } else { Offer::NewSeed }),
            session.identity.tally().map(|_| Offer::ChangeSeats),
        ];
        Self {
            report: Report::of(session, page.today().streak),
            medal: medals::won(session),
            stars: stars::won(session),
            splits: pace::splits(session),
            next: next.label(session),
            retries: retries.into_iter().flatten().collect(),
            other_games: other_games.into_iter().flatten().collect(),
        }
    }
}
