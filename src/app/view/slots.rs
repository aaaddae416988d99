//! A list of cells in which none moves when others come and go.

use crate::grid::{Cell, CellSet};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Slots(Vec<Option<Cell>>);

impl Slots {
    /// Up to this many of a kind are each drawn on their own. More are drawn as one sheet.
    pub const MOST: usize = 40;

    /// New cells take the slots of those that have gone. Too many cells get none.
    pub fn holding(mut self, cells: &CellSet) -> Self {
        if cells.len() > Self::MOST {
            return Self::default();
        }
        for slot in &mut self.0 {
            *slot = slot.filter(|&cell| cells.size().contains(cell) && cells.contains(cell));
        }
        for cell in cells.iter().map(Some) {
            if !self.0.contains(&cell) {
                match self.0.iter_mut().find(|slot| slot.is_none()) {
                    Some(free) => *free = cell,
                    None => self.0.push(cell),
                }
            }
        }
        self
    }

    pub fn numbered(&self) -> Vec<(usize, Option<Cell>)> {
        self.0.iter().copied().enumerate().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn after(changes: &[&[u8]]) -> Vec<Option<u8>> {
        let row = |columns: &[u8]| {
            CellSet::matching(Size { width: 60, height: 5 }, |cell| cell.y == 0 && columns.contains(&cell.x))
        };
        let slots = changes.iter().fold(Slots::default(), |slots, columns| slots.holding(&row(columns)));
        slots.0.iter().map(|slot| slot.map(|cell| cell.x)).collect()
    }

    #[test]
    fn a_cell_keeps_its_slot_while_others_come_and_go() {
        assert_eq!(after(&[&[1, 2, 3], &[2, 3, 9]]), [Some(9), Some(2), Some(3)]);
        assert_eq!(after(&[&[1, 2, 3], &[3]]), [None, None, Some(3)]);
        assert_eq!(after(&[&[5], &[0, 5]]), [Some(5), Some(0)]);
    }

    #[test]
    fn too_many_cells_get_no_slots() {
        let columns = Vec::from_iter(0..=Slots::MOST as u8);
        assert_eq!(after(&[&columns[1..]]).len(), Slots::MOST);
        assert_eq!(after(&[&columns[1..], &columns]), []);
    }
}
