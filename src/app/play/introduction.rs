//! The lines beside the board that say what this game is.

use super::{outcome::outcome_of, report};
use crate::{
    app::{games::catalogue::Card, journey::Level},
    game::Run,
    rules::{Goal, Piece, Setup},
    session::Session,
    words as w,
    words::{Phrase, Say, Text},
};

/// A map with more kinds of piece than this leaves them to Help.
const MOST_PIECE_LINES: usize = 2;

/// What is special about this game.
pub(crate) fn introduction(session: &Session, level: Option<&Level>) -> Phrase {
    let setup = session.rules.setup();
    let told = |text: Text, run: &Run| {
        text.fill(&[&run.game().snakes()[session.seat].score(), &w::duration(run.game().elapsed_ms())])
    };
    // A level that has a line of its own is left to teach the rest.
    let about = level.map_or_else(|| setup.about.as_str().phrase(), |level| level.line.phrase());
    let mut sentences = Vec::new();
    sentences.extend(session.identity.day().map(|day| w::SENTENCE.fill(&[&w::CHALLENGE_OF.fill(&[&day])])));
    let is_level = setup.map.is_some() && session.identity.day().is_none();
    sentences.extend(session.ghost().map(|ghost| match is_level {
        true => w::TO_BEAT.fill(&[&outcome_of(ghost.run.game())]),
        false => told(w::GHOST_OF, &ghost.run),
    }));
    if session.is_watching() {
        sentences.push(told(w::REPLAY_OF, &session.run));
        sentences.extend(report::who_played(session.identity));
    }
    if !setup.about.is_empty() {
        return Phrase::sentences(sentences.into_iter().chain([about]));
    }
    // Every other goal has a line among the rules.
    if is_level && setup.goal == Goal::Fill && session.game().snakes().len() == 1 && !session.is_watching() {
        sentences.push(w::EAT_ALL_YOU_CAN.phrase());
    }
    let has_its_goal = |card: &&Card| card.rules.setup().goal == setup.goal;
    match Card::of(setup)
        .filter(has_its_goal)
        .filter(|_| session.identity.day().is_none() && setup.tick.is_some())
    {
        Some(card) if sentences.is_empty() => sentences.push(card.blurb.phrase()),
        _ => sentences.extend(w::rule_lines(setup)),
    }
    sentences.extend(piece_lines(setup));
    Phrase::sentences(sentences)
}

/// How the map's pieces work.
pub(crate) fn piece_lines(setup: &Setup) -> Vec<Phrase> {
    let mut lines = Vec::new();
    for (_, piece) in setup.pieces() {
        let line = match piece {
            Piece::Lock => w::KEY_HELP,
            Piece::Box | Piece::BoxOnPlate => w::BOX_HELP,
            Piece::Gate => w::GATE_HELP,
            Piece::OneWay(_) => w::ONE_WAY_HELP,
            Piece::Ice => w::ICE_HELP,
            Piece::PatrolAcross | Piece::PatrolUpDown => w::PATROL_HELP,
            Piece::Key | Piece::Plate | Piece::Exit => continue,
        };
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    if lines.len() > MOST_PIECE_LINES { Vec::new() } else { lines.iter().map(Say::phrase).collect() }
}
