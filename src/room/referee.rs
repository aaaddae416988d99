//! What the referee does: it seats those who come, rules each step, and says when all agree on the ending.

use super::{
    message::{Input, Progress, Ruling},
    round::MOST_STEPS,
    state::{Play, Room},
    table::{Member, Mishap, Stage, Table},
};
use crate::{formats::Name, rules::MAX_SNAKES};

/// A member who is this near to the latest step has caught up.
const CAUGHT_UP_MS: u64 = 1500;
/// If nobody has stepped for this long, all have been waiting, and get a countdown.
const STANDSTILL_MS: u64 = 800;
/// A device that is heard, and has not agreed to an ending in this time, never will.
const LONGEST_DISPUTE_MS: u64 = 8000;

impl Room {
    pub(super) fn referee(&mut self, now: u64) {
        let members = self.members_now();
        if self.table().is_some_and(|table| table.members != members) {
            self.amend(now, |table| table.members = members);
        }
        if self.table().is_some_and(Table::is_in_play) {
            self.resume_after_standstill(now);
            self.rule_steps(now);
            self.judge_round(now);
        }
    }

    pub(super) fn ruling(&self, now: u64) -> Ruling {
        let heard = || self.contacts.heard(self.pace());
        let table = self.table.clone().filter(|_| heard().any(|peer| peer.version != self.version));
        let Some(Play { round, clock, .. }) = &self.play else {
            return Ruling { table, ..Ruling::default() };
        };
        let seated =
            heard().filter(|peer| self.table().is_some_and(|table| table.seat_of(peer.id).is_some()));
        let from = seated.map(|peer| self.progress_of(peer.id).map_or(0, |progress| progress.agreed)).min();
        let steps = round.steps_after(from.unwrap_or(round.agreed_steps()));
        Ruling { table, clock_ms: clock.reading(now) as u32, steps }
    }

    /// How far a peer has followed this referee in this round.
    fn progress_of(&self, id: u64) -> Option<&Progress> {
        let peer =
            self.contacts.last_from(id, self.pace()).filter(|peer| peer.version.term == self.version.term)?;
        peer.progress
            .as_ref()
            .filter(|theirs| self.play.as_ref().is_some_and(|play| play.round.seed == theirs.seed))
    }

    fn members_now(&self) -> Vec<Member> {
        let (Some(table), pace) = (self.table(), self.pace()) else { return Vec::new() };
        let is_gone = |id: u64| id != self.id && self.contacts.silence_ms(id) > pace.patience_ms;
        let mut members = table.members.clone();
        // Seats are kept through a match. The host's is kept until one starts, as they may be off sending the link.
        if table.deal().is_none() {
            members.retain(|member| member.id == table.members[0].id || !is_gone(member.id));
        }
        let named = self.contacts.heard(pace).filter_map(|peer| Some((peer.id, peer.name.as_ref()?)));
        for (id, name) in named.chain([(self.id, &self.name)]) {
            let name = Name::new(name).map(|name| name.to_string()).unwrap_or_default();
            // One who has scanned the code again comes with a new id.
            let is_their_old_seat =
                |member: &Member| !name.is_empty() && member.name == name && is_gone(member.id);
            let own = members.iter().position(|member| member.id == id);
            match own.or_else(|| members.iter().position(is_their_old_seat)) {
                Some(seat) => {
                    let is_present = members[seat].is_present && own.is_some();
                    members[seat] = Member { id, name, is_present };
                }
                None if members.len() < MAX_SNAKES => members.push(Member { id, name, is_present: false }),
                None => {}
            }
        }
        for member in &mut members {
            member.is_present = member.id == self.id
                || !is_gone(member.id) && (member.is_present || self.has_caught_up(member.id));
        }
        members
    }

    fn has_caught_up(&self, id: u64) -> bool {
        let Some(Play { round, clock, .. }) = &self.play else {
            return self
                .contacts
                .last_from(id, self.pace())
                .is_some_and(|peer| peer.version.term == self.version.term);
        };
        let leeway = if round.has_ended() { 0 } else { clock.steps_in(CAUGHT_UP_MS) };
        self.progress_of(id).is_some_and(|theirs| {
            !round.differs_from(theirs) && theirs.agreed + leeway >= round.agreed_steps()
        })
    }

    fn resume_after_standstill(&mut self, now: u64) {
        let Some(Play { round, clock, steering }) = &self.play else { return };
        let furthest = (0..MAX_SNAKES).map(|seat| round.steps_told(seat)).fold(steering.made, u32::max);
        if !round.has_ended() && clock.steps_due(now) > furthest + clock.steps_in(STANDSTILL_MS) {
            self.amend(now, |table| {
                if let Stage::Round(deal) = &mut table.stage {
                    deal.countdown = (furthest, deal.countdown.1.wrapping_add(1));
                }
            });
        }
    }

    /// A step waits for everyone who is present, so a turn counts on the step that it was made in.
    fn rule_steps(&mut self, now: u64) {
        let patience_ms = self.pace().patience_ms;
        let (Some(table), Some(Play { round, clock, .. })) = (&self.table, &mut self.play) else { return };
        let (players, due) = (round.agreed.game().setup().players.into(), clock.steps_due(now));
        let has_listened = self.contacts.listened_ms(0) > patience_ms;
        while round.agreed_steps() < due.min(MOST_STEPS) && !round.has_ended() {
            let step = round.agreed_steps();
            let is_overdue = has_listened && step + clock.steps_in(patience_ms) < due;
            let mut inputs = [Input::Bot; MAX_SNAKES];
            for (seat, member) in table.members.iter().enumerate().take(players) {
                match round.input(seat, step) {
                    Some(input) => inputs[seat] = input,
                    None if member.is_present && !is_overdue => return,
                    None => {}
                }
            }
            round.rule_step(inputs);
            self.has_news |= round.has_ended();
        }
    }

    fn judge_round(&mut self, now: u64) {
        match self.verdict(now) {
            Some(Ok(())) => self.amend(now, Table::settle),
            Some(Err(mishap)) => self.amend(now, |table| table.go_to_lobby(Some(mishap))),
            None => {}
        }
    }

    /// Whether all agree on the ending, or the round must be called off. `None` while it is too soon to say.
    fn verdict(&self, now: u64) -> Option<Result<(), Mishap>> {
        let (table, Play { round, clock, .. }) = (self.table()?, self.play.as_ref()?);
        let others = || table.members.iter().filter(|member| member.id != self.id);
        if others().filter_map(|member| self.progress_of(member.id)).any(|it| round.differs_from(it)) {
            return Some(Err(Mishap::Disagreed));
        }
        if !round.has_ended() {
            return (round.agreed_steps() == MOST_STEPS).then_some(Err(Mishap::TooLong));
        }
        if others().all(|member| !member.is_present || self.has_caught_up(member.id)) {
            return Some(Ok(()));
        }
        let is_disputed = self.contacts.listened_ms(0) > LONGEST_DISPUTE_MS
            && clock.steps_due(now) > round.agreed_steps() + clock.steps_in(LONGEST_DISPUTE_MS);
        is_disputed.then_some(Err(Mishap::Disagreed))
    }
}
