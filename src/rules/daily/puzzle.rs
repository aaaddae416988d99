//! One puzzle a day. They are made ahead, and are the lines of `assets/puzzles.txt`.

use super::Day;
use crate::{
    grid::Direction,
    rules::{Goal, Map, Mark, Piece, Rules, Setup, description},
};

/// Frozen, line by line. They fill whole fortnights, so each comes round on its own weekday, and gravity and the
/// flat pieces go on taking turns.
const LINES: &str = include_str!("../../../assets/puzzles.txt");

/// The puzzle of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DailyPuzzle(Day);

impl DailyPuzzle {
    /// 2026-12-01.
    pub const FIRST: Self = Self(Day(20_788));

    pub fn on(day: Day) -> Option<Self> {
        (day >= Self::FIRST.0).then_some(Self(day))
    }

    pub fn numbered(number: u32) -> Option<Self> {
        Some(Self(Self::FIRST.0.after(number.checked_sub(1)?)))
    }

    /// Its rules and seed give it away, whichever link it came by.
    pub fn of(rules: &Rules) -> Option<Self> {
        let puzzle = Self::numbered(rules.seed()?.try_into().ok()?).filter(|_| rules.setup().bump)?;
        (puzzle.rules() == *rules).then_some(puzzle)
    }

    /// The one whose table in the records has this name and kind.
    pub fn of_kind(name: &str, kind: &str) -> Option<Self> {
        Self::numbered(name.rsplit(' ').next()?.parse().ok()?).filter(|puzzle| puzzle.rules().kind() == kind)
    }

    pub fn day(self) -> Day {
        self.0
    }

    pub fn number(self) -> u32 {
        self.0.0 - Self::FIRST.0.0 + 1
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        self.0.date().weekday().number_days_from_monday().into()
    }

    pub fn has_gravity(self) -> bool {
        self.number() % 2 == 1
    }

    /// Once the lines have run out they come round again, mirrored every other time.
    pub fn rules(self) -> Rules {
        let (index, count) = (self.number() as usize - 1, LINES.lines().count());
        let mut setup = LINES.lines().nth(index % count).and_then(read_line).expect("every puzzle is tested");
        if (index / count) % 2 == 1 {
            setup.map = setup.map.as_ref().map(mirrored);
        }
        let (name, seed) = (format!("Daily puzzle {}", self.number()), Some(self.number().into()));
        Rules::new(Setup { name, seed, ..setup }).expect("every puzzle is tested")
    }
}

/// The puzzle of a date such as `2027-01-31`. The first is that of 2026-12-01.
///
/// ```
/// let rules = snake::daily_puzzle("2027-01-31").unwrap();
/// assert!(rules.to_string().starts_with("name: Daily puzzle 62\n"));
/// assert_eq!(snake::daily_puzzle("2026-11-30"), None);
/// ```
pub fn daily_puzzle(date: &str) -> Option<Rules> {
    Some(DailyPuzzle::on(Day::parse(date)?)?.rules())
}

impl Setup {
    /// A level with no clock, and an exit to reach.
    pub fn puzzle(map: Map) -> Self {
        Self { goal: Goal::Exit, tick: None, bump: true, map: Some(map), ..Self::default() }
    }
}

/// `map=>A.*/..../##.#/@... par=12 gravity=on`.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn puzzle_line(puzzle: &Setup) -> String {
    use crate::rules::Key;

    let rows = puzzle.map.iter().map(|map| format!("map={}", map.to_string().trim_end().replace('\n', "/")));
    let is_set = |&key: &Key| puzzle.get(key) != Setup::default().get(key);
    let keys = [Key::Par, Key::Grow, Key::Gravity].into_iter().filter(is_set);
    rows.chain(keys.map(|key| format!("{}={}", key.name(), puzzle.get(key)))).collect::<Vec<_>>().join(" ")
}

fn read_line(line: &str) -> Option<Setup> {
    let pairs = line.split(' ').filter_map(|pair| pair.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.into(), value.into())).collect();
    let Setup { map, par, grow, gravity, .. } = description::read_pairs(&pairs).ok()?.setup;
    Some(Setup { par, grow, gravity, ..Setup::puzzle(map?) })
}

/// No puzzle has a patrol that walks across: it sets off to the right, so its mirror would be another puzzle.
pub(crate) fn mirrored(map: &Map) -> Map {
    let turned = |way: Direction| if way.offset().0 == 0 { way } else { way.opposite() };
    let mut mirrored = map.clone();
    for cell in map.size().cells() {
        let mark = match map.get(cell) {
            Mark::Body(way) => Mark::Body(turned(way)),
            Mark::Piece(Piece::OneWay(way)) => Mark::Piece(Piece::OneWay(turned(way))),
            mark => mark,
        };
        mirrored.set(map.size().mirrored(cell), mark);
    }
    mirrored
}
