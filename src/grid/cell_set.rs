use super::{Cell, Size};

/// A set of cells, one bit each. Changing it never allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet {
    size: Size,
    words: Vec<u64>,
    len: usize,
}

impl CellSet {
    pub fn new(size: Size) -> Self {
        Self { size, words: vec![0; size.area().div_ceil(64)], len: 0 }
    }

    pub fn matching(size: Size, belongs: impl Fn(Cell) -> bool) -> Self {
        let mut set = Self::new(size);
        for cell in size.cells() {
            set.set(cell, belongs(cell));
        }
        set
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    /// Adds or removes `cell`, and says whether that changed the set.
    pub fn set(&mut self, cell: Cell, present: bool) -> bool {
        let changes = self.contains(cell) != present;
        if changes {
            let index = self.size.index(cell);
            self.words[index / 64] ^= 1 << (index % 64);
            self.len = if present { self.len + 1 } else { self.len - 1 };
        }
        changes
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        std::iter::successors(self.first_from(0), |&cell| self.after(cell))
    }

    /// The next member after `cell` in reading order.
    pub fn after(&self, cell: Cell) -> Option<Cell> {
        self.first_from(self.size.index(cell) + 1)
    }

    /// The member at position `n` in reading order.
    pub fn nth(&self, mut n: usize) -> Option<Cell> {
        for (word_index, &word) in self.words.iter().enumerate() {
            let members = word.count_ones() as usize;
            if n < members {
                let rest = (0..n).fold(word, |bits, _| bits & (bits - 1));
                return Some(self.lowest(word_index, rest));
            }
            n -= members;
        }
        None
    }

    fn first_from(&self, index: usize) -> Option<Cell> {
        let mut word_index = index / 64;
        let mut bits = self.words.get(word_index)? & (u64::MAX << (index % 64));
        while bits == 0 {
            word_index += 1;
            bits = *self.words.get(word_index)?;
        }
        Some(self.lowest(word_index, bits))
    }

    fn lowest(&self, word_index: usize, bits: u64) -> Cell {
        self.size.cell(word_index * 64 + bits.trailing_zeros() as usize)
    }
}
