//! What the referee decides, but for the steps: who sits where, the rules, and which round it is.

use crate::{
    formats::{Name, Tally},
    rules::{MAX_SNAKES, Rules, Setup},
};
use serde::{Deserialize, Serialize};

const LONGEST_RULES: usize = 500;
const LONGEST_SIDE: u8 = 30;
const TICKS_MS: std::ops::RangeInclusive<u16> = 50..=500;

/// Of two tables the greater counts. A device that has none is at the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Version {
    pub(super) term: Term,
    pub(super) revision: u32,
}

/// One device's time as the referee.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Term {
    pub number: u32,
    pub referee: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    /// By seat.
    pub members: Vec<Member>,
    /// A description. Only the sum of its players and rivals counts.
    pub(super) rules: String,
    /// Before this round.
    pub(super) wins: [u16; MAX_SNAKES],
    pub stage: Stage,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(super) id: u64,
    pub(super) name: String,
    /// The referee waits for their turns, and for their word on a result.
    pub is_present: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    /// With why the last round was called off, if it was.
    Lobby(Option<Mishap>),
    Round(Deal),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mishap {
    /// Nobody who is here can vouch for how it went on.
    Interrupted,
    Disagreed,
    TooLong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// It also tells one round from another.
    pub seed: u32,
    /// Later members wait for the next round.
    pub players: u8,
    /// The step that the last countdown led up to, and how many there have been.
    pub(super) countdown: (u32, u16),
    /// Everyone present has the same ending.
    pub(super) is_settled: bool,
}

impl Member {
    pub fn name(&self) -> Option<Name> {
        Name::new(&self.name)
    }
}

impl Table {
    pub fn seat_of(&self, id: u64) -> Option<usize> {
        self.members.iter().position(|member| member.id == id)
    }

    /// Who chooses the rules and starts each round: the host, or while they are away the next in line.
    pub fn leader(&self) -> Option<usize> {
        self.members.iter().position(|member| member.is_present)
    }

    pub fn deal(&self) -> Option<Deal> {
        if let Stage::Round(deal) = self.stage { Some(deal) } else { None }
    }

    pub fn tally(&self) -> Tally {
        Tally(self.wins)
    }

    /// Bots fill the seats that are left. `None` for rules that are more than a room can keep up with.
    pub fn rules(&self) -> Option<Rules> {
        let rules: Rules = Some(&self.rules).filter(|rules| rules.len() <= LONGEST_RULES)?.parse().ok()?;
        let setup = rules.setup();
        let is_small = setup.size.width.max(setup.size.height) <= LONGEST_SIDE && !setup.fit;
        let is_steady = setup.tick.is_some_and(|tick| TICKS_MS.contains(&tick)) && setup.speedup == 0;
        let is_plain = setup.map.is_none()
            && !setup.bump
            && !setup.pilot
            && setup.name.is_empty()
            && setup.about.is_empty();
        let players = self.deal().map_or(self.members.len(), |deal| deal.players.into());
        let rivals = setup.snake_count().max(2).saturating_sub(players);
        let setup = Setup { players: players as u16, rivals: rivals as u16, ..setup.clone() };
        Rules::new(setup).ok().filter(|_| is_small && is_steady && is_plain)
    }

    pub(super) fn is_sound(&self) -> bool {
        let players = self.deal().map_or(1, |deal| deal.players.into());
        let has_short_names =
            self.members.iter().all(|member| member.name.chars().count() <= Name::MOST_CHARS);
        (1..=self.members.len()).contains(&players)
            && self.members.len() <= MAX_SNAKES
            && has_short_names
            && self.rules().is_some()
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.deal().is_some_and(|deal| !deal.is_settled)
    }

    pub(super) fn settle(&mut self) {
        if let Stage::Round(deal) = &mut self.stage {
            deal.is_settled = true;
        }
    }

    pub(super) fn go_to_lobby(&mut self, mishap: Option<Mishap>) {
        (self.stage, self.wins) = (Stage::Lobby(mishap), Default::default());
    }
}
