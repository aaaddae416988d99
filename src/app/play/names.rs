//! What each snake is called. Only a lone player who is at the controls is “You”.

use crate::{
    session::{Ghost, Session},
    words::{self as w, Phrase, Text, ToPhrase},
};

pub(crate) fn is_you(session: &Session, seat: usize) -> bool {
    seat == session.seat && session.players() == 1 && !session.is_watching()
}

pub(crate) fn name(session: &Session, seat: usize) -> Text {
    match session.players() {
        _ if is_you(session, seat) => w::YOU,
        1 if seat == 0 => w::THE_PLAYER,
        players => w::seat_name(seat, players),
    }
}

/// A name that is short enough to stand on the board.
pub(crate) fn tag(session: &Session, seat: usize) -> Phrase {
    match seat < session.players() {
        _ if is_you(session, seat) => w::YOU.phrase(),
        true => w::SEAT.fill(&[&(seat + 1)]),
        false => name(session, seat).phrase(),
    }
}

pub(crate) fn of_ghost(ghost: &Ghost) -> Phrase {
    ghost.name.as_ref().map_or(w::GHOST.phrase(), ToPhrase::phrase)
}
