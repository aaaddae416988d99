use super::{
    ending::EndingLayer,
    layers::{ActorsLayer, GroundLayer},
};
use crate::{
    app::page::Page,
    rules::daily::DailyPuzzle,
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
            data-puzzle=move || page.with(|page| page.daily_puzzle.map(DailyPuzzle::number))
            data-status=move || phase.get().status_name()
            data-seat=move || phase.get().seat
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
    let (tumble, fixed) = (board.tumble.clone(), board.fixed.clone());
    view! {
        <GroundLayer board=board.clone() />
        <ActorsLayer board />
        // Each refusal is a new element, which is what plays it again.
        <For each=move || tumble.get() key=|(refusal, _)| *refusal as usize let((_, model))>
            <Tumble board=BoardSignals::new(fixed.of_tumble(), &model) />
        </For>
        {move || ending.get().map(|ending| view! { <EndingLayer ending size /> })}
    }
}

/// A fall into the drop, which a puzzle shows and then takes back.
#[component]
fn Tumble(board: BoardSignals) -> impl IntoView {
    view! {
        <div class="tumble">
            <GroundLayer board=board.clone() />
            <ActorsLayer board />
        </div>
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
