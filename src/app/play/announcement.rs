//! Says what a sighted player sees.

use super::{
    exit, report,
    sight::{Sight, look_ahead},
};
use crate::{
    app::{daily::medals, journey::stars, page::Page},
    game::{Cause, Events, Game, Mover, Spot, Tile},
    grid::{Cell, Direction},
    session::{Session, Status},
    words::{self as w, Phrase, ToPhrase},
};

/// What the screen reader was last given to say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Speech {
    pub words: Phrase,
    /// Rises with each thing that is said, even one with the same words as the last.
    pub count: u32,
    /// What it answered: the game, the step of one without a clock, the refusals and how things stood.
    about: (u64, u32, u32, Phrase),
}

impl Speech {
    pub fn of(page: &Page, last: &Self) -> Self {
        let session = &page.session;
        // Without a clock every key gets an answer.
        let steps = if session.has_clock() { 0 } else { session.game().steps() };
        let about = (session.id, steps, session.refusals, announcement(session));
        if about == last.about {
            return last.clone();
        }
        let is_new_game = session.id != last.about.0;
        let words = if is_new_game && session.rules.setup().map.is_some() && session.identity.day().is_none()
        {
            Phrase::sentences([w::SENTENCE.fill(&[&page.title()]), page.introduction(), about.3.clone()])
        } else if !is_new_game && session.refusals > last.about.2 {
            refusal(session)
        } else {
            about.3.clone()
        };
        Self { words, count: last.count + 1, about }
    }
}

pub(crate) fn announcement(session: &Session) -> Phrase {
    let score = w::SCORE_IS.fill(&[&session.score()]);
    let sentence = |words: &dyn ToPhrase| w::SENTENCE.fill(&[words]);
    Phrase::sentences(match session.status {
        Status::Ended => {
            let stars = stars::won(session).map(|(won, remark)| {
                Phrase::sentences([sentence(&w::STARS_OF.fill(&[&won, &3_u8])), remark])
            });
            vec![
                sentence(&report::headline(session)),
                report::cause(session),
                stars.unwrap_or_default(),
                moves_made(session.game()),
                score,
                medals::Target::next(session).map(medals::Target::as_goal).unwrap_or_default(),
            ]
        }
        Status::Countdown(beats) => vec![beats.phrase()],
        Status::Paused if !session.has_clock() => {
            vec![sentence(&w::PAUSED), surroundings(session.game(), session.seat), standing(session)]
        }
        Status::Paused => vec![sentence(&w::PAUSED), score],
        _ if !session.has_clock() => {
            vec![
                news(&session.events, session.seat),
                surroundings(session.game(), session.seat),
                standing(session),
            ]
        }
        Status::Ready => vec![sentence(&w::NEW_GAME)],
        // A recording or the pilot can score faster than anyone can speak.
        Status::Running if session.is_watching() || session.is_piloted() => Vec::new(),
        Status::Running => {
            vec![medals::won(session).map(medals::sentence).unwrap_or_default(), standing(session)]
        }
    })
}

/// Why the last key made no step.
pub(crate) fn refusal(session: &Session) -> Phrase {
    match session.events.bumped {
        Some(Cause::Drop) => w::ENDS_IN_THE_DROP,
        Some(_) => w::BLOCKED,
        None => w::NO_TURNING_BACK,
    }
    .phrase()
}

/// What the pieces did in the last step.
fn news(events: &Events, seat: usize) -> Phrase {
    let news = [
        (events.unlocked[seat], w::UNLOCKED),
        (events.pushed[seat] && !events.unboxed[seat], w::BOX_PUSHED),
        (events.unboxed[seat], w::BOX_OPENED),
        (events.box_moved, w::BOX_MOVED),
        (events.broke_ice[seat], w::ICE_BROKE),
        (events.box_fell && !events.box_lost, w::BOX_FELL),
        (events.box_lost, w::BOX_LOST),
        (events.gates_shut, w::GATES_HAVE_SHUT),
    ];
    let news = news.into_iter().filter(|&(is_so, _)| is_so).map(|(_, text)| text.phrase());
    Phrase::sentences((events.fell > 0).then(|| w::FELL.fill(&[&events.fell])).into_iter().chain(news))
}

/// The score, and how the pieces stand. With a clock, it is spoken whenever it changes.
fn standing(session: &Session) -> Phrase {
    let (game, score, keys) = (session.game(), session.score(), session.snake().keys());
    let are_gates_open = game.rules().layout().has_gates && game.shut_gates().next().is_none();
    let parts = [
        session.snake().is_dazed().then(|| w::DAZED.phrase()),
        (keys > 0).then(|| w::KEYS_CARRIED.fill(&[&keys])),
        are_gates_open.then(|| w::GATES_ARE_OPEN.phrase()),
        game.is_exit_open().then(|| w::SENTENCE.fill(&[&w::EXIT_IS_OPEN])),
        Some(moves_made(game)),
        Some(w::SCORE_IS.fill(&[&score])),
    ];
    Phrase::sentences(parts.into_iter().flatten())
}

/// Empty where moves don't count.
fn moves_made(game: &Game) -> Phrase {
    let counts = exit::counts_moves(game.setup()) || game.setup().bump;
    if counts && game.steps() > 0 { w::SENTENCE.fill(&[&w::moves(game.steps())]) } else { Phrase::default() }
}

/// Where the nearest food and pieces are, and what lies each way that the snake can go.
pub(crate) fn surroundings(game: &Game, seat: usize) -> Phrase {
    let snake = &game.snakes()[seat];
    let legs = |to: Cell| legs(game, snake.head(), to);
    let nearest = |cells: &mut dyn Iterator<Item = Cell>| {
        cells.min_by_key(|&to| legs(to).iter().map(|&(_, cells)| usize::from(cells)).sum::<usize>())
    };
    let way_to = |to: Cell| {
        let legs = legs(to).into_iter().filter(|&(_, cells)| cells > 0);
        Phrase::joined(legs.map(|(way, cells)| Phrase::sentences([way.phrase(), cells.phrase()])), ", ")
    };
    let piece = |holds: &dyn Fn(Cell, Spot) -> bool| {
        nearest(&mut game.spots().filter(|&(cell, spot)| holds(cell, spot)).map(|(cell, _)| cell))
    };
    let is_food = |cell| game.food_cells().contains(cell);
    let food = nearest(&mut game.foods());
    let food_name = match food.map(|food| game.spot(food)) {
        Some(spot) if spot.tile == Some(Tile::Lock) => w::LOCKED_FOOD,
        Some(spot) if spot.has_box() => w::BOXED_FOOD,
        _ => w::FOOD,
    };
    let patrol = piece(&|_, spot| spot.mover == Some(Mover::Patrol));
    let patrol_name = game.patrols().iter().find(|other| Some(other.cell) == patrol);
    let things = [
        (food_name.phrase(), food),
        (w::BONUS.phrase(), game.bonus()),
        (w::KEY.phrase(), piece(&|_, spot| spot.tile == Some(Tile::Key))),
        (w::LOCK.phrase(), piece(&|cell, spot| spot.tile == Some(Tile::Lock) && !is_food(cell))),
        (w::BOX.phrase(), piece(&|cell, spot| spot.has_box() && !is_food(cell))),
        (w::PLATE.phrase(), piece(&|cell, spot| spot.tile == Some(Tile::Plate) && !game.is_pressed(cell))),
        (w::EXIT.phrase(), piece(&|_, spot| spot.tile == Some(Tile::Exit))),
        (patrol_name.map(|patrol| w::PATROL_GOING.fill(&[&patrol.heading])).unwrap_or_default(), patrol),
    ];
    let places =
        things.into_iter().filter_map(|(name, cell)| Some(w::THING_IS.fill(&[&name, &way_to(cell?)])));
    let (ways, barred): (Vec<_>, Vec<_>) =
        snake.heading().onward().into_iter().partition(|&way| game.may_leave(snake.head(), way));
    let warning = (!barred.is_empty()).then(|| w::NO_TURNING_HERE.phrase());
    Phrase::sentences(places.chain(warning).chain(ways.into_iter().map(|way| outlook(game, seat, way))))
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

fn outlook(game: &Game, seat: usize, way: Direction) -> Phrase {
    if let Some(fall) = fall_after(game, way) {
        return w::THING_IS.fill(&[&way, &fall]);
    }
    let Sight { landmark, obstacle } = look_ahead(game, seat, way);
    match (landmark, obstacle) {
        (Some((first, first_at)), Some((thing, steps))) => {
            w::OUTLOOK_BEYOND.fill(&[&way, &first, &first_at, &thing, &steps])
        }
        (Some((thing, steps)), None) | (None, Some((thing, steps))) => {
            w::OUTLOOK.fill(&[&way, &thing, &steps])
        }
        (None, None) => w::OUTLOOK_CLEAR.fill(&[&way]),
    }
}

/// The fall that a move would end in, if any.
fn fall_after(game: &Game, way: Direction) -> Option<Phrase> {
    let mut after = (game.setup().gravity && game.outcome().is_none()).then(|| game.clone())?;
    let rows = after.dare(way).fell;
    if after.snakes()[0].crash() == Some(Cause::Drop) {
        return Some(w::THE_DROP.phrase());
    }
    (rows > 0).then(|| w::A_FALL_OF.fill(&[&rows]))
}
