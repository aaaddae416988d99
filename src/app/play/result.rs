//! The card that a game ends with: one main button, the next goal, two more buttons, and the rest behind More.

use super::{names, next::Next, pace, pace::Split, report::Report};
use crate::{
    app::board::snake::seats_outfit,
    app::{
        daily::{medals, medals::Target},
        journey::stars,
        navigation::opening::reseeded,
        page::{Offer, Page},
    },
    formats::GameType,
    rules::daily::{DailyPuzzle, Medal},
    session::Session,
    store::Outfit,
    words::{Phrase, Text},
};

const OFFERS_ON_SHOW: usize = 2;
/// For so many games, a player who has not tried the journey or a daily puzzle is pointed to it.
const GAMES_OF_A_NEWCOMER: u64 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ResultModel {
    pub report: Report,
    pub medal: Option<Medal>,
    /// The stars of a win, and a remark on them.
    pub stars: Option<(u8, Phrase)>,
    pub goal: Option<Target>,
    /// At the end of a match, from left to right.
    pub podium: Vec<Place>,
    pub splits: Vec<Split>,
    /// The label of the main button.
    pub next: Text,
    pub must_wait: bool,
    pub offers: Vec<Offer>,
    pub more: Vec<Offer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    /// From 1. Snakes with as many rounds share one.
    pub place: usize,
    pub seat: usize,
    pub name: Phrase,
    pub outfit: Outfit,
    pub rounds: u16,
}

impl ResultModel {
    pub fn of(page: &Page) -> Self {
        let (session, next) = (&page.session, page.next());
        let mut offers = offers(page, next);
        Self {
            report: Report::of(session, page.today().streak),
            medal: medals::won(session),
            stars: stars::won(session),
            goal: Target::next(session),
            podium: podium(session),
            splits: pace::splits(session),
            next: next.label(session),
            must_wait: next == Next::Wait,
            more: offers.split_off(OFFERS_ON_SHOW),
            offers,
        }
    }
}

/// The likeliest first. Share and Watch are always among them.
fn offers(page: &Page, next: Next) -> Vec<Offer> {
    let session = &page.session;
    let is_plain = session.identity.game_type == GameType::Free
        && session.rules.setup().map.is_none()
        && session.ghost().is_none();
    let is_newcomer = is_plain && page.records.totals().games <= GAMES_OF_A_NEWCOMER;
    let has_puzzle = DailyPuzzle::on(page.now.today).is_some();
    let can_rewind = session.verdict.as_ref().is_some_and(|verdict| verdict.rewind_to.is_some());
    let offers = [
        (is_newcomer && page.progress.count() == 0).then_some(Offer::Journey),
        (is_newcomer && has_puzzle && !page.records.has_solved_a_puzzle()).then_some(Offer::TodaysPuzzle),
        session.identity.tally().filter(|_| next != Next::Wait).map(|_| Offer::ChangeSeats),
        Some(if session.ghost().is_some() { Offer::SendBack } else { Offer::Share }),
        session.hides_a_way().then_some(Offer::TheirWay),
        (![Next::Again, Next::Wait].contains(&next)).then_some(Offer::PlayAgain),
        session.can_undo().then_some(Offer::Undo).or(can_rewind.then_some(Offer::Rewind)),
        Some(Offer::Watch),
        page.best_to_race().map(|_| Offer::RaceBest),
        reseeded(session).map(|rules| if rules.seed().is_some() { Offer::SameSeed } else { Offer::NewSeed }),
        session.is_in_room().then_some(Offer::LeaveRoom),
    ];
    offers.into_iter().flatten().collect()
}

/// The winner stands in the middle.
fn podium(session: &Session) -> Vec<Place> {
    let (Some(tally), Some(_)) = (session.identity.tally(), session.match_winner()) else {
        return Vec::new();
    };
    let rounds = &tally.0[..session.game().snakes().len()];
    let mut places: Vec<Place> = Vec::new();
    for (seat, &own) in rounds.iter().enumerate() {
        let place = 1 + rounds.iter().filter(|&&other| other > own).count();
        let (name, outfit) = (names::tag(session, seat), seats_outfit(session.game().setup(), seat));
        places.insert(
            places.partition_point(|other| other.place <= place),
            Place { place, seat, name, outfit, rounds: own },
        );
    }
    places.swap(0, 1);
    places
}
