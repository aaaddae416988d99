use super::{Fault, Goal, Key, Map, Mark, Maze, Piece, Place, Preset, RulesError, Strength};
use crate::grid::{Cell, Size};

/// The most snakes that a game can have. It sizes [`Turns`](crate::Turns), so it never changes.
pub const MAX_SNAKES: usize = 4;
/// Frozen: how long a brawl lasts, unless its goal is a time.
const BRAWL_MS: u64 = 90_000;

/// The value of every key. It can be edited freely; [`Rules`](super::Rules) is its validated form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub mode: Preset,
    pub name: String,
    pub size: Size,
    /// The window decides the size. Where there is none, `size` stands.
    pub fit: bool,
    pub seed: Option<u64>,
    /// Milliseconds; `None` is `tick: step`.
    pub tick: Option<u16>,
    pub speedup: u16,
    pub length: u16,
    pub start: Option<Cell>,
    pub start_is_presets: bool,
    pub grow: u16,
    /// `None` is `foods: all`.
    pub foods: Option<u16>,
    pub feed: Vec<Cell>,
    pub margin: bool,
    pub reach: bool,
    pub wrap: bool,
    pub pass: bool,
    pub solid_tail: bool,
    pub grace: bool,
    pub goal: Goal,
    pub maze: Maze,
    pub portals: u16,
    pub bricks: bool,
    pub bonus: bool,
    pub poison: bool,
    pub flip: bool,
    pub flee: bool,
    pub dark: bool,
    pub players: u16,
    pub rivals: u16,
    pub strength: Strength,
    pub pilot: bool,
    pub locks: bool,
    pub boxes: bool,
    pub arrows: bool,
    pub patrols: bool,
    pub brawl: bool,
    /// How many rounds take a match. `None` is a match without an end.
    pub rounds: Option<u16>,
    pub shy: bool,
    pub courses: bool,
    /// A level's one line.
    pub about: String,
    pub bump: bool,
    /// The fewest moves that win.
    pub par: Option<u16>,
    /// The targets for two and three stars, in either order.
    pub stars: Option<[u32; 2]>,
    pub gravity: bool,
    pub map: Option<Map>,
}

impl Default for Setup {
    /// Frozen: runs and records hold their differences from this. To tune `classic`, change its
    /// preset instead.
    fn default() -> Self {
        Self {
            mode: Preset::Classic,
            name: String::new(),
            size: Size { width: 17, height: 15 },
            fit: false,
            seed: None,
            tick: Some(135),
            speedup: 0,
            length: 3,
            start: None,
            start_is_presets: false,
            grow: 1,
            foods: Some(1),
            feed: Vec::new(),
            margin: false,
            reach: false,
            wrap: false,
            pass: false,
            solid_tail: false,
            grace: true,
            goal: Goal::Fill,
            maze: Maze::None,
            portals: 0,
            bricks: false,
            bonus: false,
            poison: false,
            flip: false,
            flee: false,
            dark: false,
            players: 1,
            rivals: 0,
            strength: Strength::Medium,
            pilot: false,
            locks: false,
            boxes: false,
            arrows: false,
            patrols: false,
            brawl: false,
            rounds: None,
            shy: false,
            courses: false,
            about: String::new(),
            bump: false,
            par: None,
            stars: None,
            gravity: false,
            map: None,
        }
    }
}

impl Preset {
    /// The setup that a description with this `mode` starts from.
    pub fn setup(self) -> Setup {
        let classic = Setup { mode: self, ..Setup::default() };
        let size = |width, height| Size { width, height };
        // All but `classic` have a pace and a start of their own, and no grace.
        let base = |tick, (x, y)| Setup {
            tick: Some(tick),
            start: Some(Cell::new(x, y)),
            start_is_presets: true,
            grace: false,
            ..classic.clone()
        };
        match self {
            Self::Classic => classic,
            Self::Dots => Setup { size: size(50, 50), length: 2, margin: true, ..base(200, (1, 0)) },
            Self::Super => Setup { size: size(15, 25), margin: true, ..base(500, (2, 0)) },
            Self::Rush => Setup { size: size(20, 30), speedup: 10, solid_tail: true, ..base(300, (2, 10)) },
            Self::Roam => {
                Setup { fit: true, length: 2, wrap: true, pass: true, reach: true, ..base(100, (1, 0)) }
            }
            Self::Arcade => Setup { size: size(30, 30), ..base(100, (2, 0)) },
        }
    }
}

impl Setup {
    pub fn snake_count(&self) -> usize {
        usize::from(self.players + self.rivals)
    }

    /// The piece that the map has on `cell`.
    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.map.as_ref()?.get(cell).piece()
    }

    /// The map's pieces, in reading order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> + '_ {
        self.map.iter().flat_map(Map::pieces)
    }

    /// Whether a twist brings pieces of its own.
    pub fn adds_pieces(&self) -> bool {
        self.locks || self.boxes || self.arrows || self.patrols
    }

    /// `brawl` does nothing for a lone snake.
    pub fn is_brawl(&self) -> bool {
        self.brawl && self.snake_count() > 1
    }

    /// Whether a game is a round of a match, which has a tally and sets no record.
    pub fn is_match(&self) -> bool {
        // A brawl against bots that gives stars is a level.
        let is_open_brawl = self.brawl && self.star_targets().is_none();
        self.players > 1 || self.rivals > 0 && (is_open_brawl || self.rounds.is_some())
    }

    /// The game time at which the highest score wins.
    pub fn time_limit_ms(&self) -> Option<u64> {
        match self.goal {
            Goal::Seconds(seconds) => Some(u64::from(seconds) * 1000),
            _ => self.is_brawl().then_some(BRAWL_MS),
        }
    }

    /// Lets the map overrule the keys that it decides.
    pub(super) fn follow_map(&mut self) {
        let Some(map) = &self.map else { return };
        (self.size, self.fit) = (map.size(), false);
        let has_head = |snake: &u16| map.find(Mark::Head(*snake as u8)).next().is_some();
        if has_head(&0) {
            self.start = None;
        }
        if let Some(last) = (0..MAX_SNAKES as u16).rfind(has_head) {
            self.rivals = self.rivals.max((last + 1).saturating_sub(self.players));
        }
    }

    /// The keys that can't go together.
    pub(super) fn conflicts(&self) -> Vec<RulesError> {
        let mut conflicts = Vec::new();
        let mut refuse = |key, fault: Fault| conflicts.push(fault.at(Place::Key(key)));
        if self.snake_count() > MAX_SNAKES {
            refuse(Key::Rivals, Fault::TooManySnakes);
        }
        if self.tick.is_none() && self.players > 1 {
            refuse(Key::Players, Fault::StepsForTwo);
        }
        if self.bump && self.tick.is_some() {
            refuse(Key::Bump, Fault::BumpWithClock);
        }
        if self.map.is_some() && self.maze != Maze::None {
            refuse(Key::Maze, Fault::MazeWithMap);
        }
        if self.maze != Maze::None && self.size.width.min(self.size.height) < Maze::MIN_SIDE {
            refuse(Key::Maze, Fault::TooSmallForMaze);
        }
        if let Some(&cell) = self.feed.iter().find(|&&cell| !self.size.contains(cell)) {
            refuse(Key::Feed, Fault::OffBoard(cell));
        }
        conflicts.extend(self.piece_faults().into_iter().flatten());
        conflicts
    }

    /// The pieces that can't work.
    fn piece_faults(&self) -> [Option<RulesError>; 3] {
        let first =
            |wanted| self.pieces().find(|&(_, piece)| piece == wanted).map(|(cell, _)| Place::Cell(cell));
        let exit = match (first(Piece::Exit), self.goal == Goal::Exit) {
            (Some(exit), false) => Some(Fault::ExitWithoutGoal.at(exit)),
            (None, true) => Some(Fault::GoalWithoutExit.at(Place::Key(Key::Goal))),
            _ => None,
        };
        let gate = first(Piece::Gate).filter(|_| !self.pieces().any(|(_, piece)| piece.has_plate()));
        let patrol =
            self.pieces().filter(|(_, piece)| piece.patrol_heading().is_some()).nth(Piece::MOST_PATROLS);
        [
            exit,
            gate.map(|gate| Fault::GateWithoutPlate.at(gate)),
            patrol.map(|(cell, _)| Fault::TooManyPatrols.at(Place::Cell(cell))),
        ]
    }
}
