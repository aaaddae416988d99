//! Says what a sighted player sees.

use super::{
    report,
    sight::{Sight, look_ahead},
};
use crate::{
    game::Game,
    grid::{Cell, Direction},
    play::{Session, Status},
    words::{self as w, Phrase, Say},
};

pub(crate) fn announcement(session: &Session) -> Phrase {
    let score = w::SCORE_IS.fill(&[&session.score()]);
    let sentence = |words: &dyn Say| w::SENTENCE.fill(&[words]);
    Phrase::sentences(match session.status {
        Status::Ended => vec![sentence(&report::headline(session)), report::cause(session), score],
        Status::Countdown(beats) => vec![beats.phrase()],
        Status::Paused if !session.has_clock() => {
            vec![sentence(&w::PAUSED), surroundings(session.game()), score]
        }
        Status::Paused => vec![sentence(&w::PAUSED), score],
        _ if !session.has_clock() => vec![surroundings(session.game()), score],
        Status::Ready => vec![sentence(&w::NEW_GAME)],
        // A recording or the pilot can score faster than anyone can speak.
        Status::Running if session.is_watching() || session.is_piloted() => Vec::new(),
        Status::Running => vec![score],
    })
}

/// Where the nearest food is, and what lies each way that the snake can go.
pub(crate) fn surroundings(game: &Game) -> Phrase {
    let snake = &game.snakes()[0];
    let legs = |to: Cell| legs(game, snake.head(), to);
    let nearest = game
        .foods()
        .min_by_key(|&food| legs(food).map(|(_, cells)| usize::from(cells)).iter().sum::<usize>());
    let way_to = |to: Cell| {
        let legs = legs(to).into_iter().filter(|&(_, cells)| cells > 0);
        Phrase::joined(legs.map(|(way, cells)| Phrase::sentences([way.phrase(), cells.phrase()])), ", ")
    };
    let food = nearest.map(|food| w::FOOD_IS.fill(&[&way_to(food)]));
    let bonus = game.bonus().map(|bonus| w::BONUS_IS.fill(&[&way_to(bonus)]));
    let outlooks = snake.heading().onward().map(|way| outlook(game, way));
    Phrase::sentences(food.into_iter().chain(bonus).chain(outlooks))
}

/// How far across and how far up or down, round a wrapping edge where that is shorter.
fn legs(game: &Game, from: Cell, to: Cell) -> [(Direction, u8); 2] {
    let leg = |from: u8, to: u8, side: u8, rising: Direction| {
        let (way, cells) = (if to < from { rising.opposite() } else { rising }, to.abs_diff(from));
        if game.board().wraps() && side - cells < cells {
            (way.opposite(), side - cells)
        } else {
            (way, cells)
        }
    };
    let size = game.board().size();
    [leg(from.x, to.x, size.width, Direction::Right), leg(from.y, to.y, size.height, Direction::Down)]
}

fn outlook(game: &Game, way: Direction) -> Phrase {
    match look_ahead(game, way) {
        Sight { obstacle: Some((thing, steps)), portal_at: Some(portal_at) } => {
            w::BEYOND_PORTAL.fill(&[&way, &portal_at, &thing, &steps])
        }
        Sight { obstacle: Some((thing, steps)), portal_at: None } => w::OUTLOOK.fill(&[&way, &thing, &steps]),
        Sight { obstacle: None, portal_at: Some(steps) } => w::OUTLOOK.fill(&[&way, &w::PORTAL, &steps]),
        Sight { obstacle: None, portal_at: None } => w::OUTLOOK_CLEAR.fill(&[&way]),
    }
}
