//! A share goes by the system's sheet. Where there is none it is copied, and shown in a field to copy from.

use super::share::Share;
use crate::{
    app::{
        navigation::Dialog,
        page::{Command, Event, Notice, Offer, Page, SheetResult},
    },
    formats::{Name, RunCheck},
    game::Run,
    rules::daily::{DailyPuzzle, Day},
    words as w,
};

/// A longer run would take too long to replay in the middle of a press.
const MOST_STEPS_OF_A_BEST: u32 = 100_000;

pub(crate) enum ShareEvent {
    /// The result of a day's challenge.
    Daily(Day),
    Puzzle(DailyPuzzle),
    /// The answer to the question that a first share asks. It may be empty.
    Named(String),
    Copy,
    SaveAsFile,
}

impl Event for ShareEvent {
    fn apply(self, page: &mut Page) {
        match self {
            Self::Daily(day) => page.days_share(day).into_iter().for_each(|it| page.share(it)),
            Self::Puzzle(puzzle) => page.puzzles_share(puzzle).into_iter().for_each(|it| page.share(it)),
            Self::Named(name) => {
                page.set_name(&name);
                page.close_front_dialog();
                page.share.take().into_iter().for_each(|it| page.share(it));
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
        format!("{message}\n{}", self.browser.link_to(&share.fragment))
    }

    pub fn name(&self) -> Option<Name> {
        Name::new(self.settings.name.as_deref()?)
    }

    pub(crate) fn set_name(&mut self, typed: &str) {
        let name = Name::new(typed).map(|name| name.to_string()).unwrap_or_default();
        self.change_settings(|settings| settings.name = Some(name));
    }

    /// The run that has ended or is being watched. A daily goes as the day's result, whichever try this was.
    pub(crate) fn share_run(&mut self) {
        let is_own = !self.session.is_watching() || self.session.code == self.own_replay;
        let counts = is_own && !self.session.identity.is_practice();
        let of_day = self.session.identity.day().filter(|_| counts).and_then(|day| self.days_share(day));
        let of_puzzle = self.daily_puzzle.filter(|_| counts).and_then(|puzzle| self.puzzles_share(puzzle));
        let share = of_day.or(of_puzzle).or_else(|| Share::of_run(&self.session, &self.title(), is_own));
        share.into_iter().for_each(|it| self.share(it));
    }

    /// Share may have been pressed before it was downloaded.
    pub(crate) fn resume_share(&mut self) {
        if self.dialog() == Some(Dialog::Share) && self.share.is_none() {
            self.close_front_dialog();
            self.share_run();
        }
    }

    /// Whether a day's challenge has a run to share. One that came from another device has not.
    pub fn can_share_day(&self, day: Day) -> bool {
        self.records
            .table_of_day(day)
            .is_some_and(|table| table.top().iter().any(|run| self.store.has_replay(run.id)))
    }

    fn days_share(&mut self, day: Day) -> Option<Share> {
        let Self { records, store, .. } = self;
        let mut short_runs =
            records.table_of_day(day)?.top().iter().filter(|run| run.steps <= MOST_STEPS_OF_A_BEST);
        let best = short_runs.find_map(|run| replayed(&store.replay(run.id)?))?;
        Some(Share::of_daily(day, &best, self.records.tries(day)?, self.today().streak))
    }

    fn puzzles_share(&self, puzzle: DailyPuzzle) -> Option<Share> {
        Some(Share::of_puzzle(
            puzzle,
            puzzle.rules().setup(),
            &self.solved(puzzle)?.first,
            self.today().streak,
        ))
    }

    pub(crate) fn share(&mut self, mut share: Share) {
        if share.is_own && self.settings.name.is_none() {
            self.share = Some(share);
            return self.show(Dialog::Name);
        }
        share.sign(self.name());
        self.share = Some(share.clone());
        if share.is_too_long() {
            self.show(Dialog::Share);
        } else {
            let (message, link) =
                (share.message.translate(self.language()), self.browser.link_to(&share.fragment));
            self.commands.push(Command::OpenShareSheet { message, link });
        }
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

fn replayed(code: &str) -> Option<Run> {
    let mut check = RunCheck::new(code).ok()?;
    check.advance(MOST_STEPS_OF_A_BEST).ok()?.then_some(check.run)
}
