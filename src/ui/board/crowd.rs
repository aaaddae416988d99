//! Ways to draw thousands of cells with a single element.

use crate::{
    grid::CellSet,
    shapes::{blocks, unique_id},
};
use leptos::prelude::*;

/// Its children on each of any number of cells.
#[component]
pub fn Sheet(#[prop(into)] cells: Signal<CellSet>, children: Children) -> impl IntoView {
    let id = unique_id();
    view! {
        <Pattern id=id.clone()>{children()}</Pattern>
        <path fill=format!("url(#{id})") d=move || blocks(cells.read().iter()) />
    }
}

/// A [`Sheet`] that is there only while it has cells.
#[component]
pub fn Crowd(#[prop(into)] cells: Signal<Option<CellSet>>, children: ChildrenFn) -> impl IntoView {
    let children = StoredValue::new(children);
    let outline = move || blocks(cells.read().iter().flat_map(CellSet::iter));
    let id = unique_id();
    view! {
        <Show when=move || cells.read().is_some()>
            <Pattern id=id.clone()>{children.read_value()()}</Pattern>
            <path fill=format!("url(#{id})") d=outline />
        </Show>
    }
}

/// A paint that repeats its children on every cell.
#[component]
pub fn Pattern(id: String, children: Children) -> impl IntoView {
    view! {
        <pattern id=id width="100" height="100" viewBox="-50 -50 100 100" patternUnits="userSpaceOnUse">
            {children()}
        </pattern>
    }
}
