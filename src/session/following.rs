//! A round in a room. The room makes its steps, and may take some back; the session only shows them.

use super::{Activity, Cue, Request, Session, Status, stepping};
use crate::{game::Run, grid::Direction};

impl Session {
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
        let status = if beats > 0 { Status::Countdown(beats) } else { Status::Running };
        if has_just_ended {
            stepping::finish(self, now);
        } else if ![Status::Ended, status].contains(&self.status) {
            (self.status, self.stepped_at) = (status, None);
            requests.push(Request::Sound(if beats > 0 { Cue::Beat } else { Cue::Go }));
        }
        requests
    }
}
