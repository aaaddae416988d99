//! The buttons in Records.

use crate::{
    app::page::{Command, Event, Notice, Page},
    formats::Route,
    store::Change,
    words as w,
};

pub(crate) enum RecordsEvent {
    /// By the run's id.
    Watch(u64),
    Race(u64),
    Export,
    Erase,
}

impl Event for RecordsEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Watch(id) => {
                page.own_replay = page.store.replay(id);
                page.own_replay.clone().into_iter().for_each(|code| page.go(Route::Watch(code)))
            }
            Self::Race(id) => page.store.replay(id).into_iter().for_each(|code| page.go(Route::Race(code))),
            Self::Export => {
                let now = page.browser.now();
                let (name, text) = (format!("snake-{}.txt", now.today), page.store.export(now));
                page.commands.push(Command::SaveFile { name, text });
            }
            Self::Erase => {
                let has_moved_in = page.progress.has_moved_in;
                page.store.erase();
                // An installed app would otherwise find the erased progress again in its address.
                page.add_progress(|progress| progress.has_moved_in = has_moved_in);
                page.reread(Change::Everything);
                page.count_earnings();
                page.replace_game("");
                page.notices.show(Notice::done(w::ERASED));
            }
        }
    }
}
