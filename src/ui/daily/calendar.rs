use crate::{
    app::{
        daily::{
            medals,
            today::{CalendarDay, Month},
        },
        page::Page,
    },
    browser::clock::date_in_words,
    rules::daily::{Day, Series},
    ui::{
        state::{t, use_page},
        widgets::{Button, Drawing, Glyph, LiveText, Stars},
    },
    words as w,
    words::Text,
};
use leptos::prelude::*;

/// 1970-01-05.
const A_MONDAY: Day = Day(4);

#[component]
pub fn Calendar(today: Day) -> impl IntoView {
    let page = use_page();
    let language = page.select(Page::language);
    // It opens on the kind of daily that is being played.
    let puzzle = untrack(|| page.with(|page| page.daily_puzzle));
    let series = RwSignal::new(if puzzle.is_some() { Series::Puzzles } else { Series::Runs });
    let month = RwSignal::new(Month::of(today));
    let days = page.select(move |page| month.get().days(series.get(), &page.records, today));
    let tab = move |label: Text, this: Series| {
        view! { <Button label pressed=move || series.get() == this on_press=move || series.set(this) /> }
    };
    let name = move || {
        date_in_words(month.get().first, language.get().tag(), &[("year", "numeric"), ("month", "long")])
    };
    let weekday = move |day: u32| {
        view! {
            <span aria-hidden="true">
                {move || date_in_words(A_MONDAY.after(day), language.get().tag(), &[("weekday", "narrow")])}
            </span>
        }
    };
    view! {
        <section class="calendar" aria-label=t(w::PAST_DAYS)>
            <div class="segments" role="group" aria-label=t(w::PAST_DAYS)>
                <span>{t(w::PAST_DAYS)}</span>
                <div>{tab(w::PUZZLES, Series::Puzzles)} {tab(w::RUNS, Series::Runs)}</div>
            </div>
            <div class="month">
                <Button
                    label=w::EARLIER_MONTH
                    icon=Glyph::Left
                    icon_only=true
                    on_press=move || month.set(month.get().previous())
                />
                <h3 aria-live="polite">
                    <LiveText text=name />
                </h3>
                <Button
                    label=w::LATER_MONTH
                    icon=Glyph::Right
                    icon_only=true
                    disabled=move || month.get() == Month::of(today)
                    on_press=move || month.set(month.get().next())
                />
            </div>
            <div class="days" style=("--first-column", move || month.get().first_column().to_string())>
                {(0..7).map(weekday).collect_view()}
                {move || days.get().into_iter().map(|day| view! { <DayButton day /> }).collect_view()}
            </div>
        </section>
    }
}

#[component]
fn DayButton(day: CalendarDay) -> impl IntoView {
    let page = use_page();
    let label = t(day.clone());
    let CalendarDay { day, best, medal, stars, is_short, is_today, route } = day;
    let is_played = best.is_some() || stars > 0;
    view! {
        <button
            class="plain"
            class:is-played=is_played
            class:is-short=is_short
            aria-label=label
            aria-current=is_today.then_some("date")
            disabled=route.is_none()
            on:click=move |_| route.iter().for_each(|route| page.go(route.clone()))
        >
            {day.date().day()}
            <small>
                {medal.map(|medal| view! { <Drawing name=medals::drawing(medal) /> })}{best.clone()}
                {(stars > 0).then(|| view! { <Stars won=stars /> })}
            </small>
        </button>
    }
}
