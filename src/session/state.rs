use super::{Activity, Cue, Request, Speed, Verdict, queue::TurnQueue};
use crate::{
    formats::{Best, Byline, Identity, Link, Practice, Route, Tries},
    game::{Events, Game, Outcome, Run, Snake},
    grid::{Cell, Direction},
    pilot::Pilot,
    rules::{
        MAX_SNAKES, Rules,
        daily::{Day, Targets},
    },
    store::Recorder,
};

pub(super) const COUNTDOWN_BEAT_MS: u32 = 600;
const RESULT_GUARD_MS: u64 = 500;
const FALLING_STEP_MS: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Ready,
    /// Beats left before a round between players begins.
    Countdown(u8),
    Running,
    Paused,
    Ended,
}

impl Status {
    pub(super) fn with_beats_left(beats: u8) -> Self {
        if beats > 0 { Self::Countdown(beats) } else { Self::Running }
    }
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

/// What a puzzle keeps, for Undo and Redo to go back to.
#[derive(Default)]
pub(super) struct Undoing {
    /// The run before moves were taken back. Redo follows it, until the player goes another way.
    pub ahead: Option<Run>,
    /// The runs that restarts have put aside, the latest last.
    pub restarted: Vec<Run>,
}

/// One game on the page. Only [`reduce`](super::reduce) moves it on, or in a room `follow`; saving keeps `recorder`
/// and the best up to date.
pub(crate) struct Session {
    /// Tells this game from the one before it on the page.
    pub id: u64,
    /// The route that leads here.
    pub route: Route,
    pub identity: Identity,
    /// Who sent the link that led here.
    pub byline: Byline,
    /// The rules as they were chosen, with `board: fit` still open.
    pub rules: Rules,
    pub run: Run,
    /// Which of the snakes is this device's: the one whose score, face and news the page tells as "yours".
    pub seat: usize,
    pub recorder: Recorder,
    /// The code of a run that has ended or is being watched.
    pub code: Option<String>,
    pub activity: Activity,
    pub status: Status,
    /// The best of the other runs of this kind.
    pub best: Best,
    /// The scores that win medals, in a daily or on a card.
    pub targets: Option<Targets>,
    /// Of a day's challenge, once it has been played.
    pub tries: Option<Tries>,
    /// When each food was eaten in the run that ranks first among those.
    pub best_meal_times: Vec<u64>,
    pub speed: Speed,
    pub verdict: Option<Verdict>,
    /// What happened in the last step.
    pub events: Events,
    /// When that step was made, unless the snakes should be drawn as having arrived.
    pub stepped_at: Option<u64>,
    /// Counts the seeks and rewinds, after which the game on show doesn't follow from the one before.
    pub jumps: u32,
    /// Counts the reversals and bumps that made no step in a game without a clock, so that each gets an answer.
    pub refusals: u32,
    /// The last move that `bump` refused.
    pub refused_way: Option<Direction>,
    pub(super) pilot: Option<Pilot>,
    /// The length at which the pilot hands the snake to the player.
    pub(super) hand_over_at: Option<usize>,
    pub(super) queues: [TurnQueue; MAX_SNAKES],
    pub(super) wait: Wait,
    pub(super) undoing: Undoing,
    /// How many meals have come in quick succession, and the step of the last.
    pub(super) quick_meals: (u32, u32),
    pub(super) saved_at: u64,
}

impl Session {
    /// Takes up `run` where it stands: ready at its start, at its result if it has ended, else paused.
    /// `id` is random.
    pub fn new(id: u64, Link { route, mut identity, byline }: Link, rules: Rules, run: Run) -> Self {
        let has_pilot = run.game().setup().pilot;
        if has_pilot {
            identity.practice = Some(Practice::Autopilot);
        }
        let has_ended = run.game().outcome().is_some();
        let mut recorder = Recorder::new(id, &run, identity.is_practice());
        Self {
            status: match run.game().steps() {
                0 => Status::Ready,
                _ if has_ended => Status::Ended,
                _ => Status::Paused,
            },
            code: has_ended.then(|| recorder.code(&run)),
            verdict: has_ended.then(|| Verdict::of(&run, None)),
            pilot: has_pilot.then(Pilot::new),
            id,
            route,
            identity,
            byline,
            targets: identity.day().map(Day::targets),
            tries: None,
            rules,
            run,
            seat: 0,
            stepped_at: None,
            recorder,
            activity: Activity::Play,
            best: Best::default(),
            best_meal_times: Vec::new(),
            speed: Speed::NORMAL,
            events: Events::default(),
            jumps: 0,
            refusals: 0,
            refused_way: None,
            hand_over_at: None,
            queues: Default::default(),
            wait: Wait::None,
            undoing: Undoing::default(),
            quick_meals: (0, 0),
            saved_at: 0,
        }
    }

    /// Plays the session's run, whose code this is, from its start.
    pub fn watching(self, code: String) -> Self {
        let activity = Activity::Watch(Box::new(self.run.game_at(0)));
        Self { activity, status: Status::Running, code: Some(code), verdict: None, pilot: None, ..self }
    }

    /// Says who steered at the end of a run that has been come back to. Its turns don't tell.
    pub fn set_ended_by_pilot(&mut self, by_pilot: bool) {
        self.pilot = by_pilot.then(Pilot::new);
    }

    /// The link that leads here, with all that this game is.
    pub fn link(&self) -> Link {
        Link { route: self.route.clone(), identity: self.identity, byline: self.byline.clone() }
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        match &self.activity {
            Activity::Watch(shown) => shown,
            _ => self.run.game(),
        }
    }

    /// This device's snake, in the game on show.
    pub fn snake(&self) -> &Snake {
        &self.game().snakes()[self.seat]
    }

    /// The points that it won in the last step.
    pub fn points_won(&self) -> u32 {
        self.events.ate[self.seat] + self.events.bonus[self.seat]
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.activity, Activity::Watch(_))
    }

    pub fn is_piloted(&self) -> bool {
        self.pilot.is_some()
    }

    pub fn can_toggle_pilot(&self) -> bool {
        let suits_pilot = self.players() == 1 && !self.is_puzzle() && !self.game().setup().gravity;
        suits_pilot && !self.is_watching() && self.status != Status::Ended
    }

    /// Whether the player is at a game whose moves can be undone.
    pub fn is_puzzle(&self) -> bool {
        self.game().setup().bump && !self.is_watching()
    }

    /// Those of a win in a game that gives stars. Practice earns none.
    pub fn earned_stars(&self) -> Option<u8> {
        self.game()
            .stars()
            .filter(|&stars| stars > 0 && self.identity.practice.is_none() && !self.is_watching())
    }

    /// Whether a player's snake lies dazed, and waits to be steered.
    pub fn is_player_down(&self) -> bool {
        self.status == Status::Running && self.game().snakes()[self.seats_here()].iter().any(Snake::is_dazed)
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

    pub fn is_match(&self) -> bool {
        self.game().setup().is_match() || self.is_in_room()
    }

    /// The snake that has won enough rounds to take the match.
    pub fn match_winner(&self) -> Option<usize> {
        self.identity.tally()?.winner(self.game().setup().rounds?)
    }

    pub fn sets_records(&self) -> bool {
        !self.identity.is_practice() && !self.is_watching() && !self.is_match()
    }

    pub fn score(&self) -> u32 {
        self.snake().score()
    }

    /// Whether this run ranks above every other of its kind. Where wins rank by time, only a quicker
    /// win beats a win.
    pub fn is_new_best(&self) -> bool {
        let game = self.game();
        let is_timed_win = game.setup().goal.ranks_by_time() && game.outcome() == Some(Outcome::Won);
        self.sets_records()
            && match self.best.time_ms {
                Some(best_ms) => is_timed_win && game.elapsed_ms() < best_ms,
                None => is_timed_win || self.score() > self.best.score,
            }
    }

    /// A new best is worth a moment of its own only where there was one to beat.
    pub fn has_beaten_best(&self) -> bool {
        self.is_new_best() && (self.best.score > 0 || self.best.time_ms.is_some())
    }

    /// Whether the player's own game has ended. A replay has no result to act on.
    pub fn has_result(&self) -> bool {
        self.status == Status::Ended && !self.is_watching()
    }

    /// Whether the end is so recent that a press was probably meant for the game.
    pub fn has_just_ended(&self, now: u64) -> bool {
        self.verdict.as_ref().and_then(|verdict| verdict.at).is_some_and(|end| now < end + RESULT_GUARD_MS)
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
            Status::Running if self.has_clock() => Some(self.speed.period_ms(self.step_ms())),
            _ => None,
        }
    }

    pub fn steps_per_period(&self) -> u32 {
        if self.status == Status::Running { self.speed.steps_per_period(self.step_ms()) } else { 1 }
    }

    /// How long a step is shown for, at normal speed. A replay leaves time for a fall.
    fn step_ms(&self) -> u32 {
        if self.game().setup().gravity { FALLING_STEP_MS } else { self.game().tick_ms() }
    }

    /// `tick: step` waits for keys, unless it is a recording or the pilot that steers.
    pub fn has_clock(&self) -> bool {
        self.game().setup().tick.is_some() || self.is_watching() || self.is_piloted()
    }

    pub(super) fn pause(&mut self) -> Request {
        (self.status, self.stepped_at) = (Status::Paused, None);
        self.forget_turns();
        Request::Save
    }

    /// With no `beats` left, the snakes set off.
    pub(super) fn count_down(&mut self, beats: u8) -> Request {
        self.status = Status::with_beats_left(beats);
        Request::Sound(if beats > 0 { Cue::Beat } else { Cue::Go })
    }

    /// Gives the snake back to the player.
    pub(super) fn take_over(&mut self) {
        (self.pilot, self.hand_over_at, self.speed) = (None, None, Speed::NORMAL);
    }

    pub(super) fn forget_turns(&mut self) {
        self.queues.iter_mut().for_each(TurnQueue::clear);
        self.wait = Wait::None;
    }
}
