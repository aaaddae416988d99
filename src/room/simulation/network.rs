//! An MQTT broker, and the lines to it.

use crate::{
    game::Chance,
    room::{Order, Report},
};
use std::collections::BTreeMap;

const CONNECT: u8 = 0x10;
const PUBLISH: u8 = 0x30;
const ACCEPTED: [u8; 4] = [0x20, 2, 0, 0];

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weather {
    /// Between two players, so four trips to or from the relay.
    pub round_trip_ms: usize,
    /// The most by which one player's message to another is early or late.
    pub jitter_ms: usize,
    /// On each trip. With any loss, messages also overtake each other.
    pub lost_percent: usize,
    pub repeated_percent: usize,
}

pub(super) enum Happening {
    AtRelay(Vec<u8>),
    AtPhone(Report),
}

#[derive(Clone, Default)]
struct Socket {
    /// What was on its way to an earlier one is lost.
    number: u32,
    is_subscribed: bool,
    alarm: u32,
    /// When the last frame each way arrives.
    busy_until: [u64; 2],
    cut_until: u64,
}

pub(crate) struct Network {
    pub weather: Weather,
    pub now: u64,
    chance: Chance,
    sockets: Vec<Socket>,
    /// By time and order: the phone, the number of its socket or alarm, and what happens.
    queue: BTreeMap<(u64, u64), (usize, u32, Happening)>,
    queued: u64,
    /// All that the relay has passed on, if it is being kept.
    pub recording: Option<Vec<Vec<u8>>>,
}

impl Network {
    pub(super) fn new(weather: Weather, chance: Chance) -> Self {
        let (sockets, queue) = (vec![Socket::default(); 8], BTreeMap::new());
        Self { weather, now: 1000, chance, sockets, queue, queued: 0, recording: None }
    }

    /// Nothing gets through, and nothing says so.
    pub fn cut(&mut self, phone: usize, ms: u64) {
        self.sockets[phone].cut_until = self.now + ms;
    }

    pub fn restart(&mut self, ms: u64) {
        for phone in 0..self.sockets.len() {
            self.obey(phone, Order::Close);
            self.plan(self.now, phone, self.sockets[phone].number, Happening::AtPhone(Report::Closed));
            self.cut(phone, ms);
        }
    }

    pub(super) fn obey(&mut self, phone: usize, order: Order) {
        let socket = &mut self.sockets[phone];
        match order {
            Order::WakeIn(ms) => {
                socket.alarm += 1;
                let alarm = socket.alarm;
                self.plan(self.now + u64::from(ms), phone, alarm, Happening::AtPhone(Report::Woken));
            }
            Order::Close => (socket.number, socket.is_subscribed) = (socket.number + 1, false),
            Order::Open(_) => {
                self.obey(phone, Order::Close);
                self.carry(phone, Happening::AtPhone(Report::Opened));
            }
            Order::Send(bytes) => self.carry_frame(phone, bytes, Happening::AtRelay),
        }
    }

    /// The next thing that a phone hears of, if there is one by `end`.
    pub(super) fn next(&mut self, end: u64) -> Option<(usize, Report)> {
        while let Some(entry) = self.queue.first_entry().filter(|entry| entry.key().0 <= end) {
            let ((at, _), (phone, number, happening)) = entry.remove_entry();
            self.now = at;
            let socket = &self.sockets[phone];
            match happening {
                Happening::AtPhone(Report::Woken) if number == socket.alarm => {
                    return Some((phone, Report::Woken));
                }
                Happening::AtPhone(Report::Woken) => {}
                _ if number != socket.number => {}
                Happening::AtPhone(report) => return Some((phone, report)),
                Happening::AtRelay(bytes) => self.relay(phone, bytes),
            }
        }
        self.now = end;
        None
    }

    pub fn broadcast(&mut self, packet: &[u8]) {
        for phone in 0..self.sockets.len() {
            if self.sockets[phone].is_subscribed {
                self.carry_frame(phone, packet.into(), |bytes| Happening::AtPhone(Report::Received(bytes)));
            }
        }
    }

    fn relay(&mut self, phone: usize, packet: Vec<u8>) {
        match packet[0] {
            CONNECT => self.carry(phone, Happening::AtPhone(Report::Received(ACCEPTED.into()))),
            PUBLISH => {
                self.broadcast(&packet);
                self.recording.iter_mut().for_each(|recording| recording.push(packet.clone()));
            }
            _ => self.sockets[phone].is_subscribed = true,
        }
    }

    fn carry_frame(&mut self, phone: usize, bytes: Vec<u8>, happening: fn(Vec<u8>) -> Happening) {
        let mut befalls = |percent| bytes[0] == PUBLISH && self.chance.below(100) < percent;
        let (is_lost, is_repeated) =
            (befalls(self.weather.lost_percent), befalls(self.weather.repeated_percent));
        for _ in 0..usize::from(!is_lost) + usize::from(is_repeated) {
            self.carry(phone, happening(bytes.clone()));
        }
    }

    fn carry(&mut self, phone: usize, happening: Happening) {
        let Weather { round_trip_ms, jitter_ms, lost_percent, .. } = self.weather;
        let trip_ms = (round_trip_ms / 4 + self.chance.below(jitter_ms + 1)).saturating_sub(jitter_ms / 2);
        let socket = &mut self.sockets[phone];
        let busy_until = &mut socket.busy_until[usize::from(matches!(happening, Happening::AtRelay(_)))];
        *busy_until = (self.now + trip_ms as u64).max(if lost_percent == 0 { *busy_until } else { 0 });
        let (at, number) = (*busy_until, socket.number);
        if self.now >= socket.cut_until {
            self.plan(at, phone, number, happening);
        }
    }

    fn plan(&mut self, at: u64, phone: usize, number: u32, happening: Happening) {
        self.queued += 1;
        self.queue.insert((at, self.queued), (phone, number, happening));
    }
}
