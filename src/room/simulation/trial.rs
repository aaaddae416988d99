//! A room in which round follows round.

use super::{
    figures::Figures,
    network::{Network, Weather},
    phone::Phone,
};
use crate::{
    game::{Chance, Stream, Swerves},
    room::{Device, Key, Order, Relay, Report, Stage},
    rules::{Rules, Setup},
};
use std::collections::HashMap;

const SLICE_MS: u64 = 5;
/// No mishap lasts nearly this long.
const STUCK_MS: u64 = 600_000;

pub(crate) struct World {
    pub network: Network,
    pub phones: Vec<Phone>,
    pub figures: Figures,
    pub key: Key,
    setup: Setup,
    chance: Chance,
    /// By seed, as it was first shown.
    endings: HashMap<u32, Vec<Swerves>>,
    rounds_dealt: u32,
}

impl World {
    /// The host has opened a room for the match of this description, and the guests have just scanned its code.
    pub fn new(seed: u64, weather: Weather, phones: usize, description: &str) -> Self {
        let rules: Rules = description.parse().expect("the rules are sound");
        let mut world = Self {
            network: Network::new(weather, Chance::new(seed, Stream::Bots, 0)),
            phones: Vec::new(),
            figures: Figures::default(),
            key: Key::new(1, [seed, 2, 3]),
            setup: rules.setup().clone(),
            chance: Chance::new(seed, Stream::Bots, 1),
            endings: HashMap::new(),
            rounds_dealt: seed as u32 * 100_000,
        };
        (0..phones).for_each(|_| world.add_phone("build"));
        world
    }

    pub fn add_phone(&mut self, build: &str) {
        let device = self.device(self.phones.len(), build);
        self.phones.push(Phone::new(if self.phones.is_empty() { device.opening() } else { device }));
        self.update(self.phones.len() - 1, Report::Woken);
    }

    pub fn reload(&mut self, phone: usize, ms: u64) {
        self.phones[phone] = Phone::new(self.device(phone, "build"));
        self.network.obey(phone, Order::Close);
        self.lock(phone, ms);
    }

    pub fn lock(&mut self, phone: usize, ms: u64) {
        self.phones[phone].asleep_until = self.network.now + ms;
        self.network.obey(phone, Order::WakeIn(ms as u32));
    }

    pub fn run(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(SLICE_MS) {
            let end = self.network.now + SLICE_MS;
            while let Some((phone, report)) = self.network.next(end) {
                self.update(phone, report);
            }
            for index in 0..self.phones.len() {
                let phone = &mut self.phones[index];
                if phone.looks_at.take_if(|&mut at| at <= end).is_some() && phone.asleep_until <= end {
                    phone.look(end);
                    self.update(index, Report::Woken);
                }
            }
        }
    }

    /// Whoever leads starts a round.
    pub fn start(&mut self) {
        let now = self.network.now;
        let leads = |phone: &Phone| phone.device.room.leads() && phone.asleep_until <= now;
        let Some(leader) = self.phones.iter().position(leads) else { return };
        let room = &mut self.phones[leader].device.room;
        self.figures.called_off +=
            usize::from(room.table().is_some_and(|it| matches!(it.stage, Stage::Lobby(Some(_)))));
        self.rounds_dealt += 1;
        room.start(self.rounds_dealt, now);
        self.update(leader, Report::Woken);
    }

    /// With a mishap once in so many seconds, on average.
    pub fn play(&mut self, rounds: usize, seconds_per_mishap: Option<usize>) -> Figures {
        let mut last = (0, self.network.now);
        while self.figures.rounds < rounds {
            self.run(1000);
            self.start();
            if seconds_per_mishap.is_some_and(|seconds| self.chance.below(seconds) == 0) {
                self.cause_mishap();
            }
            if self.figures.rounds > last.0 {
                last = (self.figures.rounds, self.network.now);
            }
            assert!(self.network.now < last.1 + STUCK_MS, "the room is stuck: {:?}", self.figures);
        }
        self.figures
    }

    fn cause_mishap(&mut self) {
        let (phone, ms) = (self.chance.below(self.phones.len()), self.chance.below(10_000) as u64);
        self.figures.mishaps += 1;
        let wait_ms = self.chance.below(1000);
        self.run(wait_ms as u64);
        match self.chance.below(9) {
            0 | 1 => self.reload(phone, ms / 3),
            2 | 3 => self.lock(phone, ms),
            4 | 5 => self.network.cut(phone, ms),
            6 => self.network.restart(ms / 2),
            _ => self.phones[phone].device.room.is_away ^= true,
        }
    }

    fn device(&mut self, phone: usize, build: &str) -> Device {
        let ids = [phone as u64 + 1, self.chance.below(1 << 30) as u64 * 0x1_0000_0001];
        Device::new(self.key, vec![Relay::default()], build, ids, &self.setup, self.network.now)
    }

    fn update(&mut self, index: usize, report: Report) {
        let now = self.network.now;
        let Some(phone) = self.phones.get_mut(index).filter(|phone| now >= phone.asleep_until) else {
            return;
        };
        if let Report::Received(bytes) = &report {
            self.figures.bytes_received += bytes.len();
        }
        for order in phone.device.update(report, now) {
            if let Order::Send(bytes) = &order {
                self.figures.messages_sent += 1;
                self.figures.bytes_sent += bytes.len();
            }
            self.network.obey(index, order);
        }
        phone.watch(&mut self.figures, &mut self.chance, now);
        self.note_result(index);
    }

    fn note_result(&mut self, index: usize) {
        let (phone, figures) = (&mut self.phones[index], &mut self.figures);
        let Some((round, seat)) = phone.device.room.round().filter(|(round, _)| round.result().is_some())
        else {
            return;
        };
        if std::mem::replace(&mut phone.has_told_result, true) {
            return;
        }
        let (run, steps) = round.on_show();
        let first = self.endings.entry(round.seed).or_insert_with(|| {
            (figures.rounds, figures.steps) = (figures.rounds + 1, figures.steps + steps as usize);
            run.swerves().into()
        });
        figures.results += 1;
        figures.disagreements += usize::from(first != run.swerves());

        let mut game = run.game_at(0);
        for &(step, way) in phone.turns.iter().filter(|&&(step, _)| step < steps) {
            while game.steps() < step {
                run.replay_step(&mut game);
            }
            // A snake may have crashed into another before its player could see that.
            let snake = &game.snakes()[seat];
            if snake.is_alive() && !snake.is_dazed() {
                figures.turns += 1;
                figures.turns_moved +=
                    usize::from(run.swerves()[step as usize].turns(&game)[seat] != Some(way));
            }
        }
    }
}
