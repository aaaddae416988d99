//! Export and import: every stored document inside one more.

use super::{
    Draft, Levels, Picture, Records, Replay, Settings, Stored, Subject, Unfinished, Vault, journal::Journal,
    vault::ASIDE,
};
use crate::formats::{
    checksum,
    document::{self, DocumentError, Writer},
};

const KIND: &str = "export";
/// Several times what a browser lets a site store.
pub(crate) const MAX_EXPORT_BYTES: usize = 32 << 20;
/// Of an export, and of any item in it: the runs of over 600 kinds of game. Merging compares row
/// with row, so a file without a limit could hold the page for minutes.
const MAX_ROWS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ImportError {
    TooLarge,
    Unreadable(DocumentError),
}

/// Checks one item of an export and, given a vault, merges it in.
type Importer = fn(Option<&mut Vault>, &str, &str) -> Result<(), DocumentError>;

impl Vault {
    /// Tells an export from a level or a run, without saying that it can be read.
    pub fn is_export(text: &str) -> bool {
        document::has_header(text.trim_start_matches('\u{feff}'), KIND)
    }

    pub fn export(&mut self) -> String {
        self.settle();
        let mut writer = Writer::new(KIND);
        for key in self.keys().iter().filter(|&key| key != Journal::KIND) {
            for text in self.copies(key).iter().flatten() {
                // What we can't read goes along too, but must not make the export unreadable.
                let is_readable = importer(key).is_some_and(|import| import(None, key, text).is_ok());
                let key = if is_readable { key.clone() } else { format!("{ASIDE}{key}:{}", checksum(text)) };
                writer.row("item", &[&key, text]);
            }
        }
        writer.finish()
    }

    /// Merges an export in. If any of it is unreadable, nothing changes.
    pub fn import(&mut self, file: &[u8]) -> Result<(), ImportError> {
        let items = read_items(file)?;
        let (replays, others): (Vec<_>, Vec<_>) =
            items.iter().partition(|item| Replay::id_in(&item.key).is_some());
        let before = self.wanted_replays();
        others.iter().try_for_each(|item| item.merge_into(self))?;

        // Replays go last, so that they take no room from a score. Those of runs that the merge
        // pushed out of the records could never be watched, or found again to be dropped.
        let wanted = self.wanted_replays();
        self.drop_replays(&before, &wanted);
        // Records that were set aside may yet be read, and their replays wanted.
        let has_aside = others.iter().any(|item| item.key.starts_with(ASIDE));
        let is_wanted =
            |item: &&Item| has_aside || Replay::id_in(&item.key).is_some_and(|id| wanted.contains(&id));
        replays.into_iter().filter(is_wanted).try_for_each(|item| item.merge_into(self))
    }

    fn wanted_replays(&mut self) -> Vec<u64> {
        let mut ids = self.load::<Records>().ids();
        ids.extend(self.load_from::<Unfinished>(Unfinished::KIND).map(|unfinished| unfinished.id));
        ids
    }
}

/// One stored document of an export, found readable.
struct Item {
    key: String,
    text: String,
    importer: Importer,
}

impl Item {
    fn merge_into(&self, vault: &mut Vault) -> Result<(), ImportError> {
        (self.importer)(Some(vault), &self.key, &self.text).map_err(ImportError::Unreadable)
    }
}

fn read_items(file: &[u8]) -> Result<Vec<Item>, ImportError> {
    if file.len() > MAX_EXPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    // Mail and editors add a byte-order mark and change line ends.
    let text = String::from_utf8_lossy(file).trim_start_matches('\u{feff}').replace('\r', "");
    let mut items = Vec::new();
    let read = document::read(&text, KIND, &mut |mut row| {
        let (key, text) = (row.text()?, row.text()?);
        items.push(Item { importer: importer(&key).filter(|_| row.tag == "item")?, key, text });
        Some(())
    });
    read.map_err(ImportError::Unreadable)?;
    for (index, item) in items.iter().enumerate() {
        if items.len() > MAX_ROWS || item.text.lines().count() > MAX_ROWS {
            return Err(ImportError::TooLarge);
        }
        // An export has a key's copy from the shelf, and at most one that the shelf refused.
        if items[..index].iter().filter(|earlier| earlier.key == item.key).count() > 1 {
            return Err(ImportError::Unreadable(DocumentError::Damaged));
        }
        (item.importer)(None, &item.key, &item.text).map_err(|error| match error {
            // The file itself is ours, whatever is inside it.
            DocumentError::Foreign => ImportError::Unreadable(DocumentError::Damaged),
            error => ImportError::Unreadable(error),
        })?;
    }
    Ok(items)
}

fn importer(key: &str) -> Option<Importer> {
    Some(match key {
        Records::KIND => merge::<Records>,
        Settings::KIND => merge::<Settings>,
        Levels::KIND => merge::<Levels>,
        Unfinished::KIND => merge::<Unfinished>,
        Draft::KIND => merge_draft,
        _ if Subject::ALL.iter().any(|subject| subject.key() == key) => merge::<Picture>,
        _ if Replay::id_in(key).is_some() => merge::<Replay>,
        _ if key.starts_with(ASIDE) => keep_aside,
        _ => return None,
    })
}

fn merge<T: Stored>(vault: Option<&mut Vault>, key: &str, text: &str) -> Result<(), DocumentError> {
    let imported = T::from_text(text)?;
    if let Some(vault) = vault {
        let mut value: T = vault.load_from(key).unwrap_or_default();
        value.merge(imported);
        if T::KIND == Replay::KIND {
            vault.write_if_room(key, value.to_text());
        } else {
            vault.write(key, value.to_text());
        }
    }
    Ok(())
}

/// Two drafts can't both be open, so the one that arrives joins the list of levels.
fn merge_draft(vault: Option<&mut Vault>, key: &str, text: &str) -> Result<(), DocumentError> {
    let imported = Draft::from_text(text)?;
    let Some(vault) = vault else { return Ok(()) };
    match vault.load_from::<Draft>(key) {
        None => _ = vault.write(key, imported.to_text()),
        Some(open) if open.text == imported.text => {}
        Some(_) => drop(vault.update(&mut |levels: &mut Levels| levels.add(&imported.text))),
    }
    Ok(())
}

fn keep_aside(vault: Option<&mut Vault>, key: &str, text: &str) -> Result<(), DocumentError> {
    if let Some(vault) = vault {
        vault.write_if_room(key, text.into());
    }
    Ok(())
}
