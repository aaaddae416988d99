//! Who referees. The host does at first, and any device can take over, so nobody's phone stops the rest.
//!
//! A device that has been out of touch can't know what was decided meanwhile. It plays on only on the word of a
//! referee, or as the referee once it has heard from everyone. Failing both, the round is called off. So a round may
//! have no result on a device, but never another one.

use super::{
    message::Status,
    state::Room,
    table::{Member, Mishap, Stage, Table, Term, Version},
};

/// Long enough to have heard from anyone who is there.
const LISTEN_MS: u64 = 1200;
/// A referee who has heard from everyone listens only for one who has carried on without it.
const SHORT_LISTEN_MS: u64 = 450;
const CALL_OFF_MS: u64 = 5000;

impl Room {
    pub(super) fn find_referee(&mut self, now: u64) {
        let (pace, unruled_ms) = (self.pace(), self.contacts.listened_ms(self.ruled_at));
        let heard: Vec<&Status> = self.contacts.heard(pace).collect();
        let Some(table) = &self.table else {
            if unruled_ms > LISTEN_MS && heard.iter().all(|peer| peer.version == Version::default()) {
                self.found(now);
            }
            return;
        };
        let from = |member: &Member| self.contacts.last_from(member.id, pace);
        let mut present = table.members.iter().filter(|member| member.is_present);
        let is_in_term = |peer: &Status| peer.version.term == self.version.term;

        match (self.is_referee(), self.is_sure) {
            // One who comes back with a later table that is stale must still be brought to take this one.
            (true, true) => {
                if heard.iter().any(|peer| !peer.is_sure && peer.version > self.version) {
                    self.take_over();
                }
            }
            (false, true) => {
                let is_able =
                    |member: &&Member| member.id == self.id || from(member).is_some_and(|peer| peer.is_sure);
                if unruled_ms > pace.patience_ms
                    && present.find(is_able).is_some_and(|first| first.id == self.id)
                {
                    self.take_over();
                }
            }
            (true, false)
                if unruled_ms > SHORT_LISTEN_MS
                    && present.all(|member| member.id == self.id || from(member).is_some_and(is_in_term))
                    && heard.iter().all(|peer| is_in_term(peer) || !peer.is_sure) =>
            {
                self.is_sure = true;
            }
            (_, false) => {
                let is_ahead =
                    |peer: &&Status| peer.is_sure || (peer.version, peer.id) > (self.version, self.id);
                if unruled_ms > CALL_OFF_MS && !heard.iter().any(is_ahead) {
                    self.call_off(now);
                }
            }
        }
    }

    pub(super) fn take_over(&mut self) {
        let terms = self.contacts.heard(self.pace()).map(|peer| peer.version.term).chain([self.version.term]);
        let number = terms.max().unwrap_or_default().number.saturating_add(1);
        self.version = Version { term: Term { number, referee: self.id }, revision: 0 };
        (self.is_sure, self.has_news) = (true, true);
    }

    pub(super) fn found(&mut self, now: u64) {
        let Some(rules) = self.founding_rules.clone() else { return };
        let members = vec![Member { id: self.id, name: self.name.clone(), is_present: true }];
        let table = Table { members, rules, wins: Default::default(), stage: Stage::Lobby(None) };
        self.set_table(Version::default(), table, now as i64);
        self.take_over();
    }

    fn call_off(&mut self, now: u64) {
        self.take_over();
        if self.play.as_ref().is_some_and(|play| !play.round.has_result || !play.round.has_ended()) {
            self.amend(now, |table| table.go_to_lobby(Some(Mishap::Interrupted)));
        }
    }
}
