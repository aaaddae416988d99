use super::{
    ending::EndingLayer,
    layers::{ActorsLayer, GroundLayer},
};
use crate::{
    app::page::Page,
    session::{Phase, Status},
    shapes::list,
    ui::state::{BoardSignals, tr, use_page},
    words as w,
};
use leptos::prelude::*;

/// The board that is being played or watched. Its `data-` attributes are a part of the page's interface.
#[component]
pub fn Board() -> impl IntoView {
    let page = use_page();
    let (facts, phase) = (page.live.facts, page.select(|page| Phase::of(&page.session)));

    view! {
        <div
            id="board"
            class="board"
            class:wraps=move || phase.get().wraps
            role="application"
            tabindex="0"
            aria-label=move || tr(w::BOARD_LABEL.fill(&[&page.with(Page::controls).steering(1)]))
            data-level=move || page.with(|page| page.level.map(|level| level.id))
            data-status=move || phase.get().status_name()
            data-tick=page.live.steps
            data-size=move || phase.get().size.to_string()
            data-seed=move || phase.get().seed
            data-food=move || list(facts.read().foods.iter())
            data-poison=move || list(facts.read().poisons.iter())
            data-bonus=move || list(facts.read().bonus)
            data-keys=move || facts.read().pieces.keys.clone()
            data-locks=move || facts.read().pieces.locks.clone()
            data-boxes=move || facts.read().pieces.boxes.clone()
            data-holes=move || facts.read().pieces.holes.clone()
            data-patrols=move || facts.read().pieces.patrols.clone()
            data-gates=move || facts.read().pieces.gates.clone()
        >
            {move || view! { <Layers board=page.live.board.get() /> }}
            <Countdown phase />
        </div>
    }
}

#[component]
fn Layers(board: BoardSignals) -> impl IntoView {
    let (marks, size) = (board.marks.clone(), board.fixed.size);
    let ending = Memo::new(move |_| marks.read().ending.clone());
    view! {
        <GroundLayer board=board.clone() />
        <ActorsLayer board />
        {move || ending.get().map(|ending| view! { <EndingLayer ending size /> })}
    }
}

#[component]
fn Countdown(phase: Memo<Phase>) -> impl IntoView {
    // Each beat is a new element, which is what makes it pop.
    let beats = move || if let Status::Countdown(beats) = phase.get().status { Some(beats) } else { None };
    view! {
        <For each=beats key=|&beats| usize::from(beats) let:beats>
            <p class="countdown" aria-hidden="true">
                {beats}
            </p>
        </For>
    }
}
