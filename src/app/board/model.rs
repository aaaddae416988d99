//! All that a step can change on a board.

use super::{
    face::Face,
    glide::Glide,
    marks::Marks,
    pieces::{Scene, bare_foods, beacons},
    scatter::Scatter,
    snake::SnakeModel,
};
use crate::{
    app::page::Page,
    game::{Bonus, Events, Game},
    grid::{Cell, CellSet, Direction},
    shapes::Ends,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardModel {
    pub walls: CellSet,
    pub poisons: CellSet,
    pub foods: Scatter,
    pub bonus: Option<Bonus>,
    pub scene: Scene,
    pub snakes: Vec<(SnakeModel, Ends)>,
    pub ghosts: Vec<(SnakeModel, Ends)>,
    pub night: Option<Night>,
    pub marks: Marks,
    pub glide: Option<Glide>,
}

/// What can be seen in a game with `dark`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Night {
    /// Each living head, and the way that it is gliding.
    pub lamps: Vec<(Cell, Direction)>,
    /// The food, and the pieces that must be found.
    pub glowing: Vec<Cell>,
}

impl BoardModel {
    /// A still picture.
    pub fn of_game(game: &Game) -> Self {
        let snakes = game.snakes().iter().map(|snake| SnakeModel::of(snake, Face::CALM, None)).collect();
        Self { snakes, ..Self::without_snakes(game, &Events::default(), &[]) }
    }

    /// The game on the page. It follows on from the `last` model, unless the board is being drawn anew.
    pub fn of(page: &Page, last: Option<&Self>) -> Self {
        let session = &page.session;
        Self {
            snakes: SnakeModel::all(session, last.map_or(&[], |last| &last.snakes)),
            ghosts: SnakeModel::ghosts(session, last.map_or(&[], |last| &last.ghosts)),
            marks: Marks::of(page, last.map_or(&[], |last| &last.marks.meals)),
            glide: Glide::of(session),
            ..Self::without_snakes(
                session.game(),
                &session.events,
                last.map_or(&[], |last| &last.foods.listed),
            )
        }
    }

    fn without_snakes(game: &Game, events: &Events, last_foods: &[Cell]) -> Self {
        Self {
            walls: game.board().walls().clone(),
            poisons: game.poison_cells().clone(),
            foods: Scatter::of(bare_foods(game), last_foods),
            bonus: game.timed_bonus(),
            scene: if game.has_pieces() { Scene::of(game, events) } else { Scene::default() },
            snakes: Vec::new(),
            ghosts: Vec::new(),
            night: (game.setup().dark && game.outcome().is_none()).then(|| Night::of(game)),
            marks: Marks::default(),
            glide: None,
        }
    }
}

impl Night {
    fn of(game: &Game) -> Self {
        let living = game.snakes().iter().filter(|snake| snake.is_alive());
        Self {
            lamps: living.map(|snake| (snake.head(), snake.heading())).collect(),
            glowing: game.foods().chain(game.bonus()).chain(beacons(game)).collect(),
        }
    }
}
