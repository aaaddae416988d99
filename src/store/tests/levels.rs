//! The editor's draft and the list of levels.

use super::FakeShelf;
use crate::store::{Draft, Levels};

const BLANK: &str = "mode: classic";

fn draft(text: &str, saved_as: &str) -> Draft {
    Draft { text: text.into(), saved_as: saved_as.into() }
}

#[test]
fn saving_replaces_the_level_that_the_draft_came_from_unless_it_was_renamed() {
    let mut vault = FakeShelf::default().open();
    vault.save_level("name: One\ntick: 90");
    vault.save_level("name: One\ntick: 80");
    vault.save_level("name: Two\ntick: 80");
    assert_eq!(vault.load::<Levels>().0, ["name: One\ntick: 80", "name: Two\ntick: 80"]);
}

#[test]
fn unsaved_work_joins_the_list_when_another_level_is_opened() {
    let mut vault = FakeShelf::default().open();
    vault.replace_draft(&draft(BLANK, ""), BLANK);
    vault.replace_draft(&draft("name: Pasted", ""), BLANK);
    vault.replace_draft(&draft("name: Listed", "name: Listed"), BLANK);
    vault.replace_draft(&draft(BLANK, ""), BLANK);
    vault.keep_draft("name: Drawn");
    vault.replace_draft(&draft(BLANK, ""), BLANK);
    assert_eq!(vault.load::<Levels>().0, ["name: Pasted", "name: Drawn"]);
}
