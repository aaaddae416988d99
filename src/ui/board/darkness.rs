use crate::{
    app::board::model::Night,
    grid::{Cell, Direction},
    shapes::{Point, WHOLE, blocks, dots, unique_id},
};
use leptos::prelude::*;

const EVERYWHERE: &str = "M0 0h10000v10000H0z";

/// `dark`: night over all but the surroundings of heads, of food, and of the pieces that must be found.
#[component]
pub fn Darkness(night: Signal<Option<Night>>, glide: Signal<u32>) -> impl IntoView {
    let heads = Memo::new(move |_| {
        let lag = (WHOLE - glide.get()) as i32;
        let lamp = |&(head, heading): &(Cell, Direction)| Point::centre(head).moved(heading, -lag);
        dots(night.read().iter().flat_map(|night| &night.lamps).map(lamp))
    });
    let glow = move || blocks(night.read().iter().flat_map(|night| &night.glowing).copied());
    let id = unique_id();

    view! {
        <mask id=id.clone()>
            <path fill="#fff" d=EVERYWHERE />
            <path class="lamp halo" d=heads />
            <path class="lamp" d=heads />
            <path class="glow" d=glow />
        </mask>
        <path class="night" mask=format!("url(#{id})") d=EVERYWHERE />
    }
}
