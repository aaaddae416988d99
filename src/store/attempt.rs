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

/// Tells this browser's totals from those that an import brings. It never leaves by any other way.
#[derive(Default)]
struct Device(u64);

/// One run on its way into storage, and how much of it is there already.
pub(crate) struct Attempt {
    id: u64,
    is_practice: bool,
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
        Self { id, is_practice, writer: RunWriter::new(run), saved: Progress::default() }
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

    /// Saves what is new, and returns the records if they changed. An idle tab has nothing new,
    /// so it never saves over a run from another.
    pub fn save(&mut self, vault: &mut Vault, run: &Run, origin: &Route, now: u64) -> Option<Records> {
        let (game, is_practice) = (run.game(), self.is_practice);
        if game.steps() <= self.saved.steps {
            return None;
        }
        // Another tab has played on from the same save. From here the two are different runs.
        if vault
            .load_from::<Replay>(&Replay::key(self.id))
            .is_some_and(|stored| stored.steps != self.saved.steps)
        {
            self.id = self.id.rotate_left(1) ^ now;
        }
        let previous = vault.load_from::<Unfinished>(Unfinished::KIND);
        let mut records: Records = vault.load();
        let mut known = records.ids();
        known.extend(previous.map(|previous| previous.id));
        let is_ranked = !is_practice && game.setup().players == 1;
        // The score goes first: if there is room for one thing only, it is that.
        if is_ranked {
            self.credit(&mut records, vault.device(self.id), game, origin, now);
            vault.write(Records::KIND, records.to_text());
        }

        let (key, replay) =
            (Replay::key(self.id), Replay { steps: game.steps(), code: self.code(run) }.to_text());
        if is_ranked {
            vault.write(&key, replay);
        } else {
            vault.write_if_room(&key, replay);
        }
        let mut wanted = records.ids();
        if game.outcome().is_none() {
            let unfinished = Unfinished { id: self.id, date: now, origin: origin.fragment(), is_practice };
            vault.write(Unfinished::KIND, unfinished.to_text());
            wanted.push(self.id);
        } else {
            vault.remove(Unfinished::KIND);
        }
        known.push(self.id);
        vault.drop_replays(&known, &wanted);
        self.saved = Progress::of(game);
        is_ranked.then_some(records)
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

    /// This browser's id, which becomes `fresh` if it has none.
    fn device(&mut self, fresh: u64) -> u64 {
        self.load_from::<Device>(Device::KIND).map(|device| device.0).unwrap_or_else(|| {
            self.write(Device::KIND, Device(fresh).to_text());
            fresh
        })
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

impl Stored for Device {
    const KIND: &str = DEVICE_KEY;

    fn write_rows(&self, writer: &mut Writer) {
        writer.row("id", &[&self.0]);
    }

    fn read_row(&mut self, mut row: Row) -> Option<()> {
        self.0 = row.number()?;
        (row.tag == "id").then_some(())
    }
}

pub(super) const DEVICE_KEY: &str = "device";
