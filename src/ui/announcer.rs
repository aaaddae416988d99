//! Says what a sighted player sees.

use leptos::prelude::*;

use super::{state::State, words as w};
use crate::{
    game::Game,
    grid::{Cell, Direction},
    play::{Session, Status},
};

#[component]
pub fn Announcer() -> impl IntoView {
    let session = State::get().session;
    let text = move || announcement(&session.read_if(|session| !session.has_clock()));
    view! { <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true">{text}</p> }
}

fn announcement(session: &Session) -> String {
    let score = format!("{} {}.", w::SCORE.get(), session.score());
    match session.status {
        Status::Ended => format!("{}. {} {score}", w::headline(session), w::cause(session)),
        Status::Countdown(beats) => beats.to_string(),
        _ if !session.has_clock() => format!("{} {score}", surroundings(session.game())),
        Status::Ready => String::new(),
        Status::Paused => format!("{}. {score}", w::PAUSED.get()),
        // A recording or the pilot can score faster than anyone can speak.
        Status::Running if session.is_watching() || session.is_piloted() => String::new(),
        Status::Running => score,
    }
}

/// Where the nearest food is, and what lies each way that the snake can go.
fn surroundings(game: &Game) -> String {
    let snake = &game.snakes()[0];
    let head = snake.head();
    let nearest = game.foods().min_by_key(|&food| food.distance(head));
    let mut sentences = Vec::new();
    for (text, cell) in [(w::FOOD_IS, nearest), (w::BONUS_IS, game.bonus())] {
        sentences.extend(cell.map(|cell| text.fill(&[&way_to(head, cell)])));
    }
    sentences.extend(snake.heading().onward().map(|direction| outlook(game, head, direction)));
    sentences.join(" ")
}

fn way_to(from: Cell, to: Cell) -> String {
    let across = (if to.x < from.x { Direction::Left } else { Direction::Right }, to.x.abs_diff(from.x));
    let down = (if to.y < from.y { Direction::Up } else { Direction::Down }, to.y.abs_diff(from.y));
    let legs = [across, down].into_iter().filter(|leg| leg.1 > 0);
    legs.map(|(direction, cells)| format!("{} {cells}", w::direction(direction)))
        .collect::<Vec<_>>()
        .join(", ")
}

fn outlook(game: &Game, head: Cell, direction: Direction) -> String {
    let board = game.board();
    let mut cell = head;
    let mut distance = 0;
    // With wrapping edges the way comes back to the head, so it always ends.
    let obstacle = loop {
        distance += 1;
        match board.neighbour(cell, direction) {
            next if next != board.shifted(cell, direction.offset()) => break w::PORTAL,
            None => break w::EDGE,
            Some(next) if !board.is_open(next) => break w::WALL,
            Some(next) if next == head || game.is_covered(next) => break w::BODY,
            Some(next) if game.poison_cells().contains(next) => break w::POISON,
            Some(next) => cell = next,
        }
    };
    w::OUTLOOK.fill(&[&w::direction(direction), &obstacle.get(), &distance])
}
