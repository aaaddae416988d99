//! A puzzle in words, for a player who must plan without seeing it.

use crate::{
    game::Game,
    grid::Cell,
    rules::Mark,
    words::{self as w, Phrase, ToPhrase},
};

/// More than anyone can keep in mind.
const MOST_CELLS: usize = 400;

/// Each row from the left, such as `Empty ×2, Wall, Snake ×3`.
pub(crate) fn rows(game: &Game) -> Vec<Phrase> {
    let (map, size) = (game.to_map(), game.board().size());
    let name =
        |cell| if let Mark::Head(_) = map.get(cell) { w::THE_HEAD.phrase() } else { map.get(cell).phrase() };
    let row = |y| {
        let names: Vec<Phrase> = (0..size.width).map(|x| name(Cell::new(x, y))).collect();
        let told = |alike: &[Phrase]| {
            let count = (alike.len() > 1).then(|| format!("×{}", alike.len()).phrase());
            Phrase::sentences([alike[0].clone()].into_iter().chain(count))
        };
        Phrase::joined(names.chunk_by(Phrase::eq).map(told), ", ")
    };
    (0..size.height).filter(|_| size.area() <= MOST_CELLS).map(row).collect()
}
