use super::{
    crowd::Sheet,
    falls::Abyss,
    ground::{Lawn, Portals, Walls},
    head::Head,
    pieces::Pieces,
};
use crate::{
    app::board::{fixed_parts::FoodSprite, pieces::Scene, snake::Costume},
    grid::CellSet,
    rules::{Map, Mark, Segment},
    shapes::{Trail, WHOLE, degrees, place, view_box},
};
use leptos::prelude::*;

/// A level as it is drawn, whether or not it can be played.
#[component]
pub fn MapDrawing(
    #[prop(into)] map: Signal<Map>,
    /// Whether a snake may lie across the edges.
    #[prop(into)]
    wraps: Signal<bool>,
    #[prop(into)] has_gravity: Signal<bool>,
    /// What goes on top.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let size = Memo::new(move |_| map.read().size());
    let cells = move |holds: fn(Mark) -> bool| {
        Memo::new(move |_| map.with(|map| CellSet::matching(map.size(), |cell| holds(map.get(cell)))))
    };
    let portals = Memo::new(move |_| {
        let (map, pairs) = (map.read(), Mark::PORTAL_PAIRS.map(Mark::Portal).enumerate());
        pairs.flat_map(|(pair, mark)| map.find(mark).map(move |cell| (pair, cell))).collect::<Vec<_>>()
    });
    let scene = Memo::new(move |_| Scene::of_map(&map.read()));
    let snakes = Memo::new(move |_| map.read().whole_snakes(wraps.get()));
    let snake = |(index, segments): (usize, Option<Vec<Segment>>)| {
        segments.map(|segments| view! { <StillSnake segments index /> })
    };

    view! {
        <svg viewBox=move || view_box(size.get()) aria-hidden="true">
            <Lawn size />
            {move || has_gravity.get().then(|| view! { <Abyss size=size.get() /> })}
            <Walls cells=cells(|mark| mark == Mark::Wall) />
            <Sheet cells=cells(|mark| mark == Mark::Poison)>
                <use href="#poison" />
            </Sheet>
            <Sheet cells=cells(|mark| mark == Mark::Food)>
                <use href="#food-apple" />
            </Sheet>
            <Pieces scene food=FoodSprite::Drawn("#food-apple".into()) />
            <Sheet cells=cells(|mark| matches!(mark, Mark::Head(_) | Mark::Body(_)))>
                <use href="#stray" />
            </Sheet>
            {move || snakes.get().into_iter().enumerate().map(snake).collect_view()}
            <Portals ends=portals />
            {children.map(|children| children())}
        </svg>
    }
}

/// A snake from its segments alone.
#[component]
fn StillSnake(segments: Vec<Segment>, index: usize) -> impl IntoView {
    let (mut body, last) = (String::new(), segments.len() - 1);
    Trail(|behind: usize| segments[behind.min(last)]).trace(&mut body, 0, last as u32 * WHOLE);
    view! {
        <g class=format!("snake-{index} round")>
            <path class="shade" d=body.clone() />
            <path class="skin" d=body.clone() />
            <path class="markings" stroke-dashoffset="25" d=body />
            <g transform=format!("{} rotate({})", place(segments[0].cell), degrees(segments[0].entered))>
                <Head costume=Costume {
                    seat: index,
                    ..Costume::default()
                } />
            </g>
        </g>
    }
}
