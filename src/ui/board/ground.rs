//! What lies still.

use leptos::prelude::*;

use crate::{
    app::view::slots::Slots,
    grid::{Cell, CellSet, Size},
    shapes::{blocks, hedges, lone_cells, place, stripes, unique_id},
};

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
            <Tile id=id.clone()>
                <use href=if are_bricks { "#wall-bricks" } else { "#wall-hedge" } />
            </Tile>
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

/// Its children on each of some cells.
#[component]
pub fn Scatter(
    #[prop(into)] cells: Signal<CellSet>,
    /// Whether each pops up as it appears, while there are few.
    pops_up: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);
    let as_sheet = move || view! { <Sheet cells>{children.read_value()()}</Sheet> };
    let single = move |cell: Cell| {
        view! {
            <g transform=place(cell)>
                <g class:pops-up=pops_up>{children.read_value()()}</g>
            </g>
        }
    };
    // A row that `<For>` moved would pop up again, so each keeps its slot.
    let slots =
        Memo::new(move |last: Option<&Slots>| last.cloned().unwrap_or_default().holding(&cells.read()));
    view! {
        <Show when=move || { cells.read().len() <= Slots::MOST } fallback=as_sheet>
            <For each=move || slots.read().numbered() key=|slot| *slot let((_, cell))>
                {cell.map(single)}
            </For>
        </Show>
    }
}

/// Its children on each of any number of cells, as a single element.
#[component]
pub fn Sheet(#[prop(into)] cells: Signal<CellSet>, children: Children) -> impl IntoView {
    let id = unique_id();
    view! {
        <Tile id=id.clone()>{children()}</Tile>
        <path fill=format!("url(#{id})") d=move || blocks(cells.read().iter()) />
    }
}

/// A paint that repeats its children on every cell.
#[component]
fn Tile(id: String, children: Children) -> impl IntoView {
    view! {
        <pattern id=id width="100" height="100" viewBox="-50 -50 100 100" patternUnits="userSpaceOnUse">
            {children()}
        </pattern>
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
