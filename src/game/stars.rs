use super::{Game, Outcome};

impl Game {
    /// Whether the game so far is within one of its star targets, or for a score has reached it.
    pub(crate) fn meets(&self, target: u32) -> bool {
        let targets = self.setup().star_targets();
        targets
            .is_some_and(|targets| targets.meets(target, self.steps, self.elapsed_ms, self.snakes[0].score))
    }

    /// The stars that it has won, in a game that has targets.
    pub(crate) fn stars(&self) -> Option<u8> {
        let earned = self.setup().star_targets()?.stars(self.steps, self.elapsed_ms, self.snakes[0].score);
        Some(if self.outcome == Some(Outcome::Won) { earned } else { 0 })
    }
}
