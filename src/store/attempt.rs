//! Saving the run that is being played: its replay, its score, and the note that it is unfinished.

use super::{
    Entry, Records, Stored, Table, Vault,
    records::{DayResult, Totals},
};
use crate::{
    formats::{
        Route, RunWriter,
        document::{Row, Writer},
    },
    game::{Game, Run},
    rules::daily::Day,
};

/// A run's code, kept under the id of its entry in the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Replay {
    pub steps: u32,
    pub code: String,
}

/// Points at the run that can be taken up again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Unfinished {
    pub id: u64,
    pub date: u64,
    /// The fragment that the run was started from.
    pub origin: String,
    pub is_practice: bool,
}

/// One run on its way into storage, and how much of it is there already.
pub(crate) struct Attempt {
    id: u64,
    is_ranked: bool,
    writer: RunWriter,
    saved: Progress,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    steps: u32,
    foods: u32,
    time_ms: u64,
}

impl Progress {
    fn of(game: &Game) -> Self {
        Self { steps: game.steps(), foods: game.snakes()[0].eaten(), time_ms: game.elapsed_ms() }
    }
}

impl Attempt {
    /// For a run that has never been saved. `id` is random.
    pub fn new(id: u64, run: &Run, is_practice: bool) -> Self {
        let is_ranked = !is_practice && run.game().setup().players == 1;
        Self { id, is_ranked, writer: RunWriter::new(run), saved: Progress::default() }
    }

    /// For a run that has just been read back from storage.
    pub fn resume(unfinished: &Unfinished, run: &Run) -> Self {
        let mut attempt = Self::new(unfinished.id, run, unfinished.is_practice);
        attempt.saved = Progress::of(run.game());
        // Catch up now, while nothing moves, so that the first save in play is as quick as any.
        attempt.code(run);
        attempt
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn code(&mut self, run: &Run) -> String {
        self.writer.code(run)
    }

    /// Saves what is new and settles the records, which it returns if they changed.
    pub fn save(&mut self, vault: &mut Vault, run: &Run, origin: &Route, now: u64) -> Option<Records> {
        self.save_in_play(vault, run, origin, now);
        vault.settle()
    }

    /// Saves what is new, at a cost that doesn't grow with the records. An idle tab has nothing
    /// new, so it never saves over a run from another.
    pub fn save_in_play(&mut self, vault: &mut Vault, run: &Run, origin: &Route, now: u64) {
        let game = run.game();
        if game.steps() <= self.saved.steps {
            return;
        }
        // Another tab has played on from the same save. From here the two are different runs.
        if vault
            .load_from::<Replay>(&Replay::key(self.id))
            .is_some_and(|stored| stored.steps != self.saved.steps)
        {
            self.id = self.id.rotate_left(1) ^ now;
        }
        let key = Replay::key(self.id);
        let replay = Replay { steps: game.steps(), code: self.code(run) }.to_text();
        if self.is_ranked {
            // The score goes first: if there is room for one thing only, it is that.
            vault.note_in_journal(self.id, &mut |records, device| {
                self.credit(records, device, game, origin, now)
            });
            vault.write(&key, replay);
        } else if game.outcome().is_none() {
            vault.write_if_room(&key, replay);
        } else {
            vault.remove(&key);
        }
        self.mark_unfinished(vault, game.outcome().is_none().then_some(origin), now);
        self.saved = Progress::of(game);
    }

    /// Makes this the run to take up again, from `origin`; or with none, says that it has ended.
    fn mark_unfinished(&self, vault: &mut Vault, origin: Option<&Route>, now: u64) {
        let other = vault.load_from::<Unfinished>(Unfinished::KIND).filter(|held| held.id != self.id);
        match origin {
            Some(origin) => {
                let unfinished = Unfinished {
                    id: self.id,
                    date: now,
                    origin: origin.fragment(),
                    is_practice: !self.is_ranked,
                };
                vault.write(Unfinished::KIND, unfinished.to_text());
            }
            // Another tab has begun a run since this one's last save.
            None if other.is_some() && self.saved.steps > 0 => return,
            None => vault.remove(Unfinished::KIND),
        }
        // No record points at practice, so nothing would ever remove its replay.
        if let Some(other) = other.filter(|other| other.is_practice) {
            vault.drop_replays(&[other.id], &[]);
        }
    }

    fn credit(&self, records: &mut Records, device: u64, game: &Game, origin: &Route, now: u64) {
        let (entry, progress) = (Entry::of(game, self.id, now), Progress::of(game));
        let mut table = Table::of(game);
        table.enter(entry);
        records.add_table(table);
        let gained = Totals {
            games: (self.saved.steps == 0).into(),
            foods: (progress.foods - self.saved.foods).into(),
            time_ms: progress.time_ms - self.saved.time_ms,
            longest: game.snakes()[0].length() as u64,
        };
        records.add_totals(device, gained, u64::saturating_add);
        if let Route::Daily(Some(day)) = *origin {
            records.add_day(DayResult { day, score: entry.score, on_the_day: day == Day::at(now) });
        }
    }
}

impl Vault {
    /// The run that can be taken up again, and its code.
    pub fn unfinished(&mut self) -> Option<(Unfinished, String)> {
        let unfinished: Unfinished = self.load_from(Unfinished::KIND)?;
        let code = self.replay(unfinished.id)?;
        Some((unfinished, code))
    }

    pub fn replay(&mut self, id: u64) -> Option<String> {
        Some(self.load_from::<Replay>(&Replay::key(id))?.code)
    }

    /// Removes the `known` replays that are no longer `wanted`.
    pub(super) fn drop_replays(&mut self, known: &[u64], wanted: &[u64]) {
        for &id in known.iter().filter(|id| !wanted.contains(id)) {
            self.replace::<Replay>(&Replay::key(id), None);
        }
    }
}

impl Replay {
    pub(super) fn key(id: u64) -> String {
        format!("{}:{id}", Self::KIND)
    }

    pub(super) fn id_in(key: &str) -> Option<u64> {
        key.strip_prefix("replay:")?.parse().ok().filter(|&id| Self::key(id) == key)
    }
}

impl Stored for Replay {
    const KIND: &str = "replay";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("run", &[&self.steps, &self.code]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        *self = Self { steps: row.number()?, code: row.text()? };
        (row.tag == "run").then_some(())
    }

    fn merge(&mut self, other: Self) {
        if other.steps > self.steps {
            *self = other;
        }
    }
}

impl Stored for Unfinished {
    const KIND: &str = "unfinished";

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("run", &[&self.id, &self.date, &self.origin, &self.is_practice]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        *self =
            Self { id: row.number()?, date: row.number()?, origin: row.text()?, is_practice: row.flag()? };
        (row.tag == "run").then_some(())
    }

    fn merge(&mut self, other: Self) {
        if other.date >= self.date {
            *self = other;
        }
    }
}
