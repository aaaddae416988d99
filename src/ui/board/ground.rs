//! What lies still.

use super::crowd::{Pattern, Sheet};
use crate::{
    grid::{Cell, CellSet, Size},
    shapes::{hedges, lone_cells, place, stripes, unique_id},
};
use leptos::prelude::*;

#[component]
pub fn Lawn(#[prop(into)] size: Signal<Size>) -> impl IntoView {
    view! { <path class="lawn" d=move || stripes(size.get()) /> }
}

#[component]
pub fn Walls(
    #[prop(into)] cells: Signal<CellSet>,
    /// Otherwise they are hedges.
    #[prop(optional)]
    are_bricks: bool,
) -> impl IntoView {
    let (id, line) = (unique_id(), Memo::new(move |_| hedges(&cells.read())));
    let lone = Memo::new(move |_| lone_cells(&cells.read()));
    view! {
        <g class="walls" class:bricks=are_bricks>
            <Pattern id=id.clone()>
                <use href=if are_bricks { "#wall-bricks" } else { "#wall-hedge" } />
            </Pattern>
            <path class="wall-shade" d=line />
            <path class="wall-body" d=line />
            <path class="wall-texture" stroke=format!("url(#{id})") d=line />
            // One round bush would look like a fruit.
            <g class="lone-hedges">
                <Sheet cells=lone>
                    <use href="#wall-sample" />
                </Sheet>
            </g>
        </g>
    }
}

/// The two ends of a pair share a colour and a sign.
#[component]
pub fn Portals(
    /// Each end's pair, from 0, and its cell.
    #[prop(into)]
    ends: Signal<Vec<(usize, Cell)>>,
) -> impl IntoView {
    let portal = |(pair, cell): (usize, Cell)| {
        view! {
            <g class=format!("portal portal-{}", pair % 4) transform=place(cell)>
                <use href="#portal" />
                <use href=format!("#portal-mark-{}", pair % 9) />
            </g>
        }
    };
    move || ends.get().into_iter().map(portal).collect_view()
}
