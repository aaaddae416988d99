//! A run as one word: `1`, then base64url, then a checksum. `docs/formats.md` has the layout.

use std::{cmp::Ordering, fmt};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use super::{
    Route, checksum,
    coder::{Decoder, Encoder},
    model::{TextModel, TurnModel},
};
use crate::{
    game::{Run, Swerves},
    grid::Swerve,
    rules::{Preset, Rules, Setup, description},
};

/// Stands for this layout and for the rules of a step alike.
const VERSION: char = '1';
pub(crate) const MAX_CODE_BYTES: usize = 16 << 20;
const CHECKSUM_DIGITS: usize = 8;

/// Why a link or a file holds no run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunError {
    /// It was cut or altered, or never was a run.
    Damaged,
    /// A later version of the game made it.
    Newer,
    /// It is past the limits: 16 MiB, or [`Run::MAX_STEPS`].
    TooLong,
}

impl fmt::Display for RunError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "the run is cut or altered",
            Self::Newer => "the run is from a newer version",
            Self::TooLong => "the run is past the limits",
        })
    }
}

impl std::error::Error for RunError {}

impl Run {
    /// Replays a `#watch` or `#race` link, or the text of a run file, from its first step.
    ///
    /// That proves the run legal. It doesn't prove that a person played it.
    pub fn verify(link: &str) -> Result<Self, RunError> {
        let mut check = RunCheck::new(&Route::run_code_in(link)?)?;
        check.advance(u32::MAX)?;
        Ok(check.run)
    }

    /// What follows the page's address in a link to this run, from the `#` on.
    pub fn watch_fragment(&self) -> String {
        Route::Watch(RunWriter::new(self).code(self)).fragment()
    }
}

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
        for swerves in run.swerves().iter().skip(self.coded_steps) {
            for (snake, model) in self.models.iter_mut().enumerate() {
                model.code(&mut self.encoder, swerves.get(snake));
            }
        }
        self.coded_steps = run.swerves().len();

        let mut bytes = Vec::new();
        let game = run.game();
        for number in [game.setup().mode as u64, game.seed(), game.steps().into(), self.text_bytes as u64] {
            write_number(&mut bytes, number);
        }
        self.encoder.write_to(&mut bytes);
        wrap(&bytes)
    }
}

/// Replays a code a slice at a time, so that a long one never freezes the page.
pub(crate) struct RunCheck {
    decoder: Decoder,
    models: Vec<TurnModel>,
    steps: u32,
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

        let models = vec![TurnModel::new(); rules.setup().snake_count()];
        Ok(Self { decoder, models, steps: steps as u32, run: Run::new(&rules, seed) })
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
            self.run.step(swerves.turns(self.run.game()));
        }
        match (self.run.game().steps() == self.steps, self.decoder.position()) {
            (false, _) => Ok(false),
            (true, Ordering::Equal) => Ok(true),
            (true, _) => Err(RunError::Damaged),
        }
    }

    pub fn percent(&self) -> u32 {
        self.run.game().steps() * 100 / self.steps.max(1)
    }
}

pub(crate) fn wrap(bytes: &[u8]) -> String {
    let mut code = String::from(VERSION);
    URL_SAFE_NO_PAD.encode_string(bytes, &mut code);
    // The checksum comes last, so a link never ends in punctuation that a chat would drop.
    let digits = checksum(&code);
    code + &digits
}

/// The bytes inside the version and the checksum, which every later version keeps too.
pub(super) fn unwrap(code: &str) -> Result<Vec<u8>, RunError> {
    if code.len() > MAX_CODE_BYTES {
        return Err(RunError::TooLong);
    }
    let split = code.split_at_checked(code.len().saturating_sub(CHECKSUM_DIGITS));
    let (body, _) = split.filter(|&(body, digits)| checksum(body) == digits).ok_or(RunError::Damaged)?;
    match body.strip_prefix(VERSION) {
        Some(payload) => URL_SAFE_NO_PAD.decode(payload).map_err(|_| RunError::Damaged),
        None if body.starts_with(|version| version > VERSION) => Err(RunError::Newer),
        None => Err(RunError::Damaged),
    }
}

/// LEB128: seven bits a byte, lowest first, with the top bit set on all but the last.
fn write_number(bytes: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn read_number(bytes: &mut &[u8]) -> Option<u64> {
    let last = bytes.iter().take(10).position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..=last)?;
    Some(digits.iter().rev().fold(0, |number, &byte| number << 7 | u64::from(byte & 0x7f)))
}
