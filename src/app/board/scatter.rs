//! Things of one kind that are spread over the board: foods, keys, boxes.

use crate::grid::{Cell, CellSet};

/// Up to this many of a kind are each an element of their own.
const MOST_LISTED: usize = 40;

/// One of its two parts is always empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scatter {
    /// A cell that stays keeps its place in the list. An element that `<For>` moved would play its entrance again.
    pub listed: Vec<Cell>,
    /// Cells that are too many to list, and are drawn as one element.
    pub crowd: Option<CellSet>,
}

impl Scatter {
    /// Each new cell takes the place of one that has gone from the `last` list.
    pub fn of(cells: CellSet, last: &[Cell]) -> Self {
        if cells.len() > MOST_LISTED {
            return Self { listed: Vec::new(), crowd: Some(cells) };
        }
        let mut new = cells.iter().filter(|cell| !last.contains(cell));
        let or_new = |&cell: &Cell| if cells.contains(cell) { Some(cell) } else { new.next() };
        let mut listed: Vec<Cell> =
            last.iter().filter(|&&cell| cells.size().contains(cell)).filter_map(or_new).collect();
        listed.extend(new);
        Self { listed, crowd: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn row(columns: &[u8]) -> CellSet {
        CellSet::matching(Size { width: 60, height: 5 }, |cell| cell.y == 0 && columns.contains(&cell.x))
    }

    fn after(changes: &[&[u8]]) -> Vec<u8> {
        let list = changes.iter().fold(Vec::new(), |list, columns| Scatter::of(row(columns), &list).listed);
        list.iter().map(|cell| cell.x).collect()
    }

    #[test]
    fn a_cell_keeps_its_place_while_others_come_and_go() {
        assert_eq!(after(&[&[1, 2, 3], &[2, 3, 9]]), [9, 2, 3]);
        assert_eq!(after(&[&[1, 2, 3], &[0, 3]]), [0, 3]);
        assert_eq!(after(&[&[5], &[0, 5]]), [5, 0]);
    }

    #[test]
    fn too_many_cells_are_a_crowd() {
        let columns = Vec::from_iter(0..=MOST_LISTED as u8);
        assert_eq!(after(&[&columns[1..]]).len(), MOST_LISTED);
        assert_eq!(
            Scatter::of(row(&columns), &[]),
            Scatter { listed: Vec::new(), crowd: Some(row(&columns)) }
        );
    }
}
