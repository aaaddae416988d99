//! A snake, drawn so that a frame costs the same at any length: the middle of the body is pieces
//! that never change, and only the two ends are traced again.

use std::ops::Range;

use leptos::prelude::*;

use super::{
    paths::{WHOLE, degrees, place},
    scene::Scene,
    sprites,
    trail::Trail,
};
use crate::{
    game::{self, Game},
    grid::{Direction, Swerve},
    rules::Segment,
    store::{Subject, Theme},
    ui::{
        flow::{Edition, Keyed},
        state::State,
    },
};

const PIECE_CELLS: u32 = 32;
/// A flip renumbers the cells, so a piece's key also counts the flips, up to this many.
const FLIP_KEYS: u32 = 4096;
/// Half the stroke width that `snake.css` gives the body.
const GIRTH: u32 = 35;
const TIP_GIRTH: u32 = 18;
const LONGEST_TAPER: u32 = 240;
/// The markings stop this far short of the tip.
const BARE_TIP: u32 = 35;
/// A swallowed food shows for this far down the body.
const BULGE_REACH: u32 = 700;
const BULGE_GIRTH: u32 = 47;

#[component]
pub fn Snake(scene: Scene, index: usize) -> impl IntoView {
    let theme = scene.theme();
    let is_square = sprites::is_square(theme);
    let pose = Posing { scene, index };
    let meal = last_meal(pose);
    let ends_until = move |end: fn(&Pose) -> u32| {
        Memo::new(move |_| pose.read(|pose| pose.ends(if is_square { pose.tip } else { end(pose) })))
    };
    let (thick_ends, marked_ends) =
        (ends_until(|pose| pose.taper_start()), ends_until(|pose| pose.tip - BARE_TIP));
    let swellings =
        Memo::new(
            move |_| if is_square { String::new() } else { pose.read(|pose| pose.swellings(meal.get())) },
        );
    let pieces = Memo::new(move |_| {
        pose.read_snake(|snake| {
            pieces(snake).map(|piece| piece * FLIP_KEYS + snake.flips() % FLIP_KEYS).collect::<Vec<u32>>()
        })
    });
    let piece = move |key: u32| view! { <path d=pose.read(|pose| pose.piece(key / FLIP_KEYS)) /> }.into_any();
    let coat = move |class: &'static str, swells: bool| {
        view! {
            <g class=class>
                <Keyed keys=move || pieces.get() draw=piece />
                <path d=move || if swells { thick_ends } else { marked_ends }.get() />
                {swells.then(|| view! { <path class="swelling" d=move || swellings.get() /> }.into_any())}
            </g>
        }
        .into_any()
    };
    let role = if scene.is_ghost { "ghost" } else { "snake" };
    let fact = move |tell: fn(&game::Snake) -> String| move || pose.read_snake(tell);
    view! {
        <g
            class=format!("{role} snake-{index} {}", if is_square { "square" } else { "round" })
            data-head=fact(|snake| snake.head().to_string())
            data-heading=fact(|snake| snake.heading().to_string())
            data-length=fact(|snake| snake.length().to_string())
            data-score=fact(|snake| snake.score().to_string())
            data-alive=fact(|snake| snake.is_alive().to_string())
        >
            {(!is_square && !scene.is_ghost).then(|| coat("shade", true))}
            {coat("skin", !is_square)}
            {coat("markings", false)}
            <Head pose=pose theme=theme />
        </g>
    }
}

#[component]
fn Head(pose: Posing, theme: Theme) -> impl IntoView {
    let Posing { scene, index } = pose;
    let pictures = State::get().pictures.read();
    let picture = pictures[Subject::Head as usize].as_ref().filter(|_| index == 0 && !scene.is_ghost);
    let angle = Memo::new(move |_| format!("rotate({})", pose.read(|pose| pose.angle())));
    view! {
        <g transform=move || pose.read(|pose| pose.along(|trail| trail.point(pose.head)).translation())>
            <g transform=move || angle.get()>
                <g class=move || pose.expression() inner_html=sprites::head(theme, index) />
            </g>
            {picture.map(|picture| view! { <g inner_html=sprites::photo(picture, 50) /> }.into_any())}
        </g>
    }
}

/// A snake as the editor shows it, from its segments alone.
#[component]
pub fn StillSnake(segments: Vec<Segment>, index: usize) -> impl IntoView {
    let mut body = String::new();
    let last = segments.len() - 1;
    Trail(&|behind| segments[behind.min(last)]).trace(&mut body, 0, last as u32 * WHOLE);
    let transform = format!("{} rotate({})", place(segments[0].cell), degrees(segments[0].entered));
    view! {
        <g class=format!("snake-{index} round")>
            <path class="skin" d=body.clone() />
            <path class="markings" d=body />
            <g class="head" transform=transform inner_html=sprites::head(Theme::Garden, index) />
        </g>
    }
}

/// The number of the cell where the snake last ate, or 0.
fn last_meal(pose: Posing) -> Memo<u32> {
    let eaten = Edition::from(move || pose.read_snake(game::Snake::eaten));
    Memo::new(move |earlier| {
        eaten.follow();
        earlier.map_or(0, |_| untrack(|| pose.read_snake(game::Snake::moves)))
    })
}

/// Cells are numbered as the head enters them, and piece `n` is the `n`-th run of them. These are
/// the pieces that lie clear of the gliding head and the tapering tail.
fn pieces(snake: &game::Snake) -> Range<u32> {
    let tail = snake.moves() + 1 - snake.length() as u32;
    (tail + LONGEST_TAPER.div_ceil(WHOLE)).div_ceil(PIECE_CELLS)..(snake.moves() - 1) / PIECE_CELLS
}

/// One snake of a scene.
#[derive(Clone, Copy)]
struct Posing {
    scene: Scene,
    index: usize,
}

impl Posing {
    /// The scene may have moved on to a game with fewer snakes just before this view is dropped.
    fn snake(self, game: &Game) -> &game::Snake {
        game.snakes().get(self.index).unwrap_or(&game.snakes()[0])
    }

    fn read_snake<R>(self, read: impl FnOnce(&game::Snake) -> R) -> R {
        read(self.snake(&self.scene.game()))
    }

    fn read<R>(self, read: impl FnOnce(&Pose) -> R) -> R {
        let (glide, game) = (self.scene.glide.get(), self.scene.game());
        let is_keeping_up = game.steps() == self.scene.session.read().game().steps();
        read(&Pose::new(self.snake(&game), if is_keeping_up { glide } else { WHOLE }))
    }

    /// The classes that set the face: where it looks, and how it feels.
    fn expression(self) -> String {
        let (session, game) = (self.scene.session.read(), self.scene.game());
        let snake = self.snake(&game);
        let gaze = session.gaze(self.index).filter(|_| !self.scene.is_ghost).unwrap_or(snake.heading());
        let look = match snake.heading().swerve_to(gaze) {
            Swerve::Straight => "",
            Swerve::Left => " looks-left",
            Swerve::Right => " looks-right",
        };
        let ahead = std::iter::successors(Some(snake.head()), |&cell| game.board().exit(cell, gaze));
        let mood = match snake.is_alive() {
            false => " is-dazed",
            true if session.is_bracing() && !self.scene.is_ghost => " is-bracing",
            true if ahead.take(4).any(|cell| game.food_cells().contains(cell)) => " is-hungry",
            true => "",
        };
        ["head", look, mood].concat()
    }
}

/// A snake part-way through a step: the places on its [`Trail`] where it begins and ends.
struct Pose<'a> {
    snake: &'a game::Snake,
    head: u32,
    tip: u32,
}

impl<'a> Pose<'a> {
    fn new(snake: &'a game::Snake, glide: u32) -> Self {
        let lag = if snake.is_alive() { WHOLE - glide } else { 0 };
        let tail_lag = if snake.shed().is_some() { lag } else { 0 };
        Self { snake, head: lag, tip: (snake.length() as u32 - 1) * WHOLE + tail_lag }
    }

    fn along<R>(&self, draw: impl FnOnce(Trail) -> R) -> R {
        let last = self.snake.length() - 1;
        let shed = self.snake.shed().unwrap_or(self.snake.segment(last));
        draw(Trail(&|behind| if behind <= last { self.snake.segment(behind) } else { shed }))
    }

    fn place_of(&self, cell_number: u32) -> u32 {
        (self.snake.moves().saturating_sub(cell_number) * WHOLE).min(self.tip)
    }

    fn taper_start(&self) -> u32 {
        self.tip - LONGEST_TAPER.min((self.tip - self.head) * 2 / 3)
    }

    fn line(&self, spans: &[(u32, u32)]) -> String {
        let mut path = String::new();
        self.along(|trail| spans.iter().for_each(|&(from, to)| trail.trace(&mut path, from, to)));
        path
    }

    fn piece(&self, piece: u32) -> String {
        self.line(&[(self.place_of((piece + 1) * PIECE_CELLS), self.place_of(piece * PIECE_CELLS))])
    }

    /// All of the body up to `end` that is in no piece.
    fn ends(&self, end: u32) -> String {
        let pieces = pieces(self.snake);
        if pieces.is_empty() {
            return self.line(&[(self.head, end)]);
        }
        self.line(&[
            (self.head, self.place_of(pieces.end * PIECE_CELLS)),
            (self.place_of(pieces.start * PIECE_CELLS), end),
        ])
    }

    /// The tapering tail, and the bulge of the last meal.
    fn swellings(&self, meal: u32) -> String {
        let mut path = String::new();
        let (start, bulge) = (self.taper_start(), self.place_of(meal));
        let taper = |place: u32| GIRTH - (GIRTH - TIP_GIRTH) * (place - start) / (self.tip - start).max(1);
        self.along(|trail| {
            trail.discs(&mut path, start, self.tip, &taper);
            let depth = bulge.saturating_sub(self.head);
            if meal > 0 && (1..BULGE_REACH).contains(&depth) && bulge < start {
                trail.discs(&mut path, bulge, bulge, &|_| {
                    BULGE_GIRTH - (BULGE_GIRTH - GIRTH) * depth / BULGE_REACH
                });
            }
        });
        path
    }

    /// The head swings round during the first half of a step.
    fn angle(&self) -> i32 {
        let before: Direction = self.snake.segment(1).entered;
        let swing = self.head.saturating_sub(WHOLE / 2) as i32 * 90 / (WHOLE / 2) as i32;
        degrees(self.snake.heading())
            + match before.swerve_to(self.snake.heading()) {
                Swerve::Straight => 0,
                Swerve::Left => swing,
                Swerve::Right => -swing,
            }
    }
}
