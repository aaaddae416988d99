//! What the coder expects of a run. Frozen with the link's version.

use super::coder::{Coder, Odds};
use crate::grid::Swerve;

/// Expects a map's bytes to come in runs, and learns the rest as it goes.
pub(super) struct TextModel {
    previous: u8,
    /// For each kind of previous byte, a binary tree over the bits of the next.
    odds: Vec<Odds>,
}

impl TextModel {
    pub fn new() -> Self {
        Self { previous: 0, odds: vec![Odds::EVEN; 3 * 256] }
    }

    pub fn code(&mut self, coder: &mut dyn Coder, byte: u8) -> u8 {
        let kind = b".#".iter().position(|&ground| ground == self.previous).unwrap_or(2);
        let mut node = 1;
        for place in (0..8).rev() {
            node =
                node * 2 + usize::from(coder.code(byte >> place & 1 == 1, &mut self.odds[kind * 256 + node]));
        }
        self.previous = node as u8;
        self.previous
    }
}

/// Expects a snake to repeat its habits: zigzags, U-turns, and lanes as long as the last ones.
#[derive(Clone)]
pub(super) struct TurnModel {
    /// Steps since the last turn.
    leg: usize,
    /// The lengths of the legs before it, latest first.
    legs: [usize; 4],
    /// One bit for each recent turn, set for a right one; the latest is lowest.
    sides: usize,
    turn_odds: Vec<Odds>,
    side_odds: Vec<Odds>,
}

impl TurnModel {
    pub fn new() -> Self {
        let odds = |contexts| vec![Odds::EVEN; contexts];
        Self {
            leg: 0,
            legs: [0; 4],
            sides: 0,
            turn_odds: odds(3 * 2 * 3 * 2 * 2),
            side_odds: odds(2 * 2 * 8),
        }
    }

    pub fn code(&mut self, coder: &mut dyn Coder, swerve: Swerve) -> Swerve {
        let [last, lane, earlier, lap] = self.legs;
        let turn_context = context(&[
            (self.leg.min(2), 3),
            (last.min(1), 2),
            ((self.leg.cmp(&lane) as i8 + 1) as usize, 3),
            (usize::from(self.leg == lap), 2),
            ((self.sides ^ self.sides >> 1) & 1, 2),
        ]);
        if !coder.code(swerve != Swerve::Straight, &mut self.turn_odds[turn_context]) {
            self.leg += 1;
            return Swerve::Straight;
        }
        let side_context = context(&[(self.leg.min(1), 2), (last.min(1), 2), (self.sides % 8, 8)]);
        let is_right = coder.code(swerve == Swerve::Right, &mut self.side_odds[side_context]);
        self.legs = [std::mem::take(&mut self.leg), last, lane, earlier];
        self.sides = self.sides % 8 * 2 + usize::from(is_right);
        if is_right { Swerve::Right } else { Swerve::Left }
    }
}

/// One index from several facts, each given with the number of values that it has.
fn context(facts: &[(usize, usize)]) -> usize {
    facts.iter().fold(0, |index, (value, values)| index * values + value)
}
