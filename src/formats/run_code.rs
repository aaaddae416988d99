//! A run as one word: `1`, then base64url, then a checksum. `docs/formats.md` has the layout.

use super::{
    coder::{Decoder, Encoder},
    model::{TextModel, TurnModel},
    wrapping::{RunError, read_number, unwrap, wrap, write_number},
};
use crate::{
    game::{Game, Run, Swerves},
    grid::Swerve,
    rules::{Preset, Rules, Setup, daily::Day, description},
};
use std::cmp::Ordering;

/// The most that a check may cost, as [`Game::work`] counts it. It takes about a minute.
const MOST_WORK: u64 = 8_000_000_000;
/// Enough to tell a run's pace by.
const SAMPLE_OF_WORK: u64 = MOST_WORK / 200;
/// A run may grow cheaper as its board fills, so only a pace this many times too slow is hopeless.
const HOPELESS_PACE: u64 = 4;

/// Writes a growing run again and again, coding only the steps that are new.
pub(crate) struct RunWriter {
    encoder: Encoder,
    models: Vec<TurnModel>,
    text_bytes: usize,
    coded_steps: usize,
}

impl RunWriter {
    pub fn new(run: &Run) -> Self {
        let text = description::print_resolved(&Setup { seed: None, ..run.game().setup().clone() });
        let (mut encoder, mut model) = (Encoder::new(), TextModel::new());
        for byte in text.bytes() {
            model.code(&mut encoder, byte);
        }
        let models = vec![TurnModel::new(); run.game().snakes().len()];
        Self { encoder, models, text_bytes: text.len(), coded_steps: 0 }
    }

    /// `run` is the one that this writer was made for, and has only grown since.
    pub fn code(&mut self, run: &Run) -> String {
        code_turns(
            &mut self.encoder,
            &mut self.models,
            run.swerves().get(self.coded_steps..).unwrap_or_default(),
        );
        self.coded_steps = run.swerves().len();

        self.finish(run.game(), run.game().steps())
    }

    fn finish(&self, game: &Game, steps: u32) -> String {
        let mut bytes = Vec::new();
        for number in [game.setup().mode as u64, game.seed(), steps.into(), self.text_bytes as u64] {
            write_number(&mut bytes, number);
        }
        self.encoder.write_to(&mut bytes);
        wrap(&bytes)
    }
}

/// The short code of a run of one of a day's dailies. It needs no description, as the date gives that.
pub(crate) fn moves_code(run: &Run, day: Day) -> String {
    let (mut encoder, mut models) = (Encoder::new(), vec![TurnModel::new(); run.game().snakes().len()]);
    code_turns(&mut encoder, &mut models, run.swerves());
    let mut bytes = Vec::new();
    write_number(&mut bytes, day.0.into());
    write_number(&mut bytes, run.game().steps().into());
    encoder.write_to(&mut bytes);
    wrap(&bytes)
}

fn code_turns(encoder: &mut Encoder, models: &mut [TurnModel], steps: &[Swerves]) {
    for swerves in steps {
        for (snake, model) in models.iter_mut().enumerate() {
            model.code(encoder, swerves.get(snake));
        }
    }
}

/// Replays a code a slice at a time, so that a long one never freezes the page.
pub(crate) struct RunCheck {
    decoder: Decoder,
    models: Vec<TurnModel>,
    steps: u32,
    is_limited: bool,
    pub run: Run,
}

impl RunCheck {
    /// Makes every check that needs no replay.
    pub fn new(code: &str) -> Result<Self, RunError> {
        let bytes = unwrap(code)?;
        let mut rest = &bytes[..];
        let mut number = || read_number(&mut rest).ok_or(RunError::Damaged);
        let (mode, seed, steps, text_bytes) = (number()?, number()?, number()?, number()?);
        if steps > Run::MAX_STEPS.into() || text_bytes > description::MAX_BYTES as u64 {
            return Err(RunError::TooLong);
        }

        let (mut decoder, mut model) = (Decoder::new(rest.to_vec()), TextModel::new());
        let text = (0..text_bytes).map(|_| model.code(&mut decoder, 0)).collect();
        let text = String::from_utf8(text).map_err(|_| RunError::Damaged)?;
        let setup = description::read_resolved(&text).map_err(|_| RunError::Damaged)?.setup;
        // The mode only chooses a look, so one that a later version added does no harm.
        let mode = Preset::ALL.into_iter().find(|&preset| preset as u64 == mode).unwrap_or(Preset::Classic);
        let rules = Rules::new(Setup { mode, seed: Some(seed), ..setup }).map_err(|_| RunError::Damaged)?;

        Ok(Self::of(decoder, steps as u32, &rules))
    }

    /// For the short code of one of a day's dailies, which has these `rules`.
    pub fn of_moves(code: &str, day: Day, rules: &Rules) -> Result<Self, RunError> {
        let bytes = unwrap(code)?;
        let mut rest = &bytes[..];
        let (own_day, steps) = (read_number(&mut rest), read_number(&mut rest));
        match steps.filter(|_| own_day == Some(day.0.into())).ok_or(RunError::Damaged)? {
            steps if steps > Run::MAX_STEPS.into() => Err(RunError::TooLong),
            steps => Ok(Self::of(Decoder::new(rest.to_vec()), steps as u32, rules)),
        }
    }

    fn of(decoder: Decoder, steps: u32, rules: &Rules) -> Self {
        let models = vec![TurnModel::new(); rules.setup().snake_count()];
        Self {
            decoder,
            models,
            steps,
            is_limited: true,
            run: Run::new(rules, rules.seed().unwrap_or_default()),
        }
    }

    /// For the player's own run, which must open whatever it costs.
    pub fn without_limit(self) -> Self {
        Self { is_limited: false, ..self }
    }

    /// Replays up to `steps` more steps, and says whether the whole run has now been checked.
    pub fn advance(&mut self, steps: u32) -> Result<bool, RunError> {
        for _ in 0..steps.min(self.steps - self.run.game().steps()) {
            let mut swerves = Swerves::default();
            for (snake, model) in self.models.iter_mut().enumerate() {
                swerves = swerves.with(snake, model.code(&mut self.decoder, Swerve::Straight));
            }
            if self.run.game().outcome().is_some() || self.decoder.position() == Ordering::Greater {
                return Err(RunError::Damaged);
            }
            if self.run.step(swerves.turns(self.run.game())).bumped.is_some() {
                return Err(RunError::Damaged);
            }
            if self.is_limited && is_too_much(self.run.game().work(), self.run.game().steps(), self.steps) {
                return Err(RunError::TooMuchWork);
            }
        }
        match (self.run.game().steps() == self.steps, self.decoder.position()) {
            (false, _) => Ok(false),
            (true, Ordering::Equal) => Ok(true),
            (true, _) => Err(RunError::Damaged),
        }
    }

    /// The code of the same moves under `rules`, for a level that has been renamed. Nothing is replayed,
    /// and the check must not have begun.
    pub fn recoded(mut self, rules: &Rules) -> String {
        let start = Run::new(rules, self.run.game().seed());
        let mut writer = RunWriter::new(&start);
        for _ in 0..self.steps {
            for (read, write) in self.models.iter_mut().zip(&mut writer.models) {
                write.code(&mut writer.encoder, read.code(&mut self.decoder, Swerve::Straight));
            }
        }
        writer.finish(start.game(), self.steps)
    }

    /// How many steps the whole run has.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn percent(&self) -> u32 {
        self.run.game().steps() * 100 / self.steps.max(1)
    }
}

/// Whether to give up on a run of `steps`, of which the first `done` have taken `work`.
pub(super) fn is_too_much(work: u64, done: u32, steps: u32) -> bool {
    let is_hopeless = || work * u64::from(steps) > HOPELESS_PACE * MOST_WORK * u64::from(done);
    work > MOST_WORK || work > SAMPLE_OF_WORK && is_hopeless()
}
