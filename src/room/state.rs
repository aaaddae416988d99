//! All that one device knows of a room.

use super::{
    clock::Clock,
    contacts::{Contacts, Pace},
    message::Input,
    round::{Inputs, Round},
    steering::Steering,
    table::{Stage, Table, Version},
};
use crate::grid::Direction;

/// A round trip between two players that is longer than this is worth a word.
const SLOW_MS: u64 = 300;
/// A player who has been silent for this long is more likely gone than going straight on.
const GUESSED_GONE_MS: u64 = 600;

pub(crate) struct Room {
    pub(super) id: u64,
    pub name: String,
    /// The player is not looking, so a bot steers.
    pub is_away: bool,
    /// The rules to open the room with, if this is its host and nobody has a table.
    pub(super) founding_rules: Option<String>,
    pub(super) contacts: Contacts,
    /// It changes whenever the table does.
    pub version: Version,
    pub(super) table: Option<Table>,
    pub(super) play: Option<Play>,
    /// Whether it knows that nothing has been decided without it. Only then may it step, or rule.
    pub(super) is_sure: bool,
    /// When a referee was last heard.
    pub(super) ruled_at: u64,
    /// There is something to say before the next beat.
    pub(super) has_news: bool,
}

pub(super) struct Play {
    pub round: Round,
    pub clock: Clock,
    pub steering: Steering,
}

impl Room {
    pub(super) fn new(id: u64, founding_rules: Option<String>) -> Self {
        Self {
            id,
            name: String::new(),
            is_away: false,
            founding_rules,
            contacts: Contacts::default(),
            version: Version::default(),
            table: None,
            play: None,
            is_sure: false,
            ruled_at: 0,
            has_news: false,
        }
    }

    pub fn table(&self) -> Option<&Table> {
        self.table.as_ref()
    }

    pub fn seat(&self) -> Option<usize> {
        self.table()?.seat_of(self.id)
    }

    /// The round that this device has a snake in, and its seat.
    pub fn round(&self) -> Option<(&Round, usize)> {
        let players = self.table()?.deal()?.players.into();
        Some((&self.play.as_ref()?.round, self.seat().filter(|&seat| seat < players)?))
    }

    /// Whether it may choose the rules, or start a round.
    pub fn leads(&self) -> bool {
        let is_between_rounds = self.play.as_ref().is_none_or(|play| play.round.has_result);
        self.is_sure && is_between_rounds && self.table().and_then(Table::leader) == self.seat()
    }

    /// The beats that are left before the snakes move.
    pub fn countdown(&self, now: u64) -> u8 {
        self.play.as_ref().map_or(0, |play| play.clock.countdown(now))
    }

    /// The turn that its snake is about to make.
    pub fn gaze(&self) -> Option<Direction> {
        let (round, seat) = self.round()?;
        self.play.as_ref()?.steering.gaze(round, seat)
    }

    pub fn heading(&self) -> Option<Direction> {
        let (round, seat) = self.round()?;
        Some(self.play.as_ref()?.steering.heading(round, seat))
    }

    pub fn is_coasting(&self) -> bool {
        self.play.as_ref().is_some_and(|play| play.steering.is_coasting)
    }

    pub fn is_slow(&self) -> bool {
        let others = self.contacts.heard(self.pace()).map(|peer| u64::from(peer.lag_ms)).max();
        others.is_some_and(|lag_ms| lag_ms + self.contacts.lag_ms > SLOW_MS)
    }

    pub fn is_steered_by_bot(&self, seat: usize) -> bool {
        self.guesses()[seat] == Input::Bot
    }

    pub(super) fn pace(&self) -> Pace {
        if self.table().is_some_and(Table::is_in_play) { Pace::IN_PLAY } else { Pace::AT_REST }
    }

    /// A device that has reloaded is not, whatever the table says: it has forgotten what it ruled.
    pub(super) fn is_referee(&self) -> bool {
        self.table.is_some() && self.version.term.referee == self.id
    }

    /// What each seat most likely does in a step that it has not told of.
    pub(super) fn guesses(&self) -> Inputs {
        std::array::from_fn(|seat| {
            let is_steered = || {
                let (table, round) = (self.table()?, &self.play.as_ref()?.round);
                let member = table.members[..table.deal()?.players.into()].get(seat)?;
                let is_heard = member.id == self.id || self.contacts.silence_ms(member.id) < GUESSED_GONE_MS;
                let last = round.input(seat, round.steps_told(seat).saturating_sub(1));
                Some(member.is_present && is_heard && last != Some(Input::Bot))
            };
            if is_steered() == Some(true) { Input::Straight } else { Input::Bot }
        })
    }

    /// Takes a table, whose countdown, if it has a new one, `began` then.
    pub(super) fn set_table(&mut self, version: Version, table: Table, began: i64) {
        let last = self.table.take();
        let last_deal = last.as_ref().and_then(Table::deal);
        let is_same_round = last.is_some_and(|last| last.rules == table.rules)
            && last_deal.map(|deal| (deal.seed, deal.players))
                == table.deal().map(|deal| (deal.seed, deal.players));
        let is_anothers_term = version.term != self.version.term && version.term.referee != self.id;
        match (table.stage, &mut self.play) {
            (Stage::Round(deal), Some(play)) if is_same_round => {
                if is_anothers_term {
                    play.round.forget_steps();
                }
                if is_anothers_term || last_deal.map(|last| last.countdown) != Some(deal.countdown) {
                    play.clock = Clock::new(began, deal.countdown.0, play.round.agreed.game().tick_ms());
                }
            }
            (Stage::Round(deal), play) => {
                *play = table.rules().map(|rules| {
                    let round = Round::new(&rules, deal.seed);
                    let clock = Clock::new(began, deal.countdown.0, round.agreed.game().tick_ms());
                    Play { round, clock, steering: Steering::default() }
                })
            }
            (Stage::Lobby(_), play) => *play = None,
        }
        (self.version, self.table, self.has_news) = (version, Some(table), true);
    }

    /// Changes the table, as its referee.
    pub(super) fn amend(&mut self, now: u64, change: impl FnOnce(&mut Table)) {
        let Some(mut table) = self.table.clone() else { return };
        change(&mut table);
        if Some(&table) != self.table() {
            let version = Version { revision: self.version.revision.saturating_add(1), ..self.version };
            self.set_table(version, table, now as i64);
        }
    }
}
