mod backup;
mod faults;
mod levels;
mod records;
mod runs;
mod settings;

use super::{Attempt, Records, Table, Trouble, Vault, fake_shelf::FakeShelf};
use crate::{formats::Route, game::Run};

/// With this many steps a run below ends at the edge.
const TO_THE_END: u32 = 13;
/// A food on every cell ahead, so that a snake which goes straight on scores with each step.
const FEAST: &str = "feed: 5,7 6,7 7,7 8,7 9,7 10,7 11,7 12,7 13,7 14,7 15,7 16,7";

/// A run in progress, on its way into storage.
struct Playing {
    run: Run,
    attempt: Attempt,
    origin: Route,
}

impl Playing {
    fn new(id: u64, keys: &str) -> Self {
        let rules = format!("{keys}\n{FEAST}").parse().unwrap();
        let run = Run::new(&rules, id);
        Self { attempt: Attempt::new(id, &run, false), run, origin: Route::Play(rules) }
    }

    fn resumed(vault: &mut Vault) -> Self {
        let (unfinished, code) = vault.unfinished().unwrap();
        let run = Run::verify(&Route::Watch(code).fragment()).unwrap();
        let origin = Route::parse(&unfinished.origin).unwrap();
        Self { attempt: Attempt::resume(&unfinished, &run), run, origin }
    }

    /// Makes more steps, then saves.
    fn play(&mut self, steps: u32, vault: &mut Vault, now: u64) -> Option<Records> {
        (0..steps).for_each(|_| _ = self.run.step([None; 4]));
        self.attempt.save(vault, &self.run, &self.origin, now)
    }
}

/// Saves a run of `steps` steps, whose id is its date too.
fn play(vault: &mut Vault, id: u64, steps: u32) {
    Playing::new(id, "").play(steps, vault, id);
}

fn table(vault: &mut Vault) -> Table {
    vault.load::<Records>().tables.remove(0)
}

fn top_scores(vault: &mut Vault) -> Vec<u32> {
    table(vault).top().iter().map(|entry| entry.score).collect()
}

fn troubles(vault: &mut Vault) -> Vec<Trouble> {
    std::iter::from_fn(|| vault.next_trouble()).collect()
}

fn replays_on(shelf: &FakeShelf) -> usize {
    shelf.items().iter().filter(|item| item.0.starts_with("snake:replay:")).count()
}
