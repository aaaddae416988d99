//! What an export holds, checked and turned into today's kinds of document.

use super::{
    first_release::{OldDraft, OldLevels, OldSettings, level_documents, refile_runs},
    friends::FriendsResult,
    key::Key,
    level::LevelDocument,
    picture::{Picture, Subject},
    positions::Position,
    progress::Progress,
    records::Records,
    replay::Replay,
    settings::Settings,
    stored::{Document, Stored},
    unfinished::{Earlier, Latest},
};
use crate::formats::{
    LevelId,
    document::{DocumentError, Row},
};
use std::{
    collections::{BTreeMap, VecDeque},
    mem::{replace, take},
};

/// The first release exported a key's stored copy, and at most one that storage had refused.
const MOST_COPIES: u8 = 2;

#[derive(Default)]
pub(super) struct Contents {
    pub records: Option<Document<Records>>,
    pub progress: Option<Document<Progress>>,
    pub latest: Option<Document<Latest>>,
    pub earlier: Option<Document<Earlier>>,
    pub options: Option<Document<Settings>>,
    /// The level that the first release had open.
    pub draft: Option<LevelId>,
    pub levels: VecDeque<(LevelId, LevelDocument)>,
    pub positions: VecDeque<(u64, Document<Option<Position>>)>,
    pub friends: Vec<FriendsResult>,
    pub pictures: BTreeMap<Subject, Document<Option<Picture>>>,
    /// What we can only keep, and the key that it would like.
    pub unread: VecDeque<(Key, String)>,
    pub replays: BTreeMap<u64, Document<Option<Replay>>>,
    copies: BTreeMap<Key, u8>,
    has_outdated_records: bool,
    old_levels: OldLevels,
    old_draft: OldDraft,
}

impl Contents {
    /// Takes in a row of an export. Only damage is an error.
    pub fn add(&mut self, mut row: Row) -> Result<(), DocumentError> {
        let ("item", Some(name), Some(text)) = (row.tag, row.text(), row.text()) else {
            self.set_aside(&Key::Other("export".into()), row.line);
            return Ok(());
        };
        let key = Key::named(&name);
        if let Key::Other(_) = key {
            self.unread.push_back((key, text));
            return Ok(());
        }
        let copies = self.copies.entry(key.clone()).or_default();
        if *copies == MOST_COPIES {
            return Err(DocumentError::Damaged);
        }
        *copies += 1;
        match self.add_item(&key, &text) {
            Ok(()) => {}
            Err(DocumentError::Newer) => self.set_aside(&key, &text),
            // The file itself is ours, whatever is inside it.
            Err(_) => return Err(DocumentError::Damaged),
        }
        Ok(())
    }

    /// Converts what came from the first release, once every row has been added. `our_replay` gives the code
    /// of a run that the file has no replay for.
    pub fn finish(&mut self, mut our_replay: impl FnMut(u64) -> Option<String>) {
        self.draft = self.old_draft.id();
        self.levels.extend(level_documents(take(&mut self.old_levels), take(&mut self.old_draft)));
        if let Some(records) = self.records.as_mut().filter(|_| self.has_outdated_records) {
            let their_replay = |id| Some(self.replays.get(&id)?.value.as_ref()?.code.clone());
            refile_runs(&mut records.value, |id| their_replay(id).or_else(|| our_replay(id)));
            self.latest.iter_mut().for_each(|latest| latest.value.take_score_from(&records.value));
        }
    }

    /// How many items of the kinds that can be many are left.
    pub fn count(&self) -> usize {
        self.levels.len()
            + self.positions.len()
            + self.pictures.len()
            + self.unread.len()
            + self.replays.len()
    }

    fn add_item(&mut self, key: &Key, text: &str) -> Result<(), DocumentError> {
        match *key {
            Key::Records => {
                add_copy(&mut self.records, Document::read(text)?);
                self.has_outdated_records |= Document::<Records>::is_outdated(text);
            }
            Key::Journey | Key::Gain(_) => add_copy(&mut self.progress, Document::read(text)?),
            Key::Unfinished => add_copy(&mut self.latest, Document::read(text)?),
            Key::Earlier => add_copy(&mut self.earlier, Document::read(text)?),
            Key::Options => add_copy(&mut self.options, Document::read(text)?),
            Key::Level(id) => self.levels.push_back((id, Document::read(text)?)),
            Key::Position(id) => self.positions.push_back((id, Document::read(text)?)),
            Key::Friend(_) => {
                let result = self.read_whole::<Option<FriendsResult>>(key, text)?;
                self.friends.extend(result);
            }
            Key::Picture(subject) => {
                let copy = Document::read(text)?;
                self.pictures.entry(subject).or_default().merge(copy);
            }
            Key::Replay(id) => {
                let copy = Document::read(text)?;
                self.replays.entry(id).or_default().merge(copy);
            }
            Key::OldSettings => {
                self.options = Some(Document::new(self.read_whole::<OldSettings>(key, text)?.0))
            }
            Key::OldLevels => {
                let listed = self.read_whole::<OldLevels>(key, text)?;
                self.old_levels.0.extend(listed.0);
            }
            Key::OldDraft => {
                let draft = self.read_whole(key, text)?;
                // Of two copies of the draft, the earlier is kept as a listed level.
                self.old_levels.0.extend(replace(&mut self.old_draft, draft).0);
            }
            // A journal or a ledger is its own browser's.
            Key::Journal(_) | Key::Ledger | Key::OldDevice | Key::Other(_) => self.set_aside(key, text),
        }
        Ok(())
    }

    /// For a document of which only the value goes on. One that has unknown rows is also kept whole.
    fn read_whole<T: Stored>(&mut self, key: &Key, text: &str) -> Result<T, DocumentError> {
        let document = Document::read(text)?;
        if !document.unknown.is_empty() {
            self.set_aside(key, text);
        }
        Ok(document.value)
    }

    fn set_aside(&mut self, key: &Key, text: &str) {
        self.unread.push_back((key.aside(text), text.into()));
    }
}

fn add_copy<T: Stored>(document: &mut Option<Document<T>>, copy: Document<T>) {
    document.get_or_insert_default().merge(copy);
}
