//! A round in a room. The room makes its steps, and may take some back; the session only shows them.

use super::{Activity, Company, Request, Session, Status, stepping};
use crate::{game::Run, grid::Direction};
use std::ops::Range;

impl Session {
    pub fn company(&self) -> Option<&Company> {
        if let Activity::Room(company) = &self.activity { Some(company) } else { None }
    }

    pub fn is_in_room(&self) -> bool {
        self.company().is_some()
    }

    /// The seats that are steered from this device.
    pub fn seats_here(&self) -> Range<usize> {
        if self.is_in_room() { self.seat..self.seat + 1 } else { 0..self.players() }
    }

    /// Shows the first `steps` of `run`, so many `beats` before the snakes move, with a `gaze` for this device's.
    pub fn follow(
        &mut self,
        (run, steps): (&Run, u32),
        beats: u8,
        gaze: Option<Direction>,
        now: u64,
    ) -> Vec<Request> {
        let Activity::Room(company) = &mut self.activity else { return Vec::new() };
        let (had, wanted) = (self.run.swerves().len(), &run.swerves()[..steps as usize]);
        let common = self.run.swerves().iter().zip(wanted).take_while(|(had, wanted)| had == wanted).count();
        if common < had {
            self.run.rewind(common as u32);
            company.corrections += 1;
        }
        for swerves in &wanted[common..] {
            self.events = self.run.step(swerves.turns(self.run.game()));
        }
        self.forget_turns();
        gaze.into_iter().for_each(|way| self.queues[self.seat].replace(way));

        let mut requests = Vec::new();
        let has_just_ended = self.game().outcome().is_some() && self.status != Status::Ended;
        if wanted.len() > had || has_just_ended {
            self.stepped_at = Some(now);
            stepping::count_quick_meals(self);
            requests.extend(stepping::sounds(self, false));
        }
        if has_just_ended {
            stepping::finish(self, now);
        } else if ![Status::Ended, Status::with_beats_left(beats)].contains(&self.status) {
            self.stepped_at = None;
            requests.push(self.count_down(beats));
        }
        requests
    }
}
