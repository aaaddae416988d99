//! Sending progress, taking it in, and offering to install the game.

use super::packed::{Packed, journey_levels};
use crate::{
    app::{
        navigation::Dialog,
        page::{Command, Event, Notice, Offer, Page},
    },
    formats::{LinkError, Route},
    store::{Change, Luggage},
    words as w,
};

/// Whoever has come this far is likely to come back.
const STREAK_FOR_APP: u32 = 2;
const STARS_FOR_APP: usize = 12;
const GAMES_FOR_APP: u64 = 12;

pub(crate) enum MoveEvent {
    CopyLink,
}

impl Event for MoveEvent {
    fn apply(self, page: &mut Page) {
        page.commands.extend(page.move_link().map(Command::Copy));
    }
}

impl Page {
    pub fn move_link(&self) -> Option<String> {
        Some(self.browser.link_to(&self.packed.as_ref()?.fragment(false)?))
    }

    /// Whether it is worth asking the browser to keep this site's storage.
    pub fn has_something_to_lose(&self) -> bool {
        self.records.totals().foods > 0 || self.progress.count() > 0 || self.settings.last_level.is_some()
    }

    pub fn is_installable(&self) -> bool {
        self.can_install || self.system.installs_by_hand
    }

    /// It is packed only while a dialog shows it.
    pub(crate) fn pack_for_move(&mut self) {
        self.packed = matches!(self.dialog(), Some(Dialog::Move | Dialog::Install)).then(|| {
            let luggage = self.store.luggage(&journey_levels(), self.browser.now());
            Packed::new(luggage, self.pictures.iter().any(Option::is_some))
        });
        self.location.app_address = self.packed.as_ref().and_then(|packed| packed.fragment(true));
    }

    pub(crate) fn move_in(&mut self) {
        let Ok(Route::Move { code, is_start }) = Route::parse(&self.location.fragment) else { return };
        let luggage = match Luggage::from_code(&code) {
            Ok(luggage) => luggage,
            Err(error) => return self.refuse(LinkError::Move(error)),
        };
        let holdings = luggage.holdings();
        let is_news = self.store.unpack(luggage, &journey_levels(), self.browser.now());
        self.add_progress(|progress| progress.has_moved_in = is_start);
        self.reread(Change::Everything);
        self.count_earnings();
        self.open_home_instead();
        self.notices.show(Notice::done(if is_news { w::MOVED_IN } else { w::HAD_IT_ALL }.fill(&[&holdings])));
    }

    /// Once, on a result that has gone well, and with nothing else to say.
    pub(crate) fn offer_app(&mut self) {
        let has_gone_well = self.session.has_beaten_best()
            || self.session.earned_stars().is_some()
            || self.session.identity.day().is_some();
        let is_a_regular = || {
            self.today().streak >= STREAK_FOR_APP
                || self.progress.count() >= STARS_FOR_APP
                || self.records.totals().games >= GAMES_FOR_APP
        };
        let may_ask =
            self.is_installable() && !self.progress.was_offered_app && self.notices.all().is_empty();
        if may_ask && has_gone_well && is_a_regular() {
            self.add_progress(|progress| progress.was_offered_app = true);
            let why = if self.system.installs_by_hand { w::SAFARI_FORGETS } else { w::INSTALL_OFFER };
            self.notices.show(Notice::done(why).offering(Offer::Install));
        }
    }
}
