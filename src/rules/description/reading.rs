use crate::rules::{Key, Place, Rules, RulesError, Setup};

/// A description that has been read but not validated, and the lines its parts came from.
pub(crate) struct Reading {
    pub setup: Setup,
    pub(super) key_lines: Vec<(Key, usize)>,
    pub(super) row_lines: Vec<usize>,
}

impl Reading {
    pub fn validate(self) -> Result<Rules, RulesError> {
        Rules::new(self.setup).map_err(|error| {
            let line = match error.place {
                Place::Whole => None,
                Place::Key(key) => self.key_lines.iter().find(|set| set.0 == key).map(|set| set.1),
                Place::Cell(cell) => self.row_lines.get(usize::from(cell.y)).copied(),
            };
            RulesError { line, ..error }
        })
    }
}
