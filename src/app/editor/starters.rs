//! Levels to start from, for a maker who would rather change something than face an empty sheet.

use crate::{
    app::page::Window,
    grid::Size,
    rules::{Rules, Setup},
    words::{self as w, Text},
};

/// Its cells are wide enough for a finger.
const UPRIGHT_SHEET: Size = Size { width: 11, height: 15 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Starter {
    pub name: Text,
    file: &'static str,
}

impl Starter {
    pub const ALL: [Self; 4] = [
        Self { name: w::FOUR_ROOMS, file: include_str!("../../../assets/starters/four-rooms.txt") },
        Self { name: w::LOCKED_DOOR, file: include_str!("../../../assets/starters/locked-door.txt") },
        Self { name: w::HEAVY_LIFTING, file: include_str!("../../../assets/starters/heavy-lifting.txt") },
        Self { name: w::HIGH_SHELF, file: include_str!("../../../assets/starters/high-shelf.txt") },
    ];

    pub fn rules(self) -> Rules {
        self.file.parse().expect("every starter is tested")
    }
}

pub(super) fn blank_sheet(window: Window) -> Setup {
    if window.is_upright_phone() {
        Setup { size: UPRIGHT_SHEET, ..Setup::default() }
    } else {
        Setup::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Solution, solve};

    #[test]
    fn every_starter_plays_and_every_puzzle_among_them_can_be_won() {
        for rules in Starter::ALL.map(Starter::rules).into_iter().filter(|rules| rules.setup().bump) {
            assert!(matches!(solve(&Game::new(&rules, 1)), Solution::Solved(_)), "{rules}");
        }
    }
}
