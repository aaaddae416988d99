use leptos::prelude::*;

use crate::{
    app::view::pieces::beacons,
    game::Game,
    shapes::{Point, WHOLE, blocks, dots, unique_id},
};

const EVERYWHERE: &str = "M0 0h10000v10000H0z";

/// `dark`: night over all but the surroundings of heads, of food, and of the pieces that must be found.
#[component]
pub fn Darkness(game: Signal<Game>, glide: Signal<u32>) -> impl IntoView {
    let heads = Memo::new(move |_| {
        let (game, lag) = (game.read(), (WHOLE - glide.get()) as i32);
        let living = game.snakes().iter().filter(|snake| snake.is_alive());
        dots(living.map(|snake| Point::centre(snake.head()).moved(snake.heading(), -lag)))
    });
    let foods = move || game.with(|game| blocks(game.foods().chain(game.bonus()).chain(beacons(game))));
    let id = unique_id();
    view! {
        <mask id=id.clone()>
            <path fill="#fff" d=EVERYWHERE />
            <path class="lamp halo" d=heads />
            <path class="lamp" d=heads />
            <path class="glow" d=foods />
        </mask>
        <path class="night" mask=format!("url(#{id})") d=EVERYWHERE />
    }
}
