use super::Piece;
use crate::grid::{Cell, Direction, Size};
use std::fmt::{self, Write};

/// What a map holds in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Open,
    Wall,
    Food,
    Poison,
    /// One end of pair 1 to 9.
    Portal(u8),
    /// The head of snake 0 to 3.
    Head(u8),
    /// A body cell, pointing at the next one towards its head.
    Body(Direction),
    Piece(Piece),
}

impl Mark {
    pub const PORTAL_PAIRS: std::ops::RangeInclusive<u8> = 1..=9;
    /// The symbols that a map is read in.
    pub const GLYPHS: &str = ". # * ! 1-9 A-D > < ^ v K L $ O Q G N E S W % H U @";

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol.to_ascii_lowercase() {
            '.' => Self::Open,
            '#' => Self::Wall,
            '*' => Self::Food,
            '!' => Self::Poison,
            pair @ '1'..='9' => Self::Portal(pair as u8 - b'0'),
            snake @ 'a'..='d' => Self::Head(snake as u8 - b'a'),
            '^' => Self::Body(Direction::Up),
            '>' => Self::Body(Direction::Right),
            'v' => Self::Body(Direction::Down),
            '<' => Self::Body(Direction::Left),
            _ => Self::Piece(Piece::from_symbol(symbol)?),
        })
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Wall => '#',
            Self::Food => '*',
            Self::Poison => '!',
            Self::Portal(pair) => char::from(b'0' + pair),
            Self::Head(snake) => char::from(b'A' + snake),
            Self::Body(towards) => ['^', '>', 'v', '<'][towards as usize],
            Self::Piece(piece) => piece.symbol(),
        }
    }

    pub fn piece(self) -> Option<Piece> {
        if let Self::Piece(piece) = self { Some(piece) } else { None }
    }
}

/// A rectangle of marks. It need not make sense yet: the editor paints on one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    size: Size,
    marks: Vec<Mark>,
}

impl Map {
    pub fn new(size: Size) -> Self {
        Self { size, marks: vec![Mark::Open; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Mark {
        self.marks[self.size.index(cell)]
    }

    pub fn set(&mut self, cell: Cell, mark: Mark) {
        self.marks[self.size.index(cell)] = mark;
    }

    pub fn fill(&mut self, cells: impl IntoIterator<Item = Cell>, mark: Mark) {
        cells.into_iter().for_each(|cell| self.set(cell, mark));
    }

    /// The cells that hold `mark`, in reading order.
    pub fn find(&self, mark: Mark) -> impl Iterator<Item = Cell> + '_ {
        let places = self.marks.iter().enumerate().filter(move |&(_, &held)| held == mark);
        places.map(|(index, _)| self.size.cell(index))
    }

    /// The pieces, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.marks.iter().enumerate().filter_map(|(index, mark)| Some((self.size.cell(index), mark.piece()?)))
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.marks.chunks(self.size.width.into()) {
            row.iter().try_for_each(|mark| f.write_char(mark.symbol()))?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
