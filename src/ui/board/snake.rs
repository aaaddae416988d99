use leptos::prelude::*;

use super::{scene::Scene, sprites};
use crate::{
    game::{self, Game},
    grid::Swerve,
    rules::Segment,
    shapes::{Outline, Pose, Trail, WHOLE, degrees, pieces, place},
    store::{Subject, Theme},
    ui::{
        flow::{Edition, Keyed},
        state::State,
    },
};

/// A flip renumbers the cells, so a piece's key also counts the flips, up to this many.
const FLIP_KEYS: u32 = 4096;

/// The body is painted three times over, and its attributes are the page's interface.
#[component]
pub fn Snake(scene: Scene, index: usize) -> impl IntoView {
    let is_square = sprites::is_square(scene.theme());
    let meal = last_meal(scene, index);
    let outline = Memo::new(move |_| {
        let (glide, meal) = (scene.glide(), meal.get());
        Pose::new(nth(&scene.game(), index), glide).outline(is_square, meal)
    });
    let keys = Memo::new(move |_| {
        let game = scene.game();
        let snake = nth(&game, index);
        pieces(snake).map(|piece| piece * FLIP_KEYS + snake.flips() % FLIP_KEYS).collect::<Vec<u32>>()
    });
    let piece = move |key: u32| {
        view! { <path d=Pose::new(nth(&scene.game(), index), WHOLE).piece(key / FLIP_KEYS) /> }.into_any()
    };
    let coat = move |class: &'static str, ends: fn(&Outline) -> &String| {
        view! {
            <g class=class>
                <Keyed keys=move || keys.get() draw=piece />
                <path class="ends" d=move || ends(&outline.read()).clone() />
            </g>
        }
        .into_any()
    };
    let role = if scene.is_ghost { "ghost" } else { "snake" };
    let moving = move |tell: fn(&game::Snake) -> String| move || tell(nth(&scene.game(), index));
    let standing = move |tell: fn(&game::Snake) -> String| move || tell(nth(&scene.glance(), index));
    view! {
        <g
            class=format!("{role} snake-{index} {}", if is_square { "square" } else { "round" })
            data-head=moving(|snake| snake.head().to_string())
            data-heading=moving(|snake| snake.heading().to_string())
            data-length=standing(|snake| snake.length().to_string())
            data-score=standing(|snake| snake.score().to_string())
            data-alive=standing(|snake| snake.is_alive().to_string())
        >
            {(!is_square && !scene.is_ghost).then(|| coat("shade", |outline| &outline.body))}
            {coat("skin", |outline| &outline.body)}
            {coat("markings", |outline| &outline.markings)}
            <Head scene=scene index=index outline=outline />
        </g>
    }
}

#[component]
fn Head(scene: Scene, index: usize, outline: Memo<Outline>) -> impl IntoView {
    let pictures = State::get().pictures.read();
    let picture = pictures[Subject::Head as usize].as_ref().filter(|_| index == 0 && !scene.is_ghost);
    // A photo stays upright.
    let photo = |picture| {
        view! { <g transform=move || outline.read().head_position.clone() inner_html=sprites::photo(picture, 50) /> }.into_any()
    };
    let transform = move || {
        let outline = outline.read();
        format!("{} rotate({})", outline.head_position, outline.head_angle)
    };
    view! {
        <g transform=transform>
            <g class=move || expression(scene, index) inner_html=sprites::head(scene.theme(), index) />
        </g>
        {picture.map(photo)}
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

/// The scene may have moved on to a game with fewer snakes just before a view is dropped.
fn nth(game: &Game, index: usize) -> &game::Snake {
    game.snakes().get(index).unwrap_or(&game.snakes()[0])
}

/// The number of the cell where the snake last ate, or 0.
fn last_meal(scene: Scene, index: usize) -> Memo<u32> {
    let eaten = Edition::from(move || nth(&scene.glance(), index).eaten());
    Memo::new(move |earlier| {
        eaten.follow();
        earlier.map_or(0, |_| nth(&untrack(|| scene.game()), index).moves())
    })
}

/// The classes that set the face: where it looks, and how it feels.
fn expression(scene: Scene, index: usize) -> String {
    let (session, game) = (scene.session.read_untracked(), scene.game());
    let snake = nth(&game, index);
    let gaze = session.gaze(index).filter(|_| !scene.is_ghost).unwrap_or(snake.heading());
    let look = match snake.heading().swerve_to(gaze) {
        Swerve::Straight => "",
        Swerve::Left => " looks-left",
        Swerve::Right => " looks-right",
    };
    let ahead = std::iter::successors(Some(snake.head()), |&cell| game.board().exit(cell, gaze));
    let mood = match snake.is_alive() {
        false => " is-dazed",
        true if session.is_bracing() && !scene.is_ghost => " is-bracing",
        true if ahead.take(4).any(|cell| game.food_cells().contains(cell)) => " is-hungry",
        true => "",
    };
    ["head", look, mood].concat()
}
