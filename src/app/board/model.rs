//! All that a step can change on a board.

use super::{
    face::{Face, Mood},
    falls::{Fall, refused_fall},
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
    /// Of the ghosts, and then of the snakes.
    pub falls: Vec<Fall>,
    /// A move that was refused for ending in the drop: which refusal it was, and the board as it would have been.
    pub tumble: Option<(u32, Box<Self>)>,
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
        Self { snakes, ..Self::without_snakes(game, &Events::default(), None, &[]) }
    }

    /// The game on the page. It follows on from the `last` model, unless the board is being drawn anew.
    pub fn of(page: &Page, last: Option<&Self>) -> Self {
        let session = &page.session;
        let before = session.events.box_fell.then(|| session.run.game_at(session.game().steps() - 1));
        let tumble =
            |(game, events)| (session.refusals, Box::new(Self::of_tumble(session.game(), &game, &events)));
        Self {
            snakes: SnakeModel::all(session, last.map_or(&[], |last| &last.snakes)),
            ghosts: SnakeModel::ghosts(session, last.map_or(&[], |last| &last.ghosts)),
            marks: Marks::of(page, last.map_or(&[], |last| &last.marks.meals)),
            glide: Glide::of(session),
            falls: Fall::of_snakes(session),
            tumble: refused_fall(session).map(tumble),
            ..Self::without_snakes(
                session.game(),
                &session.events,
                before.as_ref(),
                last.map_or(&[], |last| &last.foods.listed),
            )
        }
    }

    fn of_tumble(before: &Game, game: &Game, events: &Events) -> Self {
        Self {
            snakes: vec![SnakeModel::of(&game.snakes()[0], Face { mood: Mood::Bracing, ..Face::CALM }, None)],
            falls: vec![Fall::of(events.fell, game)],
            ..Self::without_snakes(game, events, Some(before), &[])
        }
    }

    fn without_snakes(game: &Game, events: &Events, before: Option<&Game>, last_foods: &[Cell]) -> Self {
        Self {
            walls: game.board().walls().clone(),
            poisons: game.poison_cells().clone(),
            foods: Scatter::of(bare_foods(game), last_foods),
            bonus: game.timed_bonus(),
            scene: if game.has_pieces() { Scene::of(game, events, before) } else { Scene::default() },
            snakes: Vec::new(),
            ghosts: Vec::new(),
            night: (game.setup().dark && game.outcome().is_none()).then(|| Night::of(game)),
            marks: Marks::default(),
            glide: None,
            falls: Vec::new(),
            tumble: None,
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
