use super::{backup::Backup, bests::Bests};
use crate::{
    app::{
        page::Page,
        play::saving,
        records::{RecordsEvent, tables, tables::Bar},
    },
    browser::{clock::local_date, focus},
    store::{Entry, Table},
    ui::{
        figures::Figures,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Field, Glyph, Select},
    },
    words as w,
    words::Phrase,
};
use leptos::{either::Either, prelude::*};

/// Years of dailies are thousands of tables, which take too long to list at once.
const TABLES_AT_A_TIME: usize = 100;

#[component]
pub fn RecordBook() -> impl IntoView {
    let page = use_page();
    let totals = page.select(|page| tables::totals(&page.records));

    // It opens on the game that is on the page, or else on the one that was last played.
    let chosen = RwSignal::new(page.with(|page| saving::kind(&page.session)));
    let (most, set_most) = signal(TABLES_AT_A_TIME);
    let kinds = page.select(move |page| tables::kinds(&page.records, most.get(), &chosen.read()));
    let options = move || kinds.get().into_iter().map(|(kind, name)| (kind, tr(name))).collect::<Vec<_>>();
    let has_older = move || page.with(|page| page.records.tables().count()) > most.get();
    let table = Memo::new(move |_| {
        let latest = kinds.read().first().map(|(kind, _)| kind.clone()).unwrap_or_default();
        page.with(|page| page.records.table(&chosen.read()).or(page.records.table(&latest)).cloned())
    });
    let shown_kind = move || table.read().as_ref().map(|table| table.kind.clone()).unwrap_or_default();
    let choose = move |kind| {
        chosen.set(kind);
        focus::bring_into_view(".chart");
    };

    view! {
        <Figures class:totals=true figures=totals />
        <Bests shown=shown_kind on_choose=Callback::new(choose) />
        {move || table.get().map(|table| view! { <TopTen table /> })}
        <Show when=move || table.read().is_some()>
            <Field label=w::EVERY_GAME>
                <Select options value=shown_kind on_change=Callback::new(move |kind| chosen.set(kind)) />
            </Field>
            <Show when=has_older>
                <Button
                    label=w::OLDER_GAMES
                    kind=ButtonKind::Plain
                    on_press=move || *set_most.write() += TABLES_AT_A_TIME
                />
            </Show>
        </Show>
        <Backup />
    }
}

#[component]
fn TopTen(table: Table) -> impl IntoView {
    let (heading, bars) = tables::chart(&table);
    let row = |run: &Entry| view! { <RunRow run=*run time=tables::time(&table, run) /> };
    let rows = table.top().iter().map(row).collect_view();
    view! {
        <h3>{t(tables::name(&table))}</h3>
        <p class="help">{t(heading)}</p>
        <Chart bars />
        <p class="help">{t(w::TOP_TEN)}</p>
        <ol class="ranked">{rows}</ol>
    }
}

#[component]
fn RunRow(run: Entry, time: Phrase) -> impl IntoView {
    let page = use_page();
    let language = page.select(Page::language);
    // A replay may have been given up for room.
    let disabled = page.with(|page| !page.store.has_replay(run.id));

    view! {
        <li>
            <b>{run.score}</b>
            " "
            <span>{t(time)}</span>
            " "
            <span class="help">{move || local_date(run.date, language.get().tag())}</span>
            <Button
                label=w::WATCH
                icon=Glyph::Watch
                icon_only=true
                kind=ButtonKind::Plain
                disabled
                on_press=move || page.send(RecordsEvent::Watch(run.id))
            />
            <Button
                label=w::RACE_THIS
                icon=Glyph::Flag
                icon_only=true
                kind=ButtonKind::Plain
                disabled
                on_press=move || page.send(RecordsEvent::Race(run.id))
            />
        </li>
    }
}

#[component]
fn Chart(bars: Vec<Bar>) -> impl IntoView {
    let label = t(Phrase::joined(bars.iter().map(|bar| bar.label.clone()), ", "));
    let bar = |(place, Bar { percent, label }): (usize, Bar)| {
        let (left, title) = (place * 10 + 1, view! { <title>{t(label)}</title> });
        match percent.map(|percent| 3 + percent * 97 / 100) {
            Some(height) => Either::Left(view! {
                <rect x=left y=100 - height width="8" height=height>
                    {title}
                </rect>
            }),
            None => Either::Right(view! {
                <path class="loss" d=format!("M{} 4l5 22m0-22l-5 22", left + 1)>
                    {title}
                </path>
            }),
        }
    };
    view! {
        <svg class="chart" viewBox="0 0 200 100" preserveAspectRatio="none" role="img" aria-label=label>
            {bars.into_iter().enumerate().map(bar).collect_view()}
        </svg>
    }
}
