use leptos::prelude::*;

use super::{Sheet, scene::Scene, sprites};
use crate::{
    grid::Cell,
    shapes::{blocks, place},
    store::Subject,
    ui::{
        flow::{Fresh, Keyed, While},
        state::State,
    },
};

/// Up to this many foods each pop up on their own. More are drawn as one sheet.
const MOST_SINGLE_FOODS: usize = 40;

fn sprite(scene: Scene) -> String {
    sprites::food(scene.theme(), State::get().pictures.read()[Subject::Food as usize].as_ref())
}

#[component]
pub fn Food(scene: Scene) -> impl IntoView {
    let are_many = move || scene.glance().food_cells().len() > MOST_SINGLE_FOODS;
    let key = |cell: Cell| u32::from_le_bytes([cell.x, cell.y, 0, 0]);
    let keys = move || if are_many() { Vec::new() } else { scene.glance().foods().map(key).collect() };
    let outline = move || if are_many() { blocks(&mut scene.glance().foods()) } else { String::new() };
    let single = move |key: u32| {
        let [x, y, ..] = key.to_le_bytes();
        view! { <g transform=place(Cell::new(x, y))><g class="food" inner_html=sprite(scene) /></g> }
            .into_any()
    };
    view! {
        <Keyed keys=keys draw=single />
        <Sheet sprite=sprite(scene) outline=outline />
    }
}

/// A star inside a ring that runs down with its time.
#[component]
pub fn Bonus(scene: Scene) -> impl IntoView {
    let bonus = move || scene.game().timed_bonus();
    let ring = move || format!("{} 100", bonus().map_or(0, |bonus| bonus.steps_left * 100 / bonus.lifetime));
    view! {
        <While when=move || scene.glance().bonus().is_some()>
            <g transform=move || bonus().map(|bonus| place(bonus.cell)).unwrap_or_default()>
                <g class="food" inner_html=sprites::BONUS />
                <path class="timer" d="M0-45a1 1 0 0 1 0 90a1 1 0 0 1 0-90" pathLength="100" stroke-dasharray=ring />
            </g>
        </While>
    }
}

/// The moment of eating. The food has gone at the start of the step, so it lingers here until the
/// gliding head gets to it.
#[component]
pub fn Meals(scene: Scene) -> impl IntoView {
    let points = move || scene.glance().snakes().iter().map(|snake| snake.score()).sum::<u32>();
    let bursts = move || {
        let session = scene.session.glance();
        let (game, events) = (session.game(), session.events);
        let eaters = game
            .snakes()
            .iter()
            .enumerate()
            .filter(|&(index, _)| events.ate[index] + events.bonus[index] > 0);
        let burst = |(index, snake): (usize, &crate::game::Snake)| {
            let morsel = match events.bonus[index] {
                0 if game.setup().reach => String::new(),
                0 => sprite(scene),
                points => format!(r#"<text class="points" y="-60">+{points}</text>"#),
            };
            format!(
                r#"<g transform="{}"><circle class="ripple" r="90"/><g class="morsel">{morsel}</g></g>"#,
                place(snake.head())
            )
        };
        eaters.filter(|_| session.speed.is_at_most(2)).map(burst).collect::<String>()
    };
    view! { <Fresh key=points><g inner_html=bursts() /></Fresh> }
}
