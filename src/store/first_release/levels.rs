//! The list of levels and the editor's draft. They had no ids, so their text gives them one.

use crate::{
    formats::LevelId,
    store::{
        key::id_from,
        level::{LevelDocument, LevelState},
        stored::{Document, Rows, Stored},
    },
};
use indexmap::IndexMap;

/// What the editor showed before anything was drawn.
const BLANK: &str = "\
.................
.................
.................
.................
.................
.................
.................
..>>A............
.................
.................
...........*.....
.................
.................
.................
.................
";

/// Oldest first.
#[derive(Default)]
pub(in crate::store) struct OldLevels(pub Vec<String>);

/// `None` if it holds no work.
#[derive(Default)]
pub(in crate::store) struct OldDraft(pub Option<String>);

impl OldDraft {
    pub fn id(&self) -> Option<LevelId> {
        self.0.as_deref().map(|text| LevelId(id_from(text)))
    }
}

/// The listed levels and the draft. A draft that is also listed is one level.
pub(in crate::store) fn level_documents(
    listed: OldLevels,
    draft: OldDraft,
) -> IndexMap<LevelId, LevelDocument> {
    let document = |(text, place): (String, u64)| {
        (LevelId(id_from(&text)), Document::new(Some(LevelState { place, ..LevelState::live(text, 0) })))
    };
    listed.0.into_iter().chain(draft.0).zip(0..).map(document).collect()
}

impl Stored for OldLevels {
    const KIND: &str = "levels";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        let mut texts = Vec::new();
        rows.take(|mut row| row.text().filter(|_| row.tag == "level").map(|text| texts.push(text)));
        Self(texts)
    }
}

impl Stored for OldDraft {
    const KIND: &str = "draft";
    const VERSION: u64 = 1;

    fn from_rows(rows: &mut Rows) -> Self {
        Self(rows.take_one("level", |mut row| row.text()).filter(|text| !text.is_empty() && text != BLANK))
    }
}
