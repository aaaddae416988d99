//! What the board shows beside the game itself: faces, meals and the marks of an ending.

use crate::{
    game::{Game, Outcome, Snake},
    grid::{Cell, Direction, Swerve},
    play::{Phase, Session, Status},
    shapes::{Point, SIDE},
    words::{self as w, Phrase},
};

/// A snake sees food this many cells ahead, and danger half as far.
const SIGHT: usize = 4;
/// Past these speeds a plan or a meal would change faster than it could be seen.
const FASTEST_WITH_PLAN: u32 = 16;
const FASTEST_WITH_MEALS: u32 = 2;
/// A meal's crumbs fly this long after its step. If every step has a meal, the next may have replaced it by then.
const CRUMBS_AFTER_MS: u32 = 60;
/// A snake that has just beaten the best is proud of it for this many steps.
const PROUD_STEPS: u32 = 8;

/// `data-status`.
pub(crate) fn status(phase: Phase) -> &'static str {
    match (phase.status, phase.outcome) {
        (_, Some(Outcome::Won)) => "won",
        (_, Some(Outcome::Over)) => "over",
        (Status::Ready | Status::Countdown(_), _) => "ready",
        (Status::Running, _) => "running",
        (Status::Paused | Status::Ended, _) => "paused",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// The eyes go to a turn as soon as it is asked for.
    pub gaze: Swerve,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mood {
    Calm,
    Hungry,
    Worried,
    /// In the wait of `grace`.
    Bracing,
    Proud,
    Dazed,
}

impl Face {
    pub const CALM: Self = Self { gaze: Swerve::Straight, mood: Mood::Calm };

    pub fn of(session: &Session, index: usize) -> Self {
        let game = session.game();
        let Some(snake) = game.snakes().get(index) else { return Self::CALM };
        let way = session.gaze(index).unwrap_or(snake.heading());
        let has_just_eaten = snake.moves() - snake.last_meal() < PROUD_STEPS;
        let mood = match () {
            _ if game.winner() == Some(index) => Mood::Proud,
            _ if !snake.is_moving() => Mood::Dazed,
            _ if session.is_bracing() => Mood::Bracing,
            _ if index == 0 && session.has_beaten_best() && has_just_eaten => Mood::Proud,
            _ => mood_at_sight(game, snake, way),
        };
        Self { gaze: snake.heading().swerve_to(way), mood }
    }
}

fn mood_at_sight(game: &Game, snake: &Snake, way: Direction) -> Mood {
    let is_clear = |&cell: &Cell| !game.is_covered(cell) && game.entry(cell, way, snake.keys()).is_ok();
    let next = |&cell: &Cell| game.board().exit(cell, way).filter(is_clear);
    let clear: Vec<Cell> = std::iter::successors(next(&snake.head()), next).take(SIGHT - 1).collect();
    match clear.iter().any(|&cell| game.food_cells().contains(cell)) {
        true => Mood::Hungry,
        false if clear.len() < SIGHT / 2 => Mood::Worried,
        false => Mood::Calm,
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
        cell: game.snakes()[index].head(),
        bonus_points: events.bonus[index],
        lingers: events.bonus[index] == 0 && !game.setup().reach,
        beats_best: index == 0
            && session.has_beaten_best()
            && session.score() - events.ate[0] - events.bonus[0] <= session.best.score,
    };
    let eaters = (0..game.snakes().len()).filter(|&index| events.ate[index] + events.bonus[index] > 0);
    let meals: Vec<Meal> = eaters.map(meal).collect();
    let is_a_blur = game.setup().foods.is_none() && game.tick_ms() <= CRUMBS_AFTER_MS;
    (!meals.is_empty() && !is_a_blur && session.speed.is_at_most(FASTEST_WITH_MEALS)).then_some(meals)
}

/// The cells that the pilot means to visit.
pub(crate) fn plan(session: &Session) -> Vec<Cell> {
    let can_be_read = session.speed.is_at_most(FASTEST_WITH_PLAN) || session.status == Status::Paused;
    if can_be_read { session.planned_path() } else { Vec::new() }
}

/// Whose each snake is, before a game with several and while a player's lies dazed: its index, and its
/// tag's place and text.
pub(crate) fn tags(session: &Session) -> Vec<(usize, Point, Phrase)> {
    let (snakes, players) = (session.game().snakes(), session.players());
    let is_lining_up = snakes.len() > 1 && matches!(session.status, Status::Ready | Status::Countdown(_));
    let needs_finding =
        |seat: usize| seat < players && snakes[seat].is_dazed() && session.status != Status::Ended;
    let tagged = (0..snakes.len()).filter(|&seat| is_lining_up || needs_finding(seat));
    let place = |head: Cell| {
        let beside =
            Point::centre(head).moved(if head.y == 0 { Direction::Down } else { Direction::Up }, SIDE);
        beside.inside(session.game().board().size(), SIDE * 9 / 10)
    };
    tagged.map(|seat| (seat, place(snakes[seat].head()), w::seat_tag(seat, players))).collect()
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

/// The row that no card may cover: the crash's, or else the player's head's.
pub(crate) fn row_in_focus(session: &Session) -> u8 {
    let players = &session.game().snakes()[..session.players()];
    players.iter().find(|snake| !snake.is_alive()).unwrap_or(&players[0]).head().y
}

fn leader(session: &Session) -> usize {
    session.game().winner().filter(|&winner| winner < session.players()).unwrap_or(0)
}
