//! The connection to a relay, which is made again whenever it closes or goes quiet.

use super::mqtt::{self, Packet, Reader};
use mqtt_protocol_core::mqtt::result_code::MqttError;

/// A device hears its own messages, so a working line is never quiet for this long.
const LONGEST_QUIET_MS: u64 = 3000;
const RETRY_MS: u64 = 700;
/// A relay that has been down for this long is tried less often.
const LONG_OUTAGE_MS: u64 = 30_000;
const SLOW_RETRY_MS: u64 = 5000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Relay {
    pub address: String,
    /// A user name and a password.
    pub login: Option<(String, String)>,
}

/// What the browser is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// Opens a socket, in place of any other.
    Open(String),
    Send(Vec<u8>),
    Close,
    /// Asks for [`Report::Woken`] in so many milliseconds, in place of any that was asked for before.
    WakeIn(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Report {
    Opened,
    Received(Vec<u8>),
    Closed,
    Woken,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Down,
    Opening,
    Up,
}

pub(super) struct Line {
    relays: Vec<Relay>,
    /// The one in use.
    pub relay: usize,
    /// A new room tries each in turn, until one answers.
    pub may_move: bool,
    topic: String,
    client: String,
    state: State,
    /// When to try again, or to give up on this try.
    deadline: u64,
    heard_at: u64,
    reader: Reader,
    pub orders: Vec<Order>,
}

impl Line {
    pub fn new(relays: Vec<Relay>, relay: usize, topic: String, visit: u64, now: u64) -> Self {
        Self {
            relays,
            relay,
            may_move: false,
            topic,
            client: format!("snake{visit:016x}"),
            state: State::Down,
            deadline: now,
            heard_at: now,
            reader: Reader::new(),
            orders: Vec::new(),
        }
    }

    pub fn has_relay(&self) -> bool {
        self.relay < self.relays.len()
    }

    pub fn is_up(&self) -> bool {
        self.state == State::Up
    }

    /// Returns the messages that have come.
    pub fn take(&mut self, report: Report, now: u64) -> Vec<Vec<u8>> {
        let messages = match report {
            Report::Woken => Ok(Vec::new()),
            _ if self.state == State::Down => Ok(Vec::new()),
            Report::Opened => self.greet().map(|()| Vec::new()),
            Report::Received(bytes) => self.read(&bytes, now),
            Report::Closed => Err(MqttError::UnspecifiedError),
        };
        match self.state {
            State::Down if now >= self.deadline && self.has_relay() => self.open(now),
            State::Opening | State::Up if now >= self.deadline || messages.is_err() => self.close(now),
            _ => {}
        }
        messages.unwrap_or_default()
    }

    pub fn send(&mut self, message: Vec<u8>) {
        self.orders.extend(mqtt::publish(&self.topic, message).map(Order::Send));
    }

    pub fn close(&mut self, now: u64) {
        let wait = if now > self.heard_at + LONG_OUTAGE_MS { SLOW_RETRY_MS } else { RETRY_MS };
        // A phone that has just woken has not been trying all that time.
        let wait = if self.is_up() { 0 } else { wait };
        (self.state, self.deadline) = (State::Down, now + wait);
        if self.may_move {
            self.relay = (self.relay + 1) % self.relays.len().max(1);
        }
        self.orders.push(Order::Close);
    }

    fn open(&mut self, now: u64) {
        (self.state, self.deadline, self.reader) = (State::Opening, now + LONGEST_QUIET_MS, Reader::new());
        self.orders.push(Order::Open(self.relays[self.relay].address.clone()));
    }

    fn greet(&mut self) -> Result<(), MqttError> {
        self.orders.push(Order::Send(mqtt::connect(&self.client, self.relays[self.relay].login.as_ref())?));
        Ok(())
    }

    fn read(&mut self, bytes: &[u8], now: u64) -> Result<Vec<Vec<u8>>, MqttError> {
        let mut messages = Vec::new();
        for packet in self.reader.read(bytes)? {
            match packet {
                Packet::Welcome if self.is_up() => {}
                Packet::Welcome => {
                    (self.state, self.deadline) = (State::Up, now + LONGEST_QUIET_MS);
                    self.orders.push(Order::Send(mqtt::subscribe(&self.topic)?));
                }
                Packet::Message(message) => messages.push(message),
            }
        }
        Ok(messages)
    }

    /// Only this device's own message, come back, shows that the relay works.
    pub fn note_echo(&mut self, now: u64) {
        (self.heard_at, self.deadline, self.may_move) = (now, now + LONGEST_QUIET_MS, false);
    }
}
