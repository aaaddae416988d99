use std::fmt;

use super::Key;
use crate::grid::Cell;

/// Why a description can't be played, and where.
///
/// Its `Display` is terse and meant for programmers; the page has its own translated sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RulesError {
    pub(crate) fault: Fault,
    pub(crate) place: Place,
    pub(crate) line: Option<usize>,
}

impl RulesError {
    /// The line of the description that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

/// The part of a setup that a fault belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    Whole,
    Key(Key),
    Cell(Cell),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    TooLarge,
    NotText,
    NotASetting(String),
    UnknownKey(String),
    RepeatedKey(Key),
    BadValue(Key, String),
    LongName,
    UnknownMark(char),
    RaggedMap { found: usize, expected: usize },
    MapSize,
    UnpairedPortal(u8),
    RepeatedHead(char),
    HeadWithoutBody(char),
    ForkedBody,
    StrayBody,
    OffBoard(Cell),
    StartBlocked,
    NoRoomForSnakes,
    NoRoomForPortals,
    TooManySnakes,
    StepsForTwo,
    MazeWithMap,
    TooSmallForMaze,
}

impl Fault {
    pub fn at(self, place: Place) -> RulesError {
        RulesError { fault: self, place, line: None }
    }

    pub fn on_line(self, line: usize) -> RulesError {
        RulesError { fault: self, place: Place::Whole, line: Some(line) }
    }
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        write!(f, "{:?}", self.fault)
    }
}

impl std::error::Error for RulesError {}
