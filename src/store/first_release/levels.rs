//! The list of levels and the editor's draft. They had no ids, so their text gives them one.

use crate::{
    formats::LevelId,
    store::{
        key::id_from,
        stored::{Rows, Stored},
    },
};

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
