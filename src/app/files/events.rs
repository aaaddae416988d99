//! Where a file's contents go.

use super::{reader, reader::Content};
use crate::{
    app::{
        editor::draft::Draft,
        page::{Event, Notice, Page, for_a_slice},
    },
    store::{Change, Import},
    words as w,
};

pub(crate) enum FileEvent {
    /// A run, a level or an export, whichever it holds.
    Open(Vec<u8>),
    /// It must be an export.
    Import(Vec<u8>),
    /// Time for the next slice of an import. It is sent over and over while there is one.
    ContinueImport,
    Pasted(String),
    Unreadable,
    IsPicture,
}

impl Event for FileEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Open(bytes) => page.open_file(&bytes),
            Self::Import(bytes) => page.start_import(&bytes),
            Self::ContinueImport => page.continue_import(),
            Self::Pasted(text) if page.is_editing() && page.dialog().is_none() && !text.trim().is_empty() => {
                page.open_file(text.as_bytes())
            }
            Self::Pasted(text) if !page.is_editing() => page.read_chat(&text),
            Self::Pasted(_) => {}
            Self::Unreadable => page.notices.show(Notice::alert(w::FILE_UNREADABLE)),
            Self::IsPicture => page.notices.show(Notice::alert(w::PICTURE_GOES_IN_SETTINGS)),
        }
    }
}

impl Page {
    fn open_file(&mut self, bytes: &[u8]) {
        match reader::read(bytes) {
            Ok(Content::Export) => self.start_import(bytes),
            Ok(Content::Link(link)) => self.go(link),
            Ok(Content::Level(level)) => {
                let remarks = level.remarks();
                let draft = Draft::bring_in(level.setup, &mut self.store, &*self.browser);
                self.go_to_draft(draft);
                if !remarks.is_empty() {
                    self.notices.show(Notice::alert(remarks));
                }
            }
            Err(error) => self.notices.show(Notice::alert(error)),
        }
    }

    fn start_import(&mut self, bytes: &[u8]) {
        match Import::new(bytes) {
            Ok(import) => {
                self.notices.clear_answers();
                self.import = Some(import);
                self.continue_import();
            }
            Err(error) => self.notices.show(Notice::alert(error)),
        }
    }

    fn continue_import(&mut self) {
        let Self { import: Some(import), store, browser, .. } = self else { return };
        let Some(result) = for_a_slice(&**browser, || import.advance(store, browser.now()).transpose())
        else {
            return;
        };
        self.import = None;
        self.reread(Change::Everything);
        self.collect_stars();
        self.count_earnings();
        self.notices.show(match result {
            Ok(imported) if imported.is_saved => Notice::done(imported),
            Ok(imported) => Notice::alert(imported),
            Err(error) => Notice::alert(error),
        });
    }
}
