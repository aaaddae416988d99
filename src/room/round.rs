//! One round, twice over: the steps that the referee has ruled, and the steps on show, which run ahead on guesses.

use super::message::{Input, Progress, Stretch};
use crate::{
    formats::crc32,
    game::{Game, Run, Swerves, Turns},
    pilot::rival_turn,
    rules::{MAX_SNAKES, Rules},
};

/// About three quarters of an hour.
pub(super) const MOST_STEPS: u32 = 20_000;
/// More than any device can be ahead of the referee.
const MOST_INPUTS_SENT: u32 = 80;
const MOST_STEPS_SENT: usize = 4096;

pub(super) type Inputs = [Input; MAX_SNAKES];

pub(crate) struct Round {
    pub(super) seed: u32,
    pub(super) agreed: Run,
    /// Of the position before the first agreed step, and after each.
    hashes: Vec<u32>,
    shown: Run,
    /// The steps on show that are known to be the agreed ones.
    checked: usize,
    /// What each step on show was made with.
    used: Vec<Inputs>,
    /// By seat and step.
    inputs: [Vec<Option<Input>>; MAX_SNAKES],
    pub(super) has_result: bool,
}

impl Round {
    pub(super) fn new(rules: &Rules, seed: u32) -> Self {
        let run = Run::new(rules, seed.into());
        Self {
            seed,
            hashes: vec![hash(run.game())],
            agreed: run.clone(),
            shown: run,
            checked: 0,
            used: Vec::new(),
            inputs: Default::default(),
            has_result: false,
        }
    }

    /// The run to show, and how many of its steps. An ending is held back until all agree on it.
    pub fn on_show(&self) -> (&Run, u32) {
        let is_held = self.shown.game().outcome().is_some() && !self.has_result;
        (&self.shown, self.shown.game().steps() - u32::from(is_held))
    }

    pub fn result(&self) -> Option<&Game> {
        self.has_result.then(|| self.shown.game())
    }

    pub(super) fn agreed_steps(&self) -> u32 {
        self.agreed.game().steps()
    }

    pub(super) fn has_ended(&self) -> bool {
        self.agreed.game().outcome().is_some()
    }

    pub(super) fn input(&self, seat: usize, step: u32) -> Option<Input> {
        *self.inputs[seat].get(step as usize)?
    }

    /// The steps up to the last input that is known of `seat`.
    pub(super) fn steps_told(&self, seat: usize) -> u32 {
        self.inputs[seat].len() as u32
    }

    pub(super) fn set_input(&mut self, seat: usize, step: u32, input: Input) {
        let inputs = &mut self.inputs[seat];
        if step < MOST_STEPS {
            inputs.resize(inputs.len().max(step as usize + 1), None);
            inputs[step as usize] = Some(input);
        }
    }

    pub(super) fn take_inputs(&mut self, seat: usize, Stretch { from, items }: &Stretch<Input>) {
        let steps = *from..(self.agreed_steps() + 2 * MOST_INPUTS_SENT);
        steps.zip(items).for_each(|(step, &input)| self.set_input(seat, step, input));
    }

    pub(super) fn progress(&self, seat: Option<usize>) -> Progress {
        let agreed = self.agreed_steps();
        let inputs = seat.map(|seat| {
            let end = self.steps_told(seat);
            let first = agreed.max(end.saturating_sub(MOST_INPUTS_SENT));
            let items = (first..end).map(|step| self.input(seat, step).unwrap_or(Input::Bot));
            Stretch { from: first, items: items.collect() }
        });
        Progress {
            seed: self.seed,
            agreed,
            hash: self.hashes[agreed as usize],
            inputs: inputs.unwrap_or_default(),
        }
    }

    /// Whether another device has come to another position by the same steps.
    pub(super) fn differs_from(&self, other: &Progress) -> bool {
        self.hashes.get(other.agreed as usize) != Some(&other.hash)
    }

    pub(super) fn steps_after(&self, from: u32) -> Stretch<u8> {
        let swerves = self.agreed.swerves().iter().skip(from as usize).take(MOST_STEPS_SENT);
        Stretch { from, items: swerves.map(|swerves| swerves.byte()).collect() }
    }

    pub(super) fn take_steps(&mut self, Stretch { from, items }: &Stretch<u8>) {
        for (step, swerves) in (*from..MOST_STEPS).zip(items.iter().copied().map_while(Swerves::from_byte)) {
            if step == self.agreed_steps() && !self.has_ended() {
                self.agree(swerves.turns(self.agreed.game()));
            }
        }
    }

    pub(super) fn rule_step(&mut self, inputs: Inputs) {
        self.agree(turns(self.agreed.game(), inputs));
    }

    /// A new referee may not have had the last one's latest steps.
    pub(super) fn forget_steps(&mut self) {
        self.agreed.rewind(0);
        self.hashes.truncate(1);
        self.checked = 0;
    }

    /// Takes back what has turned out wrong, and plays on to `steps`, with a `guess` for each input that has not come.
    pub(super) fn foresee(&mut self, steps: u32, guess: Inputs) {
        let agreed = self.agreed.swerves();
        let inputs_at = |step: usize| -> Inputs {
            std::array::from_fn(|seat| self.inputs[seat].get(step).copied().flatten().unwrap_or(guess[seat]))
        };
        let is_wrong = |&step: &usize| match agreed.get(step) {
            Some(&swerves) => swerves != self.shown.swerves()[step],
            None => self.used[step] != inputs_at(step),
        };
        if let Some(wrong) = (self.checked..self.used.len()).find(is_wrong) {
            self.shown.rewind(wrong as u32);
            self.used.truncate(wrong);
        }
        while self.used.len() < agreed.len().max(steps as usize) && self.shown.game().outcome().is_none() {
            let (game, inputs) = (self.shown.game(), inputs_at(self.used.len()));
            let ruled = agreed.get(self.used.len()).map(|swerves| swerves.turns(game));
            self.shown.step(ruled.unwrap_or_else(|| turns(game, inputs)));
            self.used.push(inputs);
        }
        self.checked = agreed.len();
    }

    fn agree(&mut self, turns: Turns) {
        self.agreed.step(turns);
        self.hashes.push(hash(self.agreed.game()));
    }
}

fn turns(game: &Game, inputs: Inputs) -> Turns {
    std::array::from_fn(|seat| match inputs[seat] {
        Input::Straight => None,
        Input::Turn(way) => Some(way),
        Input::Bot => rival_turn(game, seat, game.setup().strength),
    })
}

fn hash(game: &Game) -> u32 {
    let mut bytes = Vec::new();
    game.write_position(&mut bytes);
    crc32(&bytes)
}
