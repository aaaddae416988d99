//! What the board shows beside the game itself: meals, name tags and the marks of an ending.

use super::{
    falls::head_before_fall,
    pieces::{Sprite, ghost_boxes, spent},
};
use crate::{
    app::{page::Page, play::names},
    game::Outcome,
    grid::{Cell, CellSet, Direction},
    session::{Session, Status},
    shapes::{Point, SIDE},
    words::Phrase,
};

/// Past these speeds a plan or a meal would change faster than it could be seen.
const FASTEST_WITH_PLAN: u32 = 16;
const FASTEST_WITH_MEALS: u32 = 2;
/// A meal's crumbs fly this long after its step. If every step has a meal, the next may have replaced it by then.
const CRUMBS_AFTER_MS: u32 = 60;
/// All that is drawn over the board in play, without being on it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks {
    /// The cells that the pilot means to visit.
    pub plan: Vec<Cell>,
    /// The latest meals. They stay until the next, so that their animation can end.
    pub meals: Vec<Meal>,
    /// The keys and locks that the last step took.
    pub spent: Vec<(Cell, Sprite)>,
    pub ghost_boxes: Option<CellSet>,
    pub tags: Vec<(usize, Point, Phrase)>,
    /// The cell that a hint leads to, and the way there.
    pub hint: Option<(Cell, Direction)>,
    pub ending: Option<Ending>,
}

impl Marks {
    pub fn of(page: &Page, last_meals: &[Meal]) -> Self {
        let session = &page.session;
        Self {
            plan: plan(session),
            meals: meals(session).unwrap_or_else(|| last_meals.into()),
            spent: spent(session),
            ghost_boxes: ghost_boxes(session),
            tags: tags(session),
            hint: page.search.as_ref().and_then(|hint| hint.arrow(session)),
            ending: Ending::of(session),
        }
    }
}

/// The moment of eating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Meal {
    pub step: u32,
    pub cell: Cell,
    pub bonus_points: u32,
    /// The food has gone at the start of the step, so it lingers until the gliding head gets to it.
    pub lingers: bool,
    pub beats_best: bool,
}

/// The meals of the last step, if it had any.
pub(crate) fn meals(session: &Session) -> Option<Vec<Meal>> {
    let (game, events) = (session.game(), session.events);
    let meal = |index: usize| Meal {
        step: game.steps(),
        cell: head_before_fall(game, index, &events),
        bonus_points: events.bonus[index],
        lingers: events.bonus[index] == 0 && !game.setup().reach,
        beats_best: index == session.seat
            && session.has_beaten_best()
            && session.score() - session.points_won() <= session.best.score,
    };
    let eaters = (0..game.snakes().len()).filter(|&index| events.ate[index] + events.bonus[index] > 0);
    let meals: Vec<Meal> = eaters.map(meal).collect();
    let is_a_blur = game.setup().foods.is_none() && game.tick_ms() <= CRUMBS_AFTER_MS;
    (!meals.is_empty() && !is_a_blur && session.speed.is_at_most(FASTEST_WITH_MEALS)).then_some(meals)
}

fn plan(session: &Session) -> Vec<Cell> {
    let can_be_read = session.speed.is_at_most(FASTEST_WITH_PLAN) || session.status == Status::Paused;
    if can_be_read { session.planned_path() } else { Vec::new() }
}

/// Whose each snake is, before a game with several and while a player's lies dazed: its index, and its
/// tag's place and text.
fn tags(session: &Session) -> Vec<(usize, Point, Phrase)> {
    let (snakes, here) = (session.game().snakes(), session.seats_here());
    let is_lining_up = snakes.len() > 1 && matches!(session.status, Status::Ready | Status::Countdown(_));
    let is_coasting = session.company().is_some_and(|company| company.is_coasting);
    let needs_finding = |seat: usize| {
        here.contains(&seat) && (snakes[seat].is_dazed() || is_coasting) && session.status != Status::Ended
    };
    let tagged = (0..snakes.len()).filter(|&seat| is_lining_up || needs_finding(seat));
    let place = |head: Cell| {
        let beside =
            Point::centre(head).moved(if head.y == 0 { Direction::Down } else { Direction::Up }, SIDE);
        beside.clear_of_rim(session.game().board().size(), (SIDE * 9 / 10, SIDE * 9 / 10))
    };
    tagged.map(|seat| (seat, place(snakes[seat].head()), names::tag(session, seat))).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    /// Each player's head that crashed, and the way that it faces.
    pub crashes: Vec<(Cell, Direction)>,
    /// The move that shut the snake in.
    pub trap: Option<(Cell, Direction)>,
    /// Where a win or a best is celebrated.
    pub cheer: Option<Cell>,
}

impl Ending {
    pub fn of(session: &Session) -> Option<Self> {
        let game = session.game();
        let is_cheered = game.outcome()? == Outcome::Won || session.has_beaten_best();
        let crashed = game.snakes()[..session.players()].iter().filter(|snake| !snake.is_alive());
        let trap = session.verdict.as_ref().and_then(|verdict| verdict.trap);
        Some(Self {
            crashes: crashed.map(|snake| (snake.head(), snake.heading())).collect(),
            trap: trap.map(|trap| (trap.from, trap.direction)),
            cheer: is_cheered.then(|| game.snakes()[leader(session)].head()),
        })
    }
}

fn leader(session: &Session) -> usize {
    session.game().winner().filter(|&winner| winner < session.players()).unwrap_or(session.seat)
}
