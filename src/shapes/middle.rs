//! The middle of a long snake lies still, so it is cut into pieces that are each traced once.

use super::{point::WHOLE, trail::Trail};
use crate::game::Snake;
use std::{ops::Range, sync::Arc};

/// Cells are numbered as the head enters them, and piece `n` is the `n`-th run of so many.
pub(super) const PIECE_CELLS: u32 = 16;
/// The tail narrows over this distance at most.
pub(super) const LONGEST_TAPER: u32 = 240;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Middle {
    /// After a flip, a fall or a correction, no piece is where it was.
    upheavals: u32,
    numbers: Range<u32>,
    paths: Arc<[Arc<str>]>,
}

impl Middle {
    /// Takes over the pieces that the `last` middle of the same snake has too.
    pub fn of(snake: &Snake, corrections: u32, last: Option<&Self>) -> Self {
        let (upheavals, numbers) = (snake.upheavals() + (corrections << 16), pieces(snake));
        let last = last.filter(|last| last.upheavals == upheavals);
        if let Some(last) = last.filter(|last| last.numbers == numbers) {
            return last.clone();
        }
        let known = |number: u32| last?.paths.get(number.checked_sub(last?.numbers.start)? as usize).cloned();
        let paths =
            numbers.clone().map(|number| known(number).unwrap_or_else(|| trace(snake, number))).collect();
        Self { upheavals, numbers, paths }
    }

    /// Each piece's path, under a key that it keeps for as long as it is there.
    pub fn pieces(&self) -> Vec<((u32, u32), Arc<str>)> {
        self.numbers.clone().map(|number| (self.upheavals, number)).zip(self.paths.iter().cloned()).collect()
    }
}

/// The pieces that lie clear of the gliding head and the narrowing tail.
pub(super) fn pieces(snake: &Snake) -> Range<u32> {
    let tail = snake.moves() + 1 - snake.length() as u32;
    let past_taper = tail + LONGEST_TAPER.div_ceil(WHOLE);
    let neck = snake.moves() - 1;
    past_taper.div_ceil(PIECE_CELLS)..neck / PIECE_CELLS
}

fn trace(snake: &Snake, piece: u32) -> Arc<str> {
    let [from, to] = [piece + 1, piece].map(|piece| (snake.moves() - piece * PIECE_CELLS) * WHOLE);
    let mut path = String::new();
    Trail(|behind| snake.segment(behind)).trace(&mut path, from, to);
    path.into()
}
