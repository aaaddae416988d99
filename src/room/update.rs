//! What moves a room on: the player, the others, and time.

use super::{
    message::{Ruling, Status},
    state::{Play, Room},
    table::{Deal, Stage, Table},
};
use crate::{
    grid::Direction,
    rules::{Setup, description},
};

/// A device runs this far ahead of the referee at most, which is enough to ride out a change of referee.
const HORIZON_MS: u64 = 3000;

impl Room {
    pub fn steer(&mut self, way: Direction, now: u64) {
        let seat = self.round().map(|(_, seat)| seat);
        let (Some(seat), Some(Play { round, clock, steering })) = (seat, &mut self.play) else { return };
        let told = round.steps_told(seat);
        if self.is_sure && !round.has_result {
            steering.steer(round, seat, way, clock.countdown(now) > 0);
        }
        self.has_news |= round.steps_told(seat) > told;
    }

    /// Leads everyone to the lobby, with these rules.
    pub fn choose(&mut self, setup: &Setup, now: u64) {
        self.lead(now, |table| {
            table.rules = description::print(setup);
            table.go_to_lobby(None);
        });
    }

    /// Starts the next round, or else a match among those who are present.
    pub fn start(&mut self, seed: u32, now: u64) {
        let ending = self.play.as_ref().and_then(|play| play.round.result());
        let (winner, rounds) = ending.map_or((None, None), |game| (game.round_winner(), game.setup().rounds));
        self.lead(now, |table| {
            if let Some(winner) = winner {
                table.wins[winner] = table.wins[winner].saturating_add(1);
            }
            if table.deal().is_none() || rounds.is_some_and(|rounds| table.tally().winner(rounds).is_some()) {
                table.members.retain(|member| member.is_present);
                table.wins = Default::default();
            }
            let players = table.members.len() as u8;
            table.stage = Stage::Round(Deal { seed, players, countdown: (0, 0), is_settled: false });
        });
    }

    fn lead(&mut self, now: u64, change: impl FnOnce(&mut Table)) {
        if self.leads() {
            if !self.is_referee() {
                self.take_over();
            }
            self.amend(now, change);
        }
    }

    pub(super) fn check_touch(&mut self, now: u64) {
        self.contacts.check_touch(self.pace(), now);
        self.is_sure &= self.contacts.is_in_touch();
    }

    pub(super) fn hear(&mut self, mut status: Status, now: u64) {
        if !self.contacts.is_in_touch() {
            return;
        }
        if let Some(ruling) = status.ruling.take().filter(|_| status.version.term.referee == status.id) {
            self.obey(&status, ruling, now);
        }
        let seat = self.table().and_then(|table| table.seat_of(status.id));
        if let (Some(seat), Some(theirs), Some(play)) = (seat, &status.progress, &mut self.play)
            && theirs.seed == play.round.seed
        {
            play.round.take_inputs(seat, &theirs.inputs);
        }
        self.contacts.note(status, now);
    }

    fn obey(&mut self, referee: &Status, Ruling { table, clock_ms, steps }: Ruling, now: u64) {
        let on_the_way_ms = (self.contacts.lag_ms + u64::from(referee.lag_ms)) / 2;
        let began = now as i64 - on_the_way_ms as i64 - i64::from(clock_ms);
        let seed = self.play.as_ref().map(|play| play.round.seed);
        if referee.version > self.version {
            (self.ruled_at, self.is_sure) = (now, self.is_sure && !self.is_referee());
            match table.filter(Table::is_sound) {
                Some(table) => self.set_table(referee.version, table, began),
                None => self.is_sure = false,
            }
        }
        if referee.version != self.version {
            return;
        }
        self.ruled_at = now;
        let is_present =
            self.seat().zip(self.table()).is_some_and(|(seat, table)| table.members[seat].is_present);
        let Some(Play { round, clock, steering }) = &mut self.play else { return self.is_sure = is_present };
        let had_ended = round.has_ended();
        round.take_steps(&steps);
        clock.nudge(began);
        let has_come_late = seed != Some(round.seed) && clock.countdown(now) == 0;
        steering.is_coasting |= has_come_late || !is_present && clock.countdown(now) == 0;
        self.has_news |= round.has_ended() != had_ended;
        let is_level = |theirs: &_| !round.differs_from(theirs);
        self.is_sure = is_present && referee.progress.as_ref().is_some_and(is_level);
    }

    pub(super) fn pass_time(&mut self, now: u64) {
        self.find_referee(now);
        let is_ruling = self.is_sure && self.is_referee();
        // It may call a countdown, which must come before any step, and then rule the step that is made.
        if is_ruling {
            self.referee(now);
        }
        if self.is_sure && self.make_steps(now) && is_ruling {
            self.referee(now);
        }
        let (guesses, is_settled) = (self.guesses(), self.table().is_some_and(|table| !table.is_in_play()));
        if let Some(Play { round, steering, .. }) = &mut self.play
            && self.is_sure
            && !round.has_result
        {
            round.foresee(steering.made, guesses);
            round.has_result = is_settled && round.has_ended();
        }
    }

    /// Says whether any was due.
    fn make_steps(&mut self, now: u64) -> bool {
        let seat = self.round().map(|(_, seat)| seat);
        let Some(Play { round, clock, steering }) = self.play.as_mut().filter(|play| !play.round.has_ended())
        else {
            return false;
        };
        let due = clock.steps_due(now);
        let steps = due.min(round.agreed_steps() + clock.steps_in(HORIZON_MS));
        steering.made = steering.made.max(round.agreed_steps());
        steering.is_coasting |= self.is_away;
        if steps <= steering.made {
            return false;
        }
        if let Some(seat) = seat {
            steering.make_steps(round, seat, steps, due);
        }
        (steering.made, self.has_news) = (steps, true);
        true
    }

    pub(super) fn status(&self, now: u64) -> Status {
        let is_named =
            self.seat().zip(self.table()).is_some_and(|(seat, table)| table.members[seat].name == self.name);
        Status {
            id: self.id,
            name: (!is_named).then(|| self.name.clone()),
            version: self.version,
            is_sure: self.is_sure,
            lag_ms: self.contacts.lag_ms as u16,
            progress: self.play.as_ref().map(|play| play.round.progress(self.round().map(|(_, seat)| seat))),
            ruling: (self.is_sure && self.is_referee()).then(|| self.ruling(now)),
        }
    }
}
