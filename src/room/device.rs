//! A room, its seal and its line, as one thing that takes reports and gives orders.

use super::{
    key::Key,
    line::{Line, Order, Relay, Report},
    message::Status,
    seal::{Opened, Seal},
    state::Room,
};
use crate::{
    formats::crc32,
    rules::{MAX_SNAKES, Setup, description},
};

/// However much news there is, a device waits this long between messages.
const LEAST_GAP_MS: u64 = 15;
/// After this long with no answer, the player is told why.
const EXPLAIN_MS: u64 = 6000;
/// An echo of an older message says nothing about the line as it is.
const MOST_AWAITED: usize = 40;

/// Why a device is not in the room, or has lost its thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NoRelay,
    Connecting,
    RelayDown,
    Reconnecting,
    Empty,
    Full,
    OtherBuild,
}

pub(crate) struct Device {
    pub room: Room,
    key: Key,
    visit: u64,
    seal: Seal,
    line: Line,
    arrived_at: u64,
    sent_at: u64,
    echoed_at: Option<u64>,
    /// The numbers of the messages that have yet to come back, and when each was sent.
    awaited: Vec<(u32, u64)>,
    other_build_at: Option<u64>,
}

impl Device {
    /// `id` outlasts a reload and `visit` does not; both are random. `setup` counts only if this is the host.
    pub fn new(
        key: Key,
        relays: Vec<Relay>,
        build: &str,
        [id, visit]: [u64; 2],
        setup: &Setup,
        now: u64,
    ) -> Self {
        let seal = Seal::new(key, visit, crc32(build.as_bytes()));
        Self {
            room: Room::new(id, key.is_hosted_by(id).then(|| description::print(setup))),
            line: Line::new(relays, key.relay.into(), seal.topic(), visit, now),
            key,
            visit,
            seal,
            arrived_at: now,
            sent_at: 0,
            echoed_at: None,
            awaited: Vec::new(),
            other_build_at: None,
        }
    }

    /// For a key that nobody else has yet. The room is on the first relay that answers.
    pub fn opening(mut self) -> Self {
        self.line.may_move = true;
        self
    }

    /// `None` until a new room has found its relay.
    pub fn key(&self) -> Option<Key> {
        (!self.line.may_move).then_some(Key { relay: self.line.relay as u8, ..self.key })
    }

    pub fn trouble(&self, now: u64) -> Option<Trouble> {
        let room = &self.room;
        let is_overdue = |since: u64| now > since + EXPLAIN_MS;
        Some(match room.table() {
            _ if !self.line.has_relay() => Trouble::NoRelay,
            _ if !room.contacts.is_in_touch()
                && is_overdue(self.echoed_at.unwrap_or(0).max(self.arrived_at)) =>
            {
                Trouble::RelayDown
            }
            None if self.hears_other_build(now) => Trouble::OtherBuild,
            None if room.contacts.is_in_touch() && is_overdue(self.arrived_at) => Trouble::Empty,
            Some(table) if room.seat().is_none() && table.members.len() == MAX_SNAKES => Trouble::Full,
            _ if room.seat().is_none() => Trouble::Connecting,
            _ if !room.is_sure => Trouble::Reconnecting,
            _ => return None,
        })
    }

    pub fn hears_other_build(&self, now: u64) -> bool {
        self.other_build_at.is_some_and(|at| now < at + EXPLAIN_MS)
    }

    /// Also follows anything that is done to the `room`, with [`Report::Woken`].
    pub fn update(&mut self, report: Report, now: u64) -> Vec<Order> {
        self.room.check_touch(now);
        for message in self.line.take(report, now) {
            self.receive(&message, now);
        }
        self.room.pass_time(now);
        if self.line.is_up() && now >= self.next_message_at() {
            self.send(now);
        }
        let for_clock =
            self.room.play.as_ref().filter(|play| !play.round.has_result).map(|play| play.clock.wait_ms(now));
        let for_message =
            if self.line.is_up() { self.next_message_at() - now } else { self.room.pace().beat_ms };
        self.line.orders.push(Order::WakeIn(for_message.min(for_clock.unwrap_or(u64::MAX)) as u32));
        std::mem::take(&mut self.line.orders)
    }

    /// It keeps what it knows, and connects again at the next update.
    pub fn leave(&mut self, now: u64) -> Vec<Order> {
        self.line.close(now);
        std::mem::take(&mut self.line.orders)
    }

    pub fn come_back(&mut self, now: u64) {
        self.arrived_at = now;
    }

    fn next_message_at(&self) -> u64 {
        self.sent_at + if self.room.has_news { LEAST_GAP_MS } else { self.room.pace().beat_ms }
    }

    /// Out of touch it has nothing to say, and only listens for its echo.
    fn send(&mut self, now: u64) {
        let status = self.room.contacts.is_in_touch().then(|| self.room.status(now));
        let (number, message) =
            self.seal.close(&postcard::to_allocvec(&status).expect("it has lengths"), now);
        self.line.send(message);
        self.awaited.insert(0, (number, now));
        self.awaited.truncate(MOST_AWAITED);
        (self.sent_at, self.room.has_news) = (now, false);
    }

    fn receive(&mut self, message: &[u8], now: u64) {
        match self.seal.open(message, now) {
            Some(Opened::Echo(number)) => self.note_echo(number, now),
            Some(Opened::Stranger) => self.room.has_news = true,
            Some(Opened::OtherBuild) => self.other_build_at = Some(now),
            Some(Opened::Body(body)) => match postcard::from_bytes::<Option<Status>>(&body) {
                // A tab that was duplicated has its original's id, and comes as a guest instead.
                Ok(Some(twin)) if twin.id == self.room.id && now < self.arrived_at + EXPLAIN_MS => {
                    self.room =
                        Room { name: std::mem::take(&mut self.room.name), ..Room::new(self.visit, None) }
                }
                Ok(Some(status)) if status.id != self.room.id => self.room.hear(status, now),
                _ => {}
            },
            None => {}
        }
    }

    fn note_echo(&mut self, number: u32, now: u64) {
        let Some(&(_, sent)) = self.awaited.iter().find(|&&(awaited, _)| awaited == number) else { return };
        let is_new_room = self.line.may_move;
        self.line.note_echo(now);
        self.room.has_news |= !self.room.contacts.is_in_touch();
        self.room.contacts.note_echo(sent, now);
        self.room.check_touch(now);
        self.echoed_at = Some(now);
        if is_new_room {
            self.room.found(now);
        }
    }
}
