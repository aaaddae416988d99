//! From a description to its setup. An error names the first line at fault.

use super::{Reading, decode, parts::Parts, reading::first_by_line, rows::read_map};
use crate::{
    grid::Size,
    rules::{Fault, Key, Preset, Rules, RulesError, Setup},
};
use std::str::FromStr;

/// Reads a description, whose keys change the preset that its `mode` names.
pub(crate) fn read(text: &str) -> Result<Reading, RulesError> {
    assemble(Parts::of_text(text)?, Preset::setup)
}

/// Reads a description that comes as keys and values, with the rows of `map` joined by `/`.
pub(crate) fn read_pairs(pairs: &[(String, String)]) -> Result<Reading, RulesError> {
    assemble(Parts::of_pairs(pairs), Preset::setup)
}

/// Reads what [`print_resolved`](super::print_resolved) printed.
pub(crate) fn read_resolved(text: &str) -> Result<Reading, RulesError> {
    assemble(Parts::of_text(text)?, |_| Setup::default())
}

impl Rules {
    /// Reads a level file as it was saved: UTF-8, or UTF-16 with a byte-order mark.
    ///
    /// ```
    /// use snake::Rules;
    ///
    /// assert_eq!(Rules::from_bytes(b"\xef\xbb\xbfseed: 7\r\n")?.seed(), Some(7));
    /// # Ok::<(), snake::RulesError>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RulesError> {
        decode(bytes)?.parse()
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        read(text)?.validate()
    }
}

/// Applies the parts to the `base` for their mode.
fn assemble(parts: Parts, base: impl Fn(Preset) -> Setup) -> Result<Reading, RulesError> {
    let Parts { settings, rows, has_bare_name, mut faults } = parts;
    let apply_to = |mut setup: Setup| {
        for setting in &settings {
            setup.set(setting.key, setting.value).map_err(|fault| fault.on_line(setting.line))?;
        }
        Ok(setup)
    };
    let mode = apply_to(Setup::default())?.mode;
    let mut setup = apply_to(base(mode))?;

    let mut is_board_known = !faults.iter().any(|error| hides_the_board(&error.fault));
    match read_map(&rows) {
        Ok(map) => setup.map = map,
        Err(error) => {
            is_board_known = false;
            if !(error.fault == Fault::MapSize && lacks_only_unread_rows(rows.len(), &faults)) {
                faults.push(error);
            }
        }
    }
    let reading = Reading {
        setup,
        key_lines: settings.iter().map(|setting| (setting.key, setting.line)).collect(),
        row_lines: rows.iter().map(|row| row.number).collect(),
        has_bare_name,
    };
    if !faults.is_empty() {
        let unplayable = reading.rules_or_faults().err().into_iter().flatten();
        let holds = |error: &RulesError| match error.fault {
            // Any line that was lost may be the tick, the goal, or the row with the missing piece.
            Fault::BumpWithClock
            | Fault::GravityWithClock
            | Fault::SnakeInTheAir
            | Fault::BoxInTheAir
            | Fault::ExitWithoutGoal
            | Fault::GoalWithoutExit
            | Fault::GateWithoutPlate => false,
            _ => is_board_known || holds_on_any_board(&error.fault),
        };
        faults.extend(unplayable.filter(holds));
    }
    first_by_line(faults).map_or(Ok(reading), Err)
}

/// Whether lines that were not understood might be the rows that a map is short of.
fn lacks_only_unread_rows(rows: usize, faults: &[RulesError]) -> bool {
    let unread = faults.iter().filter(|error| matches!(error.fault, Fault::NotASetting(_))).count();
    (rows + 1..=rows + unread).contains(&Size::MIN_SIDE.into())
}

/// Whether a setting that was lost would have shaped the board or placed the snakes.
fn hides_the_board(fault: &Fault) -> bool {
    use Key::{Board, Edges, Length, Maze, Mode, Players, Rivals, Start};
    matches!(fault, Fault::BadValue(Mode | Board | Edges | Maze | Length | Start | Players | Rivals, _))
}

fn holds_on_any_board(fault: &Fault) -> bool {
    use Fault::{MazeWithMap, RepeatedHead, StepsForTwo, TooManySnakes, UnpairedPortal};
    matches!(fault, TooManySnakes | StepsForTwo | MazeWithMap | UnpairedPortal(_) | RepeatedHead(_))
}
