//! Draws a day's map. Stamps go on fixed plots with lanes between them, so that no choice of them can
//! wall anything off, and in matching pairs, so that the map looks composed.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    grid::{Cell, Direction, Size},
    rules::{Map, Mark, Piece},
};

/// Three rows of three glyphs.
pub type Stamp = [u8; 9];

pub const HEDGES: &[Stamp] = &[*b"...###...", *b".#..#..#.", *b"####..#..", *b"##.##....", *b"###.#..#."];
pub const POSTS: &[Stamp] = &[*b"....#....", *b"#.......#", *b"...##....", *b".#..#...."];
pub const PONDS: &[Stamp] = &[*b"%%%%%%%%%", *b".%.%%%.%.", *b"%%.%%%.%%", *b"%%%%#%%%%"];
pub const ONE_WAYS: &[Stamp] = &[*b"...EEE...", *b".N..N..N.", *b"###EEE###", *b"#N##N##N#", *b"...NNN..."];
pub const PORTALS: &[Stamp] = &[*b"....1....", *b"#...1...#", *b".#..1..#.", *b"...#1#..."];
pub const PATROLS: &[Stamp] = &[*b"....U....", *b"U...#....", *b"..U##....", *b"#...U...#"];
pub const TOADSTOOLS: &[Stamp] = &[*b"!...!...!", *b"...!#!...", *b".!.!.!.!.", *b"!.!...!.!"];

/// Its cells are 27 px on a phone that is 360 px wide.
const SIZE: Size = Size { width: 13, height: 19 };
/// The top left corners of the plots in the left half.
const PLOTS: [Cell; 3] = [Cell::new(2, 2), Cell::new(2, 8), Cell::new(2, 14)];
/// The snake starts at the foot of the middle lane, with all of it ahead.
const HEAD: Cell = Cell::new(6, 15);

/// Whether something is mirrored left to right, and top to bottom.
type Mirror = (bool, bool);

pub fn map(stamps: &[Stamp], pairs: usize, seed: u64) -> Map {
    let mut draws = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (draws.next_u64() >> 32) as usize % bound;
    let (first_plot, twin) = (below(PLOTS.len()), (true, below(2) == 0));
    let mut map = Map::new(SIZE);
    for pair in 0..pairs {
        let plot = PLOTS[(first_plot + pair) % PLOTS.len()];
        let (stamp, mirror) = (stamps[below(stamps.len())], (below(2) == 0, below(2) == 0));
        let stamp_size = Size { width: 3, height: 3 };
        for (cell, glyph) in stamp_size.cells().zip(stamp) {
            let mark = match Mark::from_symbol(glyph.into()) {
                Some(Mark::Portal(_)) => Mark::Portal(pair as u8 + 1),
                mark => mark.unwrap_or(Mark::Open),
            };
            let (cell, mark) = mirrored(cell, mark, stamp_size, mirror);
            let cell = Cell::new(plot.x + cell.x, plot.y + cell.y);
            map.set(cell, mark);
            let (cell, mark) = mirrored(cell, mark, SIZE, twin);
            map.set(cell, mark);
        }
    }
    map.set(HEAD, Mark::Head(0));
    map.fill([1, 2].map(|behind| Cell::new(HEAD.x, HEAD.y + behind)), Mark::Body(Direction::Up));
    map
}

fn mirrored(Cell { x, y }: Cell, mark: Mark, within: Size, (across, down): Mirror) -> (Cell, Mark) {
    let cell = Cell::new(
        if across { within.width - 1 - x } else { x },
        if down { within.height - 1 - y } else { y },
    );
    let turns_round = |way| if matches!(way, Direction::Up | Direction::Down) { down } else { across };
    match mark {
        Mark::Piece(Piece::OneWay(way)) if turns_round(way) => {
            (cell, Mark::Piece(Piece::OneWay(way.opposite())))
        }
        _ => (cell, mark),
    }
}
