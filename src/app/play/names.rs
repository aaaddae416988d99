//! What each snake is called. Only one who has the device to themselves is “You”.

use crate::{
    session::{Ghost, Session},
    words::{self as w, Phrase, ToPhrase},
};

pub(crate) fn is_you(session: &Session, seat: usize) -> bool {
    session.seats_here() == (seat..seat + 1) && !session.is_watching()
}

pub(crate) fn name(session: &Session, seat: usize) -> Phrase {
    match session.players() {
        _ if is_you(session, seat) => w::YOU.phrase(),
        _ if let Some(name) = given(session, seat) => name,
        1 if seat == 0 => w::THE_PLAYER.phrase(),
        players => w::seat_name(seat, players).phrase(),
    }
}

/// A name that is short enough to stand on the board.
pub(crate) fn tag(session: &Session, seat: usize) -> Phrase {
    let is_nameless = seat < session.players() && !is_you(session, seat) && given(session, seat).is_none();
    if is_nameless { w::SEAT.fill(&[&(seat + 1)]) } else { name(session, seat) }
}

fn given(session: &Session, seat: usize) -> Option<Phrase> {
    Some(session.company()?.names.get(seat)?.as_ref()?.phrase())
}

pub(crate) fn of_ghost(ghost: &Ghost) -> Phrase {
    ghost.name.as_ref().map_or(w::GHOST.phrase(), ToPhrase::phrase)
}
