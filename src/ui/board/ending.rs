use crate::{
    app::board::marks::Ending,
    grid::{Cell, Direction, Size},
    shapes::{Point, WHOLE, degrees, place, view_box},
};
use leptos::prelude::*;

const CONFETTI: i32 = 24;
/// Of a crash's ring. It is kept on the board, as the window may end right beside that.
const RING_RADIUS: i32 = 78;

/// Marks each crash and the turn that led to it, or celebrates.
#[component]
pub fn EndingLayer(ending: Ending, size: Size) -> impl IntoView {
    view! {
        <svg class="ending" viewBox=view_box(size) aria-hidden="true">
            {ending
                .crashes
                .into_iter()
                .map(|(head, heading)| view! { <Crash head heading size /> })
                .collect_view()}
            {ending.trap.map(|(cell, turn)| view! { <Trap cell turn /> })}
            {ending.cheer.map(|cell| view! { <Confetti cell /> })}
        </svg>
    }
}

#[component]
fn Crash(head: Cell, heading: Direction, size: Size) -> impl IntoView {
    let centre =
        Point::centre(head).moved(heading, WHOLE as i32 / 5).clear_of_rim(size, (RING_RADIUS, RING_RADIUS));
    view! {
        <g transform=centre.translation()>
            <g class="crash">
                <circle class="rim" r="68" />
                <circle r="68" />
            </g>
        </g>
    }
}

#[component]
fn Trap(cell: Cell, turn: Direction) -> impl IntoView {
    view! {
        <g class="trap" transform=format!("{} rotate({})", place(cell), degrees(turn))>
            <circle r="48" />
            <path d="M-24 0h48L4-20m20 20L4 20" />
        </g>
    }
}

#[component]
fn Confetti(cell: Cell) -> impl IntoView {
    let piece = |number: i32| {
        // The golden angle scatters them without chance.
        let reach = 200 + number * 137 % 300;
        view! {
            <g transform=format!("rotate({})", number * 360 / CONFETTI)>
                <path class=format!("confetti portal-{}", number % 4) d=format!("M{reach} 0l20 14") />
            </g>
        }
    };
    view! {
        <g transform=place(cell)>
            <Crown row=cell.y />
            {(0..CONFETTI).map(piece).collect_view()}
        </g>
    }
}

/// It rises two cells, so in the top rows it starts lower and stays on the board.
#[component]
pub fn Crown(row: u8) -> impl IntoView {
    view! {
        <g transform=format!("translate(0 {})", 100 * i32::from(2_u8.saturating_sub(row)))>
            <use class="crown" href="#crown" />
        </g>
    }
}
