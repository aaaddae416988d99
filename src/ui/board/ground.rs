use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    grid::{Cell, Size},
    shapes::{WHOLE, place, unique_id},
    ui::closure::Live,
};

/// Every second column and every second row. Filled even-odd they make checks; stroked, rules.
#[component]
pub fn Lawn(size: Size, wraps: bool) -> impl IntoView {
    let (width, height) = (u32::from(size.width) * WHOLE, u32::from(size.height) * WHOLE);
    let mut stripes = String::new();
    for offset in (WHOLE..width.max(height)).step_by(2 * WHOLE as usize) {
        let _ = write!(stripes, "M{offset} 0v{height}h{WHOLE}V0zM0 {offset}h{width}v{WHOLE}H0z");
    }
    view! { <path class=if wraps { "lawn wraps" } else { "lawn" } d=stripes /> }
}

/// One sprite on each of any number of cells, as a single element.
#[component]
pub fn Sheet(sprite: String, #[prop(into)] outline: Live<String>) -> impl IntoView {
    let id = unique_id();
    let pattern = format!(
        r#"<pattern id="{id}" width="100" height="100" viewBox="-50 -50 100 100" patternUnits="userSpaceOnUse">{sprite}</pattern>"#
    );
    view! {
        <g inner_html=pattern />
        <path fill=format!("url(#{id})") d=move || outline.call() />
    }
}

/// The two ends of a pair share a number and a colour.
#[component]
pub fn Portals(pairs: Vec<Vec<Cell>>) -> impl IntoView {
    let mut markup = String::new();
    for (pair, ends) in pairs.iter().enumerate() {
        for &end in ends {
            let _ = write!(
                markup,
                r#"<g class="portal portal-{}" transform="{}"><circle r="43"/><text y="16">{}</text></g>"#,
                pair % 4,
                place(end),
                pair + 1
            );
        }
    }
    view! { <g inner_html=markup /> }
}
