//! What stays the same about a board while its game is played. When any of it changes, the board is drawn anew.

use super::{
    look::Look,
    snake::{Costume, Role, seats_outfit},
};
use crate::{
    app::page::Page,
    game::Game,
    grid::{Cell, Size},
    store::Subject,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FixedParts {
    /// The session's id, and its seeks and rewinds. What comes after one of those doesn't follow from what was drawn.
    pub take: (u64, u32),
    pub size: Size,
    /// Each portal's pair, from 0, and its cell.
    pub portals: Vec<(usize, Cell)>,
    pub has_bricks: bool,
    pub has_gravity: bool,
    pub glides: bool,
    pub food: FoodSprite,
    /// The cells that a food adds, where that is not what its mode has taught the player.
    pub growth: Option<u16>,
    /// One for each snake.
    pub costumes: Vec<Costume>,
    pub ghost_costumes: Vec<Costume>,
}

/// What one food looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FoodSprite {
    /// One of `assets/sprites.svg`.
    Drawn(String),
    /// The address of the player's own picture.
    Picture(String),
}

impl FixedParts {
    /// For a still picture of a game.
    pub fn of_game(game: &Game, look: Look) -> Self {
        let pairs = game.board().portals().iter().enumerate();
        let costume = |seat| Costume {
            seat,
            is_square: look.is_square(),
            outfit: seats_outfit(game.setup(), seat),
            ..Costume::default()
        };
        Self {
            take: (0, 0),
            size: game.board().size(),
            portals: pairs.flat_map(|(pair, ends)| ends.map(|cell| (pair, cell))).collect(),
            has_bricks: game.setup().bricks,
            has_gravity: game.setup().gravity,
            glides: false,
            food: FoodSprite::Drawn(look.food().into()),
            growth: Some(game.setup().grow).filter(|&grow| grow != game.setup().mode.setup().grow),
            costumes: (0..game.snakes().len()).map(costume).collect(),
            ghost_costumes: Vec::new(),
        }
    }

    /// For a fall that is shown and not made.
    pub fn of_tumble(&self) -> Self {
        let costumes = self.costumes.iter().map(|costume| Costume { role: Role::StandIn, ..costume.clone() });
        Self { costumes: costumes.collect(), ghost_costumes: Vec::new(), glides: false, ..self.clone() }
    }

    /// For the game on the page, with the player's own outfit and pictures.
    pub fn of(page: &Page) -> Self {
        let session = &page.session;
        let look = page.look(session.game().setup().mode);
        let mut fixed = Self::of_game(session.game(), look);
        fixed.take = (session.id, session.jumps);
        fixed.glides = !page.reduces_motion() && !look.is_square();
        if look.is_garden() {
            fixed.food = FoodSprite::Drawn(format!("#food-{}", page.settings.fruit));
            // Among several snakes, a colour says whose each is.
            if let [only] = &mut fixed.costumes[..] {
                only.colour = page.settings.colour;
            }
        }
        fixed.food = page.picture(Subject::Food).map_or(fixed.food, FoodSprite::Picture);
        for (place, ghost) in session.ghosts_on_show().iter().enumerate() {
            for costume in &fixed.costumes {
                let name = ghost.name.clone().filter(|_| costume.seat == session.seat);
                fixed.ghost_costumes.push(costume.of_ghost(name.map(|name| (place, name))));
            }
        }
        let own = &mut fixed.costumes[session.seat];
        (own.outfit, own.picture) = (page.settings.outfit, page.picture(Subject::Head));
        fixed
    }
}
