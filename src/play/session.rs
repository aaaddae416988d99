use std::cmp::Ordering;

use super::{Speed, Verdict, queue::TurnQueue};
use crate::{
    formats::Route,
    game::{Events, Game, Run},
    grid::{Cell, Direction},
    pilot::Pilot,
    rules::Rules,
    store::{Best, Entry},
};

pub(super) const COUNTDOWN_BEAT_MS: u32 = 600;
const RESULT_GUARD_MS: u64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ready,
    /// Beats left before a round for two begins.
    Countdown(u8),
    Running,
    Paused,
    Ended,
}

pub(crate) enum Activity {
    Play,
    Race(Box<Ghost>),
    /// Watching the session's own run, and how far that has got.
    Watch(Box<Game>),
}

/// Changes whenever the game on show was not reached by a step from the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Epoch {
    /// How many sessions the page had before this one.
    pub session: u32,
    /// Seeks and rewinds in this one.
    pub jumps: u32,
}

/// A run that is being raced.
pub(crate) struct Ghost {
    pub run: Run,
    /// Its game at the step that the player has got to.
    pub shown: Game,
}

/// A tick that the clock lets pass without a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wait {
    None,
    /// The snake is about to crash, going this way.
    Grace(Direction),
    /// Time to find the head at the other end.
    Flip,
}

/// The state that the page shows. The page sets one up; from then on only [`reduce`](super::reduce)
/// changes it, but for `best`, which another tab can raise.
pub(crate) struct Session {
    /// The link that leads here.
    pub origin: Route,
    /// The rules as they were chosen, with `board: fit` still open.
    pub rules: Rules,
    pub run: Run,
    pub activity: Activity,
    pub status: Status,
    /// Practice sets no record.
    pub is_practice: bool,
    /// The best of the other runs of this kind.
    pub best: Best,
    /// Rounds won by each of two players.
    pub tally: [u32; 2],
    pub speed: Speed,
    pub verdict: Option<Verdict>,
    /// What happened in the last step.
    pub events: Events,
    pub epoch: Epoch,
    pub(super) pilot: Option<Pilot>,
    /// The length at which the pilot hands the snake to the player.
    pub(super) hand_over_at: Option<usize>,
    pub(super) queues: [TurnQueue; 2],
    pub(super) wait: Wait,
    pub(super) saved_at: u64,
}

impl Session {
    /// Takes up `run` where it stands: ready at its start, else paused.
    pub fn new(origin: Route, rules: Rules, run: Run) -> Self {
        let has_pilot = run.game().setup().pilot;
        Self {
            status: if run.game().steps() == 0 { Status::Ready } else { Status::Paused },
            is_practice: has_pilot || origin == Route::Try,
            pilot: has_pilot.then(Pilot::new),
            origin,
            rules,
            run,
            activity: Activity::Play,
            best: Best::default(),
            tally: [0; 2],
            speed: Speed::NORMAL,
            verdict: None,
            events: Events::default(),
            epoch: Epoch::default(),
            hand_over_at: None,
            queues: Default::default(),
            wait: Wait::None,
            saved_at: 0,
        }
    }

    pub fn watching(origin: Route, run: Run) -> Self {
        let activity = Activity::Watch(Box::new(run.game_at(0)));
        Self {
            activity,
            status: Status::Running,
            pilot: None,
            ..Self::new(origin, run.game().rules().clone(), run)
        }
    }

    /// Adds `ghost` to race against. The player steers, even if the pilot made the ghost.
    pub fn racing(self, ghost: Run) -> Self {
        let shown = ghost.game_at(self.run.game().steps());
        Self { activity: Activity::Race(Box::new(Ghost { run: ghost, shown })), pilot: None, ..self }
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        match &self.activity {
            Activity::Watch(shown) => shown,
            _ => self.run.game(),
        }
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        match &self.activity {
            Activity::Race(ghost) => Some(ghost),
            _ => None,
        }
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.activity, Activity::Watch(_))
    }

    pub fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn can_toggle_pilot(&self) -> bool {
        !self.is_watching() && self.status != Status::Ended && self.players() == 1
    }

    pub fn is_filling(&self) -> bool {
        self.hand_over_at.is_some()
    }

    pub fn is_bracing(&self) -> bool {
        matches!(self.wait, Wait::Grace(_))
    }

    /// Whether a run has begun and not ended, so that nothing should interrupt it.
    pub fn is_mid_run(&self) -> bool {
        !matches!(self.status, Status::Ready | Status::Ended)
    }

    pub fn players(&self) -> usize {
        self.game().setup().players.into()
    }

    pub fn sets_records(&self) -> bool {
        !self.is_practice && !self.is_watching() && self.players() == 1
    }

    pub fn score(&self) -> u32 {
        self.game().snakes()[0].score()
    }

    pub fn is_new_best(&self) -> bool {
        self.sets_records() && self.score() > self.best.score
    }

    /// A new best is worth a moment of its own only where there was one to beat.
    pub fn has_beaten_best(&self) -> bool {
        self.is_new_best() && self.best.score > 0
    }

    /// How this run ranks against the whole of the ghost's.
    pub fn race_result(&self) -> Option<Ordering> {
        let rank = |game: &Game| Entry::of(game, 0, 0).rank(game.setup().goal.ranks_by_time());
        Some(rank(self.game()).cmp(&rank(self.ghost()?.run.game())))
    }

    /// Whether the player's own game has ended. A replay has no result to act on.
    pub fn has_result(&self) -> bool {
        self.status == Status::Ended && !self.is_watching()
    }

    /// Whether the end is so recent that a press was probably meant for the game.
    pub fn has_just_ended(&self, now: u64) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| now < verdict.at + RESULT_GUARD_MS)
    }

    /// The way that snake `index` is about to go, for its eyes.
    pub fn gaze(&self, index: usize) -> Option<Direction> {
        let doomed = if let Wait::Grace(direction) = self.wait { Some(direction) } else { None };
        self.queues.get(index)?.next().or(doomed)
    }

    pub fn planned_path(&self) -> Vec<Cell> {
        self.pilot.iter().flat_map(Pilot::path).collect()
    }

    /// The clock's period, while the clock should run.
    pub fn period_ms(&self) -> Option<u32> {
        match self.status {
            Status::Countdown(_) => Some(COUNTDOWN_BEAT_MS),
            Status::Running if self.has_clock() => Some(self.speed.period_ms(self.game().tick_ms())),
            _ => None,
        }
    }

    pub fn steps_per_period(&self) -> u32 {
        if self.status == Status::Running { self.speed.steps_per_period(self.game().tick_ms()) } else { 1 }
    }

    /// `tick: step` waits for keys, unless it is a recording or the pilot that steers.
    pub fn has_clock(&self) -> bool {
        self.game().setup().tick.is_some() || self.is_watching() || self.is_piloted()
    }

    pub(super) fn forget_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
        self.wait = Wait::None;
    }
}
