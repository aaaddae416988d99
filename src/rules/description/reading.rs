use crate::rules::{Key, Place, Rules, RulesError, Setup};

/// A description that has been read but not validated, and the lines its parts came from.
#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub setup: Setup,
    pub(super) key_lines: Vec<(Key, usize)>,
    pub(super) row_lines: Vec<usize>,
    /// Whether the first line is a name without `name:`.
    pub(super) has_bare_name: bool,
}

impl Reading {
    /// The rules, or the first line that keeps them from being played.
    pub fn check(&self) -> Result<Rules, RulesError> {
        self.rules_or_faults().map_err(|faults| first_by_line(faults).expect("a refusal has a fault"))
    }

    pub fn validate(self) -> Result<Rules, RulesError> {
        self.check()
    }

    /// Whether there is no map, and no setting but a bare first line. Any one line of prose reads so.
    pub fn is_only_a_name(&self) -> bool {
        self.row_lines.is_empty() && self.key_lines.len() == usize::from(self.has_bare_name)
    }

    pub(super) fn rules_or_faults(&self) -> Result<Rules, Vec<RulesError>> {
        let with_line = |error: RulesError| RulesError { line: self.line_of(error.place), ..error };
        Rules::or_faults(self.setup.clone()).map_err(|faults| faults.into_iter().map(with_line).collect())
    }

    fn line_of(&self, place: Place) -> Option<usize> {
        let key_line = |key| self.key_lines.iter().find(|&&(set, _)| set == key).map(|&(_, line)| line);
        match place {
            Place::Whole => None,
            // Snakes of the usual length can lack room too, and then something else took it.
            Place::Key(Key::Length) => {
                let keys = [Key::Length, Key::Rivals, Key::Players, Key::Maze];
                let ground = self.row_lines.first().copied().or(key_line(Key::Board));
                keys.into_iter().find_map(key_line).or(ground)
            }
            Place::Key(key) => key_line(key),
            Place::Cell(cell) => self.row_lines.get(usize::from(cell.y)).copied(),
        }
    }
}

/// A fault without a line comes last.
pub(super) fn first_by_line(faults: Vec<RulesError>) -> Option<RulesError> {
    faults.into_iter().min_by_key(|error| error.line.unwrap_or(usize::MAX))
}
