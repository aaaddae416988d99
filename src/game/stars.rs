use super::{Game, Outcome};
use crate::rules::Merit;

impl Game {
    /// Whether the game so far is within `target`, or for a score has reached it.
    pub(crate) fn meets(&self, target: u32) -> bool {
        match self.setup().merit() {
            Merit::Moves => self.steps <= target,
            Merit::Seconds => self.elapsed_ms <= u64::from(target) * 1000,
            Merit::Score => self.snakes[0].score >= target,
        }
    }

    /// One for a win and one for each target met, in a game that has targets.
    pub(crate) fn stars(&self) -> Option<u8> {
        let targets = self.setup().star_targets()?;
        let earned = 1 + u8::from(self.meets(targets.two)) + u8::from(self.meets(targets.three));
        Some(if self.outcome == Some(Outcome::Won) { earned } else { 0 })
    }
}
