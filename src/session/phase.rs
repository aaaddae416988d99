use super::{
    speed::Speed,
    state::{Session, Status},
};
use crate::{game::Outcome, grid::Size};

/// As much of a session as the page round the board depends on. A step by the clock leaves it as it is,
/// unless that ends the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phase {
    pub id: u64,
    /// The record that the run is saved under.
    pub run_id: u64,
    pub jumps: u32,
    pub refusals: u32,
    /// The steps made, while no clock is making more.
    pub steps_at_rest: Option<u32>,
    pub status: Status,
    pub outcome: Option<Outcome>,
    pub size: Size,
    pub wraps: bool,
    pub seed: u64,
    /// On this device.
    pub players: usize,
    pub seat: usize,
    pub is_in_room: bool,
    pub speed: Speed,
    pub is_watching: bool,
    pub is_piloted: bool,
    pub is_puzzle: bool,
    pub is_mid_run: bool,
    /// Whether the clock is running for a game that is being played.
    pub is_moving: bool,
    pub is_player_down: bool,
    pub has_result: bool,
    /// A key has come just too late to save the snake.
    pub has_late_key: bool,
}

impl Phase {
    pub fn of(session: &Session) -> Self {
        let game = session.game();
        Self {
            id: session.id,
            run_id: session.recorder.id(),
            jumps: session.jumps,
            refusals: session.refusals,
            steps_at_rest: session.period_ms().is_none().then(|| game.steps()),
            status: session.status,
            outcome: game.outcome(),
            size: game.board().size(),
            wraps: game.board().wraps(),
            seed: game.seed(),
            players: session.seats_here().len(),
            seat: session.seat,
            is_in_room: session.is_in_room(),
            speed: session.speed,
            is_watching: session.is_watching(),
            is_piloted: session.is_piloted(),
            is_puzzle: session.is_puzzle(),
            is_mid_run: session.is_mid_run(),
            is_moving: session.period_ms().is_some() && !session.is_watching(),
            is_player_down: session.is_player_down(),
            has_result: session.has_result(),
            has_late_key: session.verdict.as_ref().is_some_and(|verdict| verdict.late_key.is_some()),
        }
    }

    /// Tells one position of a puzzle from the next.
    pub fn position(self) -> (u32, Option<u32>) {
        (self.jumps, self.steps_at_rest)
    }

    /// `data-status`.
    pub fn status_name(self) -> &'static str {
        match (self.status, self.outcome) {
            (_, Some(Outcome::Won)) => "won",
            (_, Some(Outcome::Over)) => "over",
            (Status::Ready | Status::Countdown(_), _) => "ready",
            (Status::Running, _) => "running",
            (Status::Paused | Status::Ended, _) => "paused",
        }
    }
}
