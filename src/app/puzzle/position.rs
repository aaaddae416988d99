//! Each puzzle keeps its own position until it is won.

use crate::{
    app::{navigation::saved_run::SavedRun, page::Page},
    formats::Link,
    store::{Position, Unfinished},
};

impl Page {
    /// Call it only when the position has changed, so that an idle tab never writes over another's.
    pub(crate) fn keep_position(&mut self) {
        let Self { session, store, browser, .. } = self;
        if !session.is_puzzle() {
            return;
        }
        let puzzle = name_of(&session.link());
        let hints = session.identity.hints;
        if session.is_mid_run() || hints > 0 && !session.has_result() {
            let (code, began_on) = (session.recorder.code(&session.run), session.recorder.began_on());
            store.keep_position(&puzzle, Position { date: browser.now().unix_ms, code, hints, began_on });
        } else {
            store.forget_position(&puzzle);
        }
    }

    /// Where the puzzle that `link` leads to was left, and the hints that it has given.
    pub(crate) fn position_at(&mut self, link: &Link) -> Option<(SavedRun, u16)> {
        let Position { code, hints, began_on, .. } = self.store.position(&name_of(link))?;
        let is_practice = link.identity.is_practice();
        let new = Unfinished { id: self.browser.random(), is_practice, began_on, ..Unfinished::default() };
        // If it is the unfinished run too, it goes on as that one, and so is not offered beside itself.
        let unfinished = self.store.unfinished().filter(|(_, its_code)| *its_code == code);
        Some((unfinished.unwrap_or((new, code)).into(), hints))
    }
}

/// A daily puzzle is one puzzle, whoever's link leads to it. The editor's levels are all tried at one route, so their ids tell them apart.
fn name_of(link: &Link) -> String {
    link.route.alone().fragment() + &link.identity.level().map(|id| id.to_string()).unwrap_or_default()
}
