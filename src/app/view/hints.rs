//! What stands beside the board: what this game is, and what to press now.

use super::{outcome::outcome_of, report};
use crate::{
    app::{catalogue::Card, journey::Stage, keys::KeyMap},
    game::{Run, Snake},
    play::{Session, Status},
    rules::{Goal, Piece, Setup},
    store::Binding,
    words::{self as w, Phrase, Say, Text},
};

/// A map with more kinds of piece than this leaves them to Help.
const MOST_PIECE_LINES: usize = 2;

/// What the player last steered with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Device {
    Keyboard,
    Touch,
    Gamepad,
}

/// What the player steers with, and how it is set up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub device: Device,
    pub keys: KeyMap,
    pub has_two_buttons: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hint {
    /// Empty for a gesture.
    pub keys: Phrase,
    pub does: Text,
}

/// As much of a session as the hints depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub status: Status,
    players: usize,
    is_puzzle: bool,
    /// Takes the place of the usual hints.
    advice: Option<Text>,
}

impl Moment {
    /// Before the first move of a first game.
    pub const FIRST: Self = Self { status: Status::Ready, players: 1, is_puzzle: false, advice: None };

    pub fn of(session: &Session) -> Self {
        let hint = if session.is_filling() { w::FILLING } else { w::STEER_TO_TAKE_OVER };
        let is_flying = session.is_piloted() && session.status == Status::Running;
        let players = session.players();
        let is_down = session.status == Status::Running
            && session.game().snakes()[..players].iter().any(Snake::is_dazed);
        Self {
            status: session.status,
            players,
            is_puzzle: session.is_puzzle(),
            advice: is_flying.then_some(hint).or(is_down.then_some(w::STEER_TO_GET_UP)),
        }
    }
}

impl Hint {
    pub fn new(keys: impl Say, does: Text) -> Self {
        Self { keys: keys.phrase(), does }
    }
}

impl Controls {
    pub fn steering(&self, seat: usize) -> Phrase {
        self.keys.steering(seat, self.has_two_buttons)
    }

    pub fn hints(&self, Moment { status, players, is_puzzle, advice }: Moment) -> Vec<Hint> {
        let gesture = |does| vec![Hint::new("", does)];
        let restart = self.keys.sign(Binding::Restart).map(|key| Hint::new(key, w::HINT_AGAIN));
        let buttons = Hint::new("LB RB", w::HINT_BUTTONS);
        if let Some(hint) = advice {
            return gesture(hint);
        }
        match (self.device, status) {
            (Device::Touch, Status::Ready) if players > 1 => gesture(w::SWIPE_HALVES),
            (Device::Touch, Status::Ready) if self.has_two_buttons => gesture(w::TAP_SIDES),
            (Device::Touch, Status::Ready) => gesture(w::SWIPE_TO_START),
            (Device::Touch, Status::Paused) => gesture(w::TAP_TO_RESUME),
            (Device::Touch, _) => Vec::new(),
            (Device::Gamepad, Status::Paused) => vec![Hint::new("A", w::HINT_RESUME), buttons],
            (Device::Gamepad, Status::Ended) => vec![Hint::new("A", w::HINT_AGAIN), buttons],
            (Device::Gamepad, _) if is_puzzle => vec![Hint::new("B", w::HINT_UNDO), buttons],
            (Device::Gamepad, _) => {
                vec![Hint::new(w::D_PAD, w::HINT_STEER), Hint::new("Start", w::HINT_PAUSE)]
            }
            (Device::Keyboard, Status::Paused) => {
                [Hint::new(w::SPACE, w::HINT_RESUME)].into_iter().chain(restart).collect()
            }
            (Device::Keyboard, Status::Ended) => vec![Hint::new(w::SPACE, w::HINT_AGAIN)],
            (Device::Keyboard, _) if players > 1 => {
                let seats =
                    (0..players).map(|seat| Hint::new(self.steering(seat), w::seat_name(seat, players)));
                seats.chain((status == Status::Ready).then(|| Hint::new(w::SPACE, w::HINT_START))).collect()
            }
            (Device::Keyboard, Status::Ready) => {
                vec![Hint::new(self.steering(1), w::HINT_OR), Hint::new(self.steering(0), w::HINT_START)]
            }
            (Device::Keyboard, _) if is_puzzle => {
                [Hint::new("⌫", w::HINT_UNDO)].into_iter().chain(restart).collect()
            }
            (Device::Keyboard, _) => {
                [Hint::new(w::SPACE, w::HINT_PAUSE)].into_iter().chain(restart).collect()
            }
        }
    }
}

/// What is special about this game.
pub(crate) fn introduction(session: &Session, stage: Option<&Stage>) -> Phrase {
    let setup = session.rules.setup();
    let told = |text: Text, run: &Run| {
        text.fill(&[&run.game().snakes()[0].score(), &w::duration(run.game().elapsed_ms())])
    };
    // A level that has a line of its own is left to teach the rest.
    let about = stage.map_or_else(|| setup.about.as_str().phrase(), |stage| stage.line.phrase());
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
