mod agreement;
mod joining;
mod mishaps;
mod trust;

use super::{
    Mishap, Room, Stage, Trouble,
    simulation::{Weather, World},
};

/// Nobody who goes straight on ever crashes, so a round lasts as long as a test needs.
const ENDLESS: &str = "players: 4\nboard: 23x19\nedges: wrap\nbrawl: on\ngoal: 500";
const SHORT: &str = "players: 4\nboard: 10x10\nrounds: 3\ntick: 100\nstrength: easy";
const FAIR: Weather = Weather { round_trip_ms: 150, jitter_ms: 50, lost_percent: 0, repeated_percent: 0 };

impl World {
    fn gathered(phones: usize, description: &str) -> Self {
        let mut world = Self::new(1, FAIR, 1, description);
        for _ in 1..phones {
            world.run(1500);
            world.add_phone("build");
        }
        world.run(1500);
        world
    }

    fn playing(phones: usize) -> Self {
        let mut world = Self::gathered(phones, ENDLESS);
        world.start();
        world.run(5000);
        world
    }

    fn room(&self, phone: usize) -> &Room {
        &self.phones[phone].device.room
    }

    fn trouble(&self, phone: usize) -> Option<Trouble> {
        self.phones[phone].device.trouble(self.network.now)
    }

    fn steps(&self, phone: usize) -> u32 {
        self.room(phone).round().unwrap().0.on_show().1
    }

    fn mishap(&self, phone: usize) -> Option<Mishap> {
        if let Stage::Lobby(mishap) = self.room(phone).table().unwrap().stage { mishap } else { None }
    }

    /// Everyone has their first seat, steers it, and is at the same step.
    #[track_caller]
    fn assert_in_step(&self) {
        for phone in 0..self.phones.len() {
            assert_eq!((self.trouble(phone), self.room(phone).seat()), (None, Some(phone)));
            assert!(self.steps(phone).abs_diff(self.steps(0)) <= 1);
            assert!((0..self.phones.len()).all(|seat| !self.room(phone).is_steered_by_bot(seat)));
        }
    }
}
