//! A share goes by the system's sheet. Where there is none it is copied, and shown in a field to copy from.

use super::share::Share;
use crate::{
    app::{
        navigation::Dialog,
        page::{Command, Event, Notice, Offer, Page, SheetResult},
    },
    rules::daily::DailyPuzzle,
    words as w,
};

pub(crate) enum ShareEvent {
    /// The run that has ended or is being watched.
    Run,
    /// The result of a daily puzzle.
    Puzzle(DailyPuzzle),
    Copy,
    SaveAsFile,
}

impl Event for ShareEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Run
                if let Some(puzzle) = page.daily_puzzle.filter(|_| page.session.earned_stars().is_some()) =>
            {
                Self::Puzzle(puzzle).apply(page)
            }
            Self::Puzzle(puzzle) => {
                let (Some(library), Some(solved)) = (page.download.library(), page.solved(puzzle)) else {
                    return;
                };
                let rules = (library.puzzle_rules)(puzzle);
                page.share(Share::of_puzzle(puzzle, rules.setup(), &solved.first, page.today().streak));
            }
            Self::Run => {
                Share::of_run(&page.session, page.today().streak).into_iter().for_each(|it| page.share(it))
            }
            Self::Copy => page.commands.push(Command::Copy(page.shared_text())),
            Self::SaveAsFile => {
                let Some(Share { level, fragment, file_name, .. }) = page.share.clone() else { return };
                // A run's file holds its link.
                let text = level.unwrap_or_else(|| page.browser.link_to(&fragment));
                page.commands.push(Command::SaveFile { name: file_name, text });
            }
        }
    }
}

impl Page {
    /// The message, and the link under it.
    pub fn shared_text(&self) -> String {
        let Some(share) = &self.share else { return String::new() };
        let message = share.message.translate(self.language());
        format!("{message}\n{}", self.browser.link_to(&share.fragment)).trim_start().into()
    }

    pub(crate) fn share(&mut self, share: Share) {
        if share.is_too_long() {
            self.show(Dialog::Share);
        } else {
            let (message, link) =
                (share.message.translate(self.language()), self.browser.link_to(&share.fragment));
            self.commands.push(Command::OpenShareSheet { message, link });
        }
        self.share = Some(share);
    }

    pub(crate) fn after_share_sheet(&mut self, result: SheetResult) {
        match result {
            SheetResult::Used => {}
            SheetResult::Aborted => self.notices.show(Notice::done(w::NOT_SHARED).offering(Offer::CopyLink)),
            SheetResult::Missing => self.show_and_copy_link(),
        }
    }

    pub(crate) fn show_and_copy_link(&mut self) {
        self.show(Dialog::Share);
        self.commands.push(Command::Copy(self.shared_text()));
    }
}
