//! A device, and a bot that plays on it from what is on show.

use super::figures::Figures;
use crate::{
    game::{Chance, Swerves},
    grid::Direction,
    pilot::rival_turn,
    room::Device,
    rules::Strength,
};

pub(crate) struct Phone {
    pub device: Device,
    /// Its timers and its socket are dead until then, as behind a locked screen.
    pub asleep_until: u64,
    /// The player lets go of the keys.
    pub is_idle: bool,
    seed: u32,
    seen: Vec<Swerves>,
    /// When the player will next look, if a step has been made since they last did.
    pub(super) looks_at: Option<u64>,
    /// Each turn that was asked for in this round, and the step that it was to count in.
    pub(super) turns: Vec<(u32, Direction)>,
    pub(super) has_told_result: bool,
}

impl Phone {
    pub(super) fn new(device: Device) -> Self {
        let (seen, turns) = Default::default();
        Self {
            device,
            asleep_until: 0,
            is_idle: false,
            seed: 0,
            seen,
            looks_at: None,
            turns,
            has_told_result: false,
        }
    }

    /// Counts a correction if a step that was on show has changed.
    pub(super) fn watch(&mut self, figures: &mut Figures, chance: &mut Chance, now: u64) {
        let Some((round, _)) = self.device.room.round() else { return };
        if round.seed != self.seed {
            (self.seed, self.seen, self.turns, self.has_told_result) =
                (round.seed, Vec::new(), Vec::new(), false);
        }
        let (run, steps) = round.on_show();
        let shown = &run.swerves()[..steps as usize];
        if let Some(wrong) = self.seen.iter().zip(shown).position(|(seen, shown)| seen != shown) {
            figures.corrections += 1;
            figures.steps_corrected += self.seen.len() - wrong;
        }
        if shown.len() > self.seen.len() {
            // A key may come at any moment between two steps.
            self.looks_at = Some(now + chance.below(run.game().tick_ms() as usize - 10) as u64);
        }
        if self.seen != shown {
            self.seen = shown.into();
        }
    }

    pub(super) fn look(&mut self, now: u64) {
        let room = &mut self.device.room;
        let Some((round, seat)) = room.round().filter(|_| !self.is_idle && !room.is_away) else { return };
        let (game, told) = (round.on_show().0.game(), round.steps_told(seat));
        let Some(way) = rival_turn(game, seat, Strength::Easy) else { return };
        let next_step = game.steps();
        room.steer(way, now);
        if room.round().is_some_and(|(round, _)| round.steps_told(seat) > told) {
            self.turns.push((next_step, way));
        }
    }
}
