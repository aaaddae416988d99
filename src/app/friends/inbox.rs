//! The links in a stretch of a chat, replayed a little at a time.

use super::proof;
use crate::{
    formats::{Link, LinkError, Route, RunCheck},
    store::FriendsResult,
};

pub(super) const MOST_BYTES: usize = 2 << 20;
/// Several hours of play. A chat has many links, and none of them may keep the rest waiting.
const MOST_STEPS: u32 = 100_000;
const STEPS_AT_A_TIME: u32 = 256;

#[derive(Default)]
pub(crate) struct Inbox {
    unread: Vec<Result<Link, LinkError>>,
    checking: Option<(Link, RunCheck)>,
    pub(super) results: Vec<FriendsResult>,
    /// Links that are cut or altered.
    pub(super) damaged: usize,
    /// Results of a daily with nobody's name on them.
    pub(super) nameless: usize,
}

impl Inbox {
    pub(super) fn new(links: Vec<Result<Link, LinkError>>) -> Self {
        Self { unread: links, ..Self::default() }
    }

    /// Gives `Some` once every link has been read.
    pub(super) fn advance(&mut self) -> Option<()> {
        if let Some((link, mut check)) = self.checking.take() {
            match check.advance(STEPS_AT_A_TIME) {
                Ok(false) => self.checking = Some((link, check)),
                Ok(true) => self.results.extend(proof::result(&link, &check.run)),
                Err(_) => self.damaged += 1,
            }
            return None;
        }
        match self.unread.pop() {
            None => return Some(()),
            Some(Ok(link)) => self.open(link),
            Some(Err(_)) => self.damaged += 1,
        }
        None
    }

    fn open(&mut self, link: Link) {
        if !has_one_run(&link) {
            return;
        }
        match RunCheck::of_route(&link.route) {
            Ok(check) if proof::daily_of(check.run.game()).is_none() || check.steps() > MOST_STEPS => {}
            Ok(_) if link.byline.name().is_none() => self.nameless += 1,
            Ok(check) => self.checking = Some((link, check)),
            Err(_) => self.damaged += 1,
        }
    }
}

pub(super) fn has_one_run(link: &Link) -> bool {
    match &link.route {
        Route::Watch(_) | Route::Race(_) => true,
        Route::Against(_, _, runs) => runs.len() == 1,
        _ => false,
    }
}
