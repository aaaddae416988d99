//! Merging an export in, a slice at a time so that the page stays alive.

use super::{
    contents::Contents,
    documents::{Room, Store},
    export::{self, MAX_EXPORT_BYTES},
    key::Key,
    now::Now,
    positions::MOST_POSITIONS,
    replay::Replay,
    settings::Settings,
    storage::NotSaved,
    stored::{Document, Written},
    unfinished::Unfinished,
};
use crate::formats::document::{self, DocumentError, Row};
use indexmap::IndexSet;
use std::mem::take;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    /// It is over [`MAX_EXPORT_BYTES`].
    TooLarge,
    Unreadable(DocumentError),
}

/// What an import changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Imported {
    pub runs: usize,
    pub days: usize,
    pub levels: usize,
    pub stars: usize,
    /// Their results.
    pub friends: usize,
    /// One that the player chooses, not just which game or level was open last.
    pub settings: bool,
    pub pictures: bool,
    /// False if anything but replays found no room.
    pub is_saved: bool,
}

/// Every item is checked before the first is merged, so a bad file changes nothing.
pub(crate) struct Import {
    unchecked: std::vec::IntoIter<String>,
    row_count: usize,
    contents: Contents,
    stage: Stage,
    imported: Imported,
}

enum Stage {
    Checking,
    Refused(DocumentError),
    Merging(Merging),
    Done,
}

/// What is worked out once, for all the items.
struct Merging {
    item_count: usize,
    /// `None` keeps every replay, as items that we can't read may refer to any of them.
    wanted_replays: Option<IndexSet<u64>>,
}

impl Import {
    /// Checks the file's own envelope.
    pub fn new(file: &[u8]) -> Result<Self, ImportError> {
        if file.len() > MAX_EXPORT_BYTES {
            return Err(ImportError::TooLarge);
        }
        // Mail and editors add a byte-order mark and change line ends.
        let text = String::from_utf8_lossy(file).trim_start_matches('\u{feff}').replace('\r', "");
        let rows = document::read(&text, export::KIND, export::VERSION).map_err(ImportError::Unreadable)?;
        let lines: Vec<String> = rows.iter().map(|row| row.line.into()).collect();
        Ok(Self {
            row_count: lines.len(),
            unchecked: lines.into_iter(),
            contents: Contents::default(),
            stage: Stage::Checking,
            imported: Imported { is_saved: true, ..Imported::default() },
        })
    }

    /// Checks or merges about one item, and says what changed once all are done.
    pub fn advance(&mut self, store: &mut Store, now: Now) -> Result<Option<Imported>, ImportError> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Done) {
            Stage::Checking => match self.unchecked.next() {
                Some(line) => {
                    self.contents.add(Row::new(&line)).map_or_else(Stage::Refused, |()| Stage::Checking)
                }
                None => Stage::Merging(self.begin_merging(store, now)),
            },
            Stage::Merging(merging) => self.merge_next(store, merging, now),
            ended => ended,
        };
        match self.stage {
            Stage::Refused(error) => Err(ImportError::Unreadable(error)),
            Stage::Done => Ok(Some(self.imported)),
            _ => Ok(None),
        }
    }

    /// Checking is the first half, and merging the second.
    pub fn percent(&self) -> u32 {
        let half = |left: usize, all: usize| (50 * (all - left) / all.max(1)) as u32;
        match &self.stage {
            Stage::Checking | Stage::Refused(_) => half(self.unchecked.len(), self.row_count),
            Stage::Merging(merging) => 50 + half(self.contents.count(), merging.item_count),
            Stage::Done => 100,
        }
    }

    /// Merges the scores and the settings, which are first to be given room.
    fn begin_merging(&mut self, store: &mut Store, now: Now) -> Merging {
        self.contents.finish(|id| store.replay(id));
        let mut records = store.all_records();
        let wanted_before = store.wanted_replays(&records.value);
        if let Some(theirs) = self.contents.records.take() {
            let (runs, days) = (records.value.ids(), records.value.day_count());
            records.merge(theirs);
            self.imported.runs = records.value.ids().difference(&runs).count();
            self.imported.days = records.value.day_count() - days;
            self.note(store.write(&Key::Records, &records, Room::Make));
        }
        store.note_expendable(&records.value, &store.keys());
        if let Some(theirs) = self.contents.progress.take() {
            let before = store.progress().count();
            self.note(merge(store, &Key::Journey, theirs, Room::Make));
            self.imported.stars = store.progress().count().saturating_sub(before);
        }
        self.imported.friends = store
            .add_friends_results(take(&mut self.contents.friends), now)
            .into_iter()
            .filter(|noted| *noted == Ok(true))
            .count();
        self.merge_unfinished(store);
        self.merge_settings(store);

        store.visit.released.extend(wanted_before);
        store.drop_released_replays(&records.value);
        store.retry_held();
        Merging {
            item_count: self.contents.count(),
            wanted_replays: self.contents.unread.is_empty().then(|| store.wanted_replays(&records.value)),
        }
    }

    fn merge_unfinished(&mut self, store: &mut Store) {
        let (latest, earlier) = (self.contents.latest.take(), self.contents.earlier.take());
        if let Some(latest) = latest.filter(|latest| !self.is_outrun(latest.value.run.as_ref(), store)) {
            self.note(merge(store, &Key::Unfinished, latest, Room::Make));
        }
        if let Some(earlier) = earlier.filter(|earlier| !self.is_outrun(earlier.value.0.as_ref(), store)) {
            self.note(merge(store, &Key::Earlier, earlier, Room::Make));
        }
    }

    /// Whether a run has been played on here since the export, and so may have ended.
    fn is_outrun(&self, run: Option<&Unfinished>, store: &mut Store) -> bool {
        let Some(run) = run else { return false };
        let ours: Option<Replay> = store.value(&Key::Replay(run.id));
        ours.zip(self.replay(run.id)).is_some_and(|(ours, theirs)| ours.steps > theirs.steps)
    }

    fn merge_settings(&mut self, store: &mut Store) {
        if self.contents.options.is_none() && self.contents.draft.is_none() {
            return;
        }
        let mut options = store.options();
        let before = options.value.clone();
        if let Some(theirs) = self.contents.options.take() {
            options.merge(theirs);
        }
        // The level that is open here stays open.
        options.value.last_level = before.last_level.or(options.value.last_level).or(self.contents.draft);
        let chosen = |settings| Settings { last_game: String::new(), last_level: None, ..settings };
        self.imported.settings = chosen(options.value.clone()) != chosen(before);
        self.note(store.write(&Key::Options, &options, Room::Make));
    }

    /// Replays go last, so that they take no room from anything else.
    fn merge_next(&mut self, store: &mut Store, merging: Merging, now: Now) -> Stage {
        if let Some((id, mut level)) = self.contents.levels.pop_front() {
            level.value.iter_mut().for_each(|level| _ = level.expire(now));
            let joined = store.join_level(id, level);
            self.imported.levels += usize::from(joined.is_new);
            self.note(joined.saved);
        } else if let Some((id, position)) = self.contents.positions.pop_front() {
            self.note(merge(store, &Key::Position(id), position, Room::Make));
            if self.contents.positions.is_empty() {
                store.drop_positions_beyond(MOST_POSITIONS);
            }
        } else if let Some((subject, picture)) = self.contents.pictures.pop_first() {
            let before = store.picture(subject);
            self.imported.pictures |= picture.value.is_some() && picture.value != before;
            self.note(merge(store, &Key::Picture(subject), picture, Room::Make));
        } else if let Some((key, text)) = self.contents.unread.pop_front() {
            self.note(store.keep_unread(&key, text));
        } else if let Some((id, replay)) = self.contents.replays.pop_first() {
            // One whose run the merge pushed out could never be watched, or found again to be dropped.
            if merging.wanted_replays.as_ref().is_none_or(|wanted| wanted.contains(&id)) {
                _ = merge(store, &Key::Replay(id), replay, Room::AsItIs);
            }
        } else {
            store.retry_held();
            // The replays that have come may have to go for room too.
            store.expendable = None;
            return Stage::Done;
        }
        Stage::Merging(merging)
    }

    fn replay(&self, id: u64) -> Option<&Replay> {
        self.contents.replays.get(&id)?.value.as_ref()
    }

    fn note(&mut self, saved: Result<(), NotSaved>) {
        self.imported.is_saved &= saved.is_ok();
    }
}

fn merge<T: Written>(store: &mut Store, key: &Key, theirs: Document<T>, room: Room) -> Result<(), NotSaved> {
    let mut document = store.load(key).unwrap_or_default();
    document.merge(theirs);
    store.write(key, &document, room)
}

#[cfg(any(test, fuzzing))]
impl Store {
    pub fn import_at_once(&mut self, file: &[u8], now: Now) -> Result<Imported, ImportError> {
        let mut import = Import::new(file)?;
        loop {
            if let Some(imported) = import.advance(self, now)? {
                return Ok(imported);
            }
        }
    }
}
