use super::{Key, Mark, Piece};
use crate::grid::Cell;
use std::fmt;

/// Why a description can't be played, and where.
///
/// Its `Display` is a terse English phrase whose wording may change. The page has its own translated sentences.
///
/// ```
/// let error = "tick: 100\ncolour: red".parse::<snake::Rules>().unwrap_err();
/// assert_eq!(error.to_string(), r#"line 2: there is no key "colour""#);
/// ```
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
    Empty,
    NotASetting(String),
    UnknownKey(String),
    RepeatedKey(Key),
    BadValue(Key, String),
    LongName,
    LongAbout,
    UnknownMark(char),
    /// A `row` of the map has `found` cells, where most have as many as the `other`. Rows count from 1.
    RaggedMap {
        row: usize,
        found: usize,
        other: usize,
        expected: usize,
    },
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
    BumpWithClock,
    MazeWithMap,
    TooSmallForMaze,
    ExitWithoutGoal,
    GoalWithoutExit,
    GateWithoutPlate,
    TooManyPatrols,
    GravityWithClock,
    KeyWithGravity(Key),
    MarkWithGravity(char),
    SnakeInTheAir,
    BoxInTheAir,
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
        match &self.fault {
            Fault::TooLarge => write!(f, "the description is too large"),
            Fault::NotText => write!(f, "this is not text"),
            Fault::Empty => write!(f, "the file is empty"),
            Fault::NotASetting(line) => write!(f, "{line:?} is neither a setting nor a row of the map"),
            Fault::UnknownKey(name) => write!(f, "there is no key {name:?}"),
            Fault::RepeatedKey(key) => write!(f, "{} is set twice", key.name()),
            Fault::BadValue(key, value) => write!(f, "{} takes {}, not {value:?}", key.name(), key.allowed()),
            Fault::LongName => write!(f, "the name is too long"),
            Fault::LongAbout => write!(f, "about is too long"),
            Fault::UnknownMark(' ') => write!(f, "a map can't have spaces: use '.' for open ground"),
            Fault::UnknownMark(mark) => write!(f, "{mark:?} is not one of a map's {}", Mark::GLYPHS),
            Fault::RaggedMap { row, found, other, expected } => {
                write!(f, "row {row} has {found} cells, but row {other} has {expected}")
            }
            Fault::MapSize => write!(f, "the map is too small or too large"),
            Fault::UnpairedPortal(pair) => write!(f, "portal {pair} needs exactly two ends"),
            Fault::RepeatedHead(head) => write!(f, "head {head} is there twice"),
            Fault::HeadWithoutBody(head) => write!(f, "head {head} has no body"),
            Fault::ForkedBody => write!(f, "a body forks"),
            Fault::StrayBody => write!(f, "a body leads to no head"),
            Fault::OffBoard(cell) => write!(f, "{cell} is off the board"),
            Fault::StartBlocked => write!(f, "the snake does not fit at its start"),
            Fault::NoRoomForSnakes => write!(f, "there is no room for the snakes"),
            Fault::NoRoomForPortals => write!(f, "there is no room for the portals"),
            Fault::TooManySnakes => write!(f, "there are too many snakes"),
            Fault::StepsForTwo => write!(f, "tick: step can't go with two players"),
            Fault::BumpWithClock => write!(f, "bump needs tick: step"),
            Fault::MazeWithMap => write!(f, "a maze can't go with a map"),
            Fault::TooSmallForMaze => write!(f, "the board is too small for a maze"),
            Fault::ExitWithoutGoal => write!(f, "an exit needs goal: exit"),
            Fault::GoalWithoutExit => write!(f, "goal: exit needs a map with an exit, @"),
            Fault::GateWithoutPlate => write!(f, "a gate needs a plate, O or Q"),
            Fault::TooManyPatrols => write!(f, "a map can have {} patrols at most", Piece::MOST_PATROLS),
            Fault::GravityWithClock => write!(f, "gravity needs tick: step"),
            Fault::KeyWithGravity(key @ (Key::Players | Key::Rivals)) => {
                write!(f, "gravity is for one snake, so it can't go with {}", key.name())
            }
            Fault::KeyWithGravity(key) => write!(f, "gravity can't go with {}", key.name()),
            Fault::MarkWithGravity(mark) => write!(f, "a map with gravity can't have {mark:?}"),
            Fault::SnakeInTheAir => write!(f, "the map is not at rest: nothing holds the snake"),
            Fault::BoxInTheAir => write!(f, "the map is not at rest: nothing holds a box"),
        }
    }
}

impl std::error::Error for RulesError {}
