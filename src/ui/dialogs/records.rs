use std::fmt::Write;

use leptos::prelude::*;

use crate::{
    browser::clock::local_date,
    formats::Route,
    rules::{Setup, description},
    store::{Entry, Table},
    ui::{
        cards,
        flow::{Edition, Fresh},
        icons,
        state::State,
        widgets::{Button, Field, Figures, Select},
        words as w,
    },
};

#[component]
pub fn RecordBook() -> impl IntoView {
    let records = State::get().records;
    view! { <Fresh key=Edition::of_writes(move || records.track())><Totals /> <Tables /></Fresh> }
}

#[component]
fn Totals() -> impl IntoView {
    let totals = State::get().records.read().totals();
    let figures = vec![
        (totals.games.to_string(), w::GAMES_PLAYED.get()),
        (totals.foods.to_string(), w::FOOD_EATEN.get()),
        (totals.longest.to_string(), w::LONGEST_SNAKE.get()),
        (w::duration(totals.time_ms), w::TIME_PLAYED.get()),
    ];
    view! { <Figures figures=figures /> }
}

#[component]
fn Tables() -> impl IntoView {
    let state = State::get();
    let tables = state.records.read().tables.clone();
    if tables.is_empty() {
        return view! { <p class="help">{w::NO_RECORDS.get()}</p> }.into_any();
    }
    let kind = state.session.glance().game().rules().kind();
    let current = tables.iter().position(|table| table.kind == kind).unwrap_or(tables.len() - 1);
    let chosen = RwSignal::new(current);
    let names = tables.iter().map(name).collect();
    view! {
        <Field label=w::KIND_OF_GAME.get()>
            <Select options=names chosen=current on_choose=move |index: usize| chosen.set(index) />
        </Field>
        <Fresh key=move || chosen.get()><TopTen table=tables[chosen.get()].clone() /></Fresh>
    }
    .into_any()
}

/// The game's title, and what sets it apart from the usual game of that title.
fn name(table: &Table) -> String {
    let setup = description::read_resolved(&table.kind).map(|reading| reading.setup).unwrap_or_default();
    let setup = Setup { mode: table.mode, name: table.name.clone(), ..setup };
    let usual = cards::usual(&setup);
    let mut name = cards::title(&setup);
    for (key, value) in
        description::changes(&setup).into_iter().filter(|(key, value)| *value != usual.get(*key))
    {
        if key != crate::rules::Key::Name {
            let _ = write!(name, " · {} {}", w::key(key).0, w::value(key, &value));
        }
    }
    name
}

#[component]
fn TopTen(table: Table) -> impl IntoView {
    let state = State::get();
    let row = |entry: &Entry| {
        let time = if table.ranks_by_time && entry.won {
            w::duration_in_hundredths(entry.time_ms)
        } else {
            w::duration(entry.time_ms)
        };
        let (id, has_replay) = (entry.id, state.with_vault(|vault| vault.replay(entry.id).is_some()));
        let open = move |route: fn(String) -> Route| {
            move || state.with_vault(|vault| vault.replay(id)).map_or((), |code| state.go(route(code)))
        };
        view! {
            <li>
                <b>{entry.score.to_string()}</b> " " <span>{time}</span> " "
                <span class="help">{local_date(entry.date, w::language().tag())}</span>
                <Button label=w::WATCH icon=icons::PLAY class="icon-only plain" is_disabled=move || !has_replay on_press=open(Route::Watch) />
                <Button label=w::RACE_THIS icon=icons::FLAG class="icon-only plain" is_disabled=move || !has_replay on_press=open(Route::Race) />
            </li>
        }
        .into_any()
    };
    view! {
        <h3>{w::RECENT_SCORES.get()}</h3>
        <Chart scores=table.recent().iter().map(|entry| entry.score).collect() />
        <h3>{w::TOP_TEN.get()}</h3>
        <ol class="list ranked">{table.top().iter().map(row).collect_view()}</ol>
    }
}

/// A bar for each score, oldest first.
#[component]
fn Chart(scores: Vec<u32>) -> impl IntoView {
    let highest = u64::from(scores.iter().copied().max().unwrap_or(0).max(1));
    let mut bars = String::new();
    for (index, &score) in scores.iter().enumerate() {
        let _ = write!(bars, "M{} 100v-{}", index * 10 + 5, 2 + u64::from(score) * 98 / highest);
    }
    let label = scores.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
    view! {
        <svg class="chart" viewBox="0 0 200 100" preserveAspectRatio="none" role="img" aria-label=label>
            <path d=bars />
        </svg>
    }
}
