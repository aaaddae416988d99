//! The worlds as places. The drawings are in `assets/scenery.svg`, and `style/scenery.css` paints and moves them.

use super::state::use_page;
use crate::rules::World;
use leptos::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// A strip is this wide, and is repeated to either side, mirrored every other time.
const STRIP: i32 = 400;
const STRIPS_A_SIDE: i32 = 5;

/// What is round the board.
#[component]
pub fn Scenery() -> impl IntoView {
    let scenery = use_page().select(|page| page.scenery());
    let world = Memo::new(move |_| scenery.get().map(|(world, _)| world));
    let is_awake = move || scenery.get().is_some_and(|(_, is_awake)| is_awake);
    move || {
        world.get().map(|world| {
            view! {
                <div class="scenery" class:is-awake=is_awake>
                    <svg
                        class="sky painting"
                        viewBox=view_box(80)
                        preserveAspectRatio="xMidYMin slice"
                        aria-hidden="true"
                    >
                        <Strips name=format!("#{world}-sky") />
                    </svg>
                    <Scene world />
                </div>
            }
        })
    }
}

/// A world's land, the sight in the middle of it, and two things that can move.
#[component]
pub fn Scene(world: World) -> impl IntoView {
    // Browsers move a box without painting it again, which they can't do for an `<svg>` itself.
    let prop = move |number: u8| {
        view! {
            <span class=format!("prop prop-{number}")>
                <svg viewBox="-50 -50 100 100">
                    <use href=format!("#{world}-{number}") />
                </svg>
            </span>
        }
    };
    view! {
        <span class="scene painting" data-world=world.to_string() aria-hidden="true">
            <svg class="land" viewBox=view_box(200) preserveAspectRatio="xMidYMax slice">
                <Strips name=format!("#{world}-land") />
                <use href=format!("#{world}-sight") />
            </svg>
            {[1, 2].map(prop)}
        </span>
    }
}

/// A small picture of a world, or of the garden.
#[component]
pub fn Postcard(world: Option<World>) -> impl IntoView {
    view! {
        <span class="postcard" data-world=world.map(|world| world.to_string())>
            {world.map(|world| view! { <Scene world /> })}
        </span>
    }
}

/// As a pattern, they are one shape to the browser, which goes through all shapes whenever the board changes.
#[component]
fn Strips(name: String) -> impl IntoView {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    let id = format!("strips-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let fill = format!("url(#{id})");
    view! {
        <pattern id=id width=2 * STRIP height="202" patternUnits="userSpaceOnUse">
            <use href=name.clone() />
            <use href=name transform=format!("translate({}) scale(-1 1)", 2 * STRIP) />
        </pattern>
        <rect x=-STRIPS_A_SIDE * STRIP width="100%" height="101%" fill=fill />
    }
}

fn view_box(height: i32) -> String {
    format!("{} 0 {} {height}", -STRIPS_A_SIDE * STRIP, (2 * STRIPS_A_SIDE + 1) * STRIP)
}
