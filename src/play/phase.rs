use super::{Session, Status};
use crate::{formats::Identity, game::Outcome, grid::Size, rules::Preset};

/// As much of a session as most of the page depends on. A step leaves it as it is, unless it ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase {
    pub id: u64,
    /// The record that the run is saved under.
    pub run_id: u64,
    pub jumps: u32,
    pub identity: Identity,
    pub status: Status,
    pub outcome: Option<Outcome>,
    pub mode: Preset,
    pub size: Size,
    pub wraps: bool,
    pub seed: u64,
    pub players: usize,
    pub is_watching: bool,
    pub is_piloted: bool,
    pub is_puzzle: bool,
    pub is_mid_run: bool,
    /// Whether the clock is running for a game that is being played.
    pub is_moving: bool,
    pub has_result: bool,
    pub has_stars: bool,
}

impl Phase {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        Self {
            id: session.id,
            run_id: session.recorder.id(),
            jumps: session.jumps,
            identity: session.identity,
            status: session.status,
            outcome: game.outcome(),
            mode: game.setup().mode,
            size: game.board().size(),
            wraps: game.board().wraps(),
            seed: game.seed(),
            players: session.players(),
            is_watching: session.is_watching(),
            is_piloted: session.is_piloted(),
            is_puzzle: session.is_puzzle(),
            is_mid_run: session.is_mid_run(),
            is_moving: session.period_ms().is_some() && !session.is_watching(),
            has_result: session.has_result(),
            has_stars: game.stars().is_some(),
        }
    }
}
