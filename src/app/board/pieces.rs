//! How the pieces are drawn, on a board and on a map.

use super::falls::{Fall, box_falls, head_before_fall};
use crate::{
    game::{Events, Game, Patrol, Spot, Tile},
    grid::{Cell, CellSet, Direction, Size},
    rules::{Map, Piece},
    session::Session,
    shapes::{Point, WHOLE},
};

/// A patrol leans this far towards the cell that it is about to enter, which shows its rhythm.
const LEAN: i32 = 16;
const CELL: i32 = WHOLE as i32;

/// One of the pieces' drawings in `assets/sprites.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Sprite {
    pub href: &'static str,
    /// It is drawn facing right, and turned to face this way.
    pub facing: Direction,
    /// It goes over a food, whichever drawing or picture that has.
    pub holds_food: bool,
}

/// Everything that the pieces add to a board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scene {
    still: Vec<(Sprite, CellSet)>,
    /// The patrols come first, so that each keeps its place.
    pub movers: Vec<Mover>,
}

/// A patrol, or a box that has just been pushed or has fallen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mover {
    pub sprite: Sprite,
    cell: Cell,
    way: Direction,
    /// How far ahead of its cell it is drawn, as the step begins and as it ends.
    reach: (i32, i32),
    pub fall: Fall,
}

impl Sprite {
    pub const KEY: Self = Self::named("#key");
    pub const LOCK: Self = Self::named("#lock");
    pub const BOX: Self = Self::named("#box");

    const fn named(href: &'static str) -> Self {
        Self { href, facing: Direction::Right, holds_food: false }
    }

    const fn over_food(href: &'static str) -> Self {
        Self { holds_food: true, ..Self::named(href) }
    }

    const fn facing(self, facing: Direction) -> Self {
        Self { facing, ..self }
    }

    /// A piece as the editor shows it.
    pub fn of(piece: Piece) -> Self {
        match piece {
            Piece::Key => Self::KEY,
            Piece::Lock => Self::LOCK,
            Piece::Box => Self::BOX,
            Piece::Plate => Self::named("#plate"),
            Piece::BoxOnPlate => Self::named("#box-on-plate"),
            Piece::Gate => Self::named("#gate"),
            Piece::OneWay(way) => Self::named("#one-way").facing(way),
            Piece::Ice => Self::named("#ice"),
            Piece::PatrolAcross => Self::named("#patrol"),
            Piece::PatrolUpDown => Self::named("#patrol").facing(Direction::Down),
            Piece::Exit => Self::named("#exit"),
        }
    }

    /// A box comes and goes as it is pushed, so it must not pop up each time that it stops.
    pub fn pops_up(self) -> bool {
        !self.is_box()
    }

    fn is_box(self) -> bool {
        self.href.starts_with("#box")
    }

    /// Boxes lie on top. The rest is any order that stays the same, as a layer that moved would be drawn anew.
    fn layer(self) -> (bool, &'static str, u8) {
        (self.is_box(), self.href, self.facing as u8)
    }

    fn of_tile(game: &Game, cell: Cell, Spot { tile, .. }: Spot) -> Option<Self> {
        Some(match tile? {
            Tile::Key => Self::KEY,
            Tile::Lock if game.spot(cell).has_box() => return None,
            Tile::Lock if game.food_cells().contains(cell) => Self::over_food("#locked-up"),
            Tile::Lock => Self::LOCK,
            Tile::Plate if game.is_pressed(cell) => Self::named("#plate-pressed"),
            Tile::Plate => Self::of(Piece::Plate),
            Tile::Gate if game.is_gate_open(cell) => Self::named("#gate-open"),
            Tile::Gate => Self::of(Piece::Gate),
            Tile::OneWay(way) => Self::of(Piece::OneWay(way)),
            Tile::Ice => Self::of(Piece::Ice),
            Tile::Hole => Self::named("#hole"),
            Tile::Exit if game.is_exit_open() => Self::of(Piece::Exit),
            Tile::Exit => Self::named("#exit-shut"),
        })
    }

    fn of_box(game: &Game, cell: Cell) -> Self {
        match (game.food_cells().contains(cell), game.tile(cell)) {
            (true, Some(Tile::Lock)) => Self::over_food("#boxed-and-locked"),
            (true, _) => Self::over_food("#boxed"),
            (false, Some(Tile::Plate)) => Self::of(Piece::BoxOnPlate),
            (false, _) => Self::BOX,
        }
    }
}

impl Scene {
    /// `events` are those of the step that led to `game`. If a box fell in it, it takes the game `before` too.
    pub fn of(game: &Game, events: &Events, before: Option<&Game>) -> Self {
        let (mut scene, size) = (Self::default(), game.board().size());
        for (cell, spot) in game.spots() {
            if let Some(sprite) = Sprite::of_tile(game, cell, spot) {
                scene.place(sprite, cell, size);
            }
        }
        scene.movers.extend(game.patrols().iter().map(Mover::of_patrol));
        let pushers = game.snakes().iter().enumerate().filter(|&(index, _)| events.pushed[index]);
        let pushes: Vec<(Cell, Direction)> = pushers
            .filter_map(|(index, snake)| {
                Some((
                    game.board().exit(head_before_fall(game, index, events), snake.heading())?,
                    snake.heading(),
                ))
            })
            .collect();
        let boxes = match before {
            Some(before) => box_falls(before, game, events),
            None => game.boxes().map(|cell| (cell, cell)).collect(),
        };
        for (start, cell) in boxes {
            let sprite = if size.contains(cell) { Sprite::of_box(game, cell) } else { Sprite::BOX };
            let fall = Fall::of(cell.y - start.y, game);
            match pushes.iter().find(|&&(to, _)| to == start) {
                Some(&(_, way)) => scene.movers.push(Mover { sprite, cell, way, reach: (-CELL, 0), fall }),
                None if start == cell => scene.place(sprite, cell, size),
                None => scene.movers.push(Mover { sprite, cell, way: Direction::Down, reach: (0, 0), fall }),
            }
        }
        scene
    }

    pub fn of_map(map: &Map) -> Self {
        let mut scene = Self::default();
        map.pieces().for_each(|(cell, piece)| scene.place(Sprite::of(piece), cell, map.size()));
        scene
    }

    /// The drawings that lie still, from the bottom up.
    pub fn sprites(&self) -> Vec<Sprite> {
        self.still.iter().map(|&(sprite, _)| sprite).collect()
    }

    pub fn cells(&self, sprite: Sprite) -> Option<&CellSet> {
        self.still.iter().find(|(held, _)| *held == sprite).map(|(_, cells)| cells)
    }

    fn place(&mut self, sprite: Sprite, cell: Cell, size: Size) {
        let index = self.still.iter().position(|&(held, _)| held == sprite).unwrap_or_else(|| {
            let index = self.still.partition_point(|(held, _)| held.layer() < sprite.layer());
            self.still.insert(index, (sprite, CellSet::new(size)));
            index
        });
        self.still[index].1.set(cell, true);
    }
}

impl Mover {
    fn of_patrol(&Patrol { cell, heading, next, previous }: &Patrol) -> Self {
        let reach = (if previous == cell { 0 } else { LEAN - CELL }, if next == cell { 0 } else { LEAN });
        Self {
            sprite: Sprite::of(Piece::PatrolAcross).facing(heading),
            cell,
            way: heading,
            reach,
            fall: Fall::default(),
        }
    }

    /// Where it is when `glide` of the step, out of [`WHOLE`], has been drawn.
    pub fn at(self, glide: u32) -> Point {
        let (from, to) = self.reach;
        Point::centre(self.cell).moved(self.way, from + (to - from) * glide as i32 / CELL)
    }
}

/// The foods that are drawn by themselves. The [`Scene`] has those that are locked up or boxed.
pub(crate) fn bare_foods(game: &Game) -> CellSet {
    let mut foods = game.food_cells().clone();
    game.spots().filter(|(_, spot)| spot.shuts_in()).for_each(|(cell, _)| _ = foods.set(cell, false));
    foods
}

/// What glows in the dark beside the food: the places that the snake has to find.
pub(crate) fn beacons(game: &Game) -> impl Iterator<Item = Cell> + '_ {
    let is_beacon = |spot: Spot| matches!(spot.tile, Some(Tile::Key | Tile::Plate | Tile::Exit));
    game.spots().filter(move |&(_, spot)| is_beacon(spot)).map(|(cell, _)| cell)
}

/// The keys and locks that went in the last step. Like a food, each lingers until the head gets to it.
pub(crate) fn spent(session: &Session) -> Vec<(Cell, Sprite)> {
    let events = &session.events;
    let snakes = session.game().snakes().iter().enumerate();
    let spent = snakes.filter_map(|(index, snake)| {
        // A key that was taken in a fall lay somewhere on the way.
        let sprite = (events.took_key[index] && events.fell == 0).then_some(Sprite::KEY);
        let cell = if events.flipped[index] {
            snake.tail()
        } else {
            head_before_fall(session.game(), index, events)
        };
        Some((cell, sprite.or(events.unlocked[index].then_some(Sprite::LOCK))?))
    });
    spent.collect()
}

/// Where the ghost has pushed the map's boxes, if that is not where the player's are.
pub(crate) fn ghost_boxes(session: &Session) -> Option<CellSet> {
    let (game, ghost) =
        (session.game(), &session.ghosts_on_show().first().filter(|ghost| ghost.shown.has_pieces())?.shown);
    let mut cells = CellSet::new(game.board().size());
    let differs = |&cell: &Cell| !game.spot(cell).has_box() && !ghost.food_cells().contains(cell);
    ghost.boxes().filter(differs).for_each(|cell| _ = cells.set(cell, true));
    Some(cells)
}
