//! The best of the player's other runs of this kind. It is replayed, as splits need the time of each meal.

use crate::{formats::RunCheck, store::Store};

const STEPS_AT_A_TIME: u32 = 64;

pub(crate) struct BestRun {
    pub id: u64,
    /// `None` if the replay has been given up for room.
    pub code: Option<String>,
    replay: Option<RunCheck>,
    meal_times: Vec<u64>,
}

impl BestRun {
    pub fn load(id: u64, store: &mut Store) -> Self {
        let code = store.replay(id);
        let replay = code.as_deref().and_then(|code| RunCheck::new(code).ok()).map(RunCheck::without_limit);
        Self { id, code, replay, meal_times: Vec::new() }
    }

    pub fn is_being_replayed(&self) -> bool {
        self.replay.is_some()
    }

    /// Replays a few more steps, and gives `Some` once there are none left.
    pub fn advance(&mut self) -> Option<()> {
        if self.replay.as_mut().is_some_and(|replay| replay.advance(STEPS_AT_A_TIME) == Ok(false)) {
            return None;
        }
        self.meal_times.extend(self.replay.take().iter().flat_map(|replay| replay.run.meal_times()));
        Some(())
    }

    pub fn meal_times(&self) -> &[u64] {
        &self.meal_times
    }
}
