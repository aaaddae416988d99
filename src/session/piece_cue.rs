//! Which piece is heard after a step.

use super::Cue;
use crate::{
    game::{Events, Game, Snake, Tile},
    rules::MAX_SNAKES,
};

/// A patrol is heard when it walks this near to a player's head.
const EARSHOT: usize = 2;

/// The weightiest thing that the pieces did to the first `players` snakes, or to all of them.
pub(super) fn piece_cue(game: &Game, events: &Events, players: usize) -> Option<Cue> {
    let did = |happened: [bool; MAX_SNAKES]| happened[..players].contains(&true);
    let heads = || game.snakes()[..players].iter().filter(|snake| snake.is_alive()).map(Snake::head);
    let is_on = |is_tile: fn(Tile) -> bool| heads().filter_map(|head| game.tile(head)).any(is_tile);
    let mut walking = game.patrols().iter().filter(|patrol| patrol.previous != patrol.cell);
    let cues = [
        (events.gates_opened, Cue::GatesOpen),
        (events.gates_shut, Cue::GatesShut),
        (did(events.took_key), Cue::Key),
        (did(events.unlocked), Cue::Unlock),
        (did(events.unboxed), Cue::Unbox),
        (events.box_moved, Cue::BoxMoved),
        (did(events.pushed), Cue::Push),
        (is_on(|tile| tile == Tile::Plate), Cue::Plate),
        (is_on(|tile| matches!(tile, Tile::OneWay(_))), Cue::OneWay),
        (did(events.broke_ice), Cue::IceBreak),
        (walking.any(|patrol| heads().any(|head| head.distance(patrol.cell) <= EARSHOT)), Cue::Patrol),
    ];
    cues.into_iter().find_map(|(is_heard, cue)| is_heard.then_some(cue))
}
