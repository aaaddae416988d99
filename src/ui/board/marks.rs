//! What is drawn over the board without being on it.

use std::fmt::Write;

use leptos::prelude::*;

use super::scene::Scene;
use crate::{
    game::Outcome,
    play::{Session, Status},
    shapes::{Point, WHOLE, blocks, degrees, place, unique_id, view_box},
    ui::{
        flow::{Fresh, While},
        state::State,
    },
};

const CONFETTI: i32 = 24;
/// Past this speed the plan changes faster than it could be read.
const FASTEST_WITH_PATH: u32 = 16;

/// Dots along the way that the pilot means to go.
#[component]
pub fn PlannedPath(scene: Scene) -> impl IntoView {
    let dots = move || {
        let session = scene.session.read_if(Session::is_piloted);
        let mut path = String::new();
        if session.speed.is_at_most(FASTEST_WITH_PATH) || session.status == Status::Paused {
            for point in session.planned_path().into_iter().map(Point::centre) {
                let _ = write!(path, "M{point}h1");
            }
        }
        path
    };
    view! { <path class="plan" d=dots /> }
}

/// `dark`: night over all but the surroundings of heads and food, until the game ends.
#[component]
pub fn Darkness(scene: Scene) -> impl IntoView {
    let heads = move || {
        let (lag, game) = ((WHOLE - scene.glide()) as i32, scene.game());
        let mut path = String::new();
        for snake in game.snakes().iter().filter(|snake| snake.is_alive()) {
            let _ = write!(path, "M{}h1", Point::centre(snake.head()).moved(snake.heading(), -lag));
        }
        path
    };
    let foods = move || blocks(&mut scene.glance().foods().chain(scene.glance().bonus()));
    let (id, everywhere) = (unique_id(), "M0 0h10000v10000H0z");
    view! {
        <mask id=id.clone()>
            <path fill="#fff" d=everywhere />
            <path class="lamp halo" d=heads />
            <path class="lamp" d=heads />
            <path class="glow" d=foods />
        </mask>
        <While when=move || scene.glance().outcome().is_none()>
            <path class="night" mask=format!("url(#{id})") d=everywhere />
        </While>
    }
}

/// Marks each crash and the turn that led to it, or celebrates.
#[component]
pub fn Ending(scene: Scene) -> impl IntoView {
    view! {
        <While when=move || scene.glance().outcome().is_some()>
            <svg class="ending" viewBox=view_box(scene.glance().board().size()) aria-hidden="true" inner_html=ending(&scene.session.glance()) />
        </While>
    }
}

fn ending(session: &Session) -> String {
    let game = session.game();
    let mut markup = String::new();
    for snake in game.snakes().iter().take(session.players()).filter(|snake| !snake.is_alive()) {
        let at = Point::centre(snake.head()).moved(snake.heading(), WHOLE as i32 / 5).translation();
        let _ = write!(
            markup,
            r#"<g transform="{at}"><g class="crash"><circle class="rim" r="68"/><circle r="68"/></g></g>"#
        );
    }
    if let Some(trap) = session.verdict.as_ref().and_then(|verdict| verdict.trap) {
        let (at, angle) = (place(trap.from), degrees(trap.direction));
        let _ = write!(
            markup,
            r#"<g class="trap" transform="{at} rotate({angle})"><circle r="48"/><path d="M-24 0h48L4-20m20 20L4 20"/></g>"#
        );
    }
    if game.outcome() == Some(Outcome::Won) || session.has_beaten_best() {
        let at = place(game.snakes()[game.winner().unwrap_or(0)].head());
        for piece in 0..CONFETTI {
            let (angle, reach) = (piece * 360 / CONFETTI, 200 + piece * 137 % 300);
            let _ = write!(
                markup,
                r#"<g transform="{at} rotate({angle})"><path class="confetti portal-{}" d="M{reach} 0l20 14"/></g>"#,
                piece % 4
            );
        }
    }
    markup
}

#[component]
pub fn Countdown() -> impl IntoView {
    let session = State::get().session;
    let beats = move || if let Status::Countdown(beats) = session.glance().status { beats } else { 0 };
    view! { <Fresh key=beats>{(beats() > 0).then(|| view! { <p class="countdown" aria-hidden="true">{beats().to_string()}</p> })}</Fresh> }
}
