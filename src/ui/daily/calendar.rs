use crate::{
    app::{
        daily::{
            medals,
            today::{CalendarDay, Month},
        },
        page::Page,
    },
    browser::clock::date_in_words,
    formats::Route,
    rules::daily::Day,
    ui::{
        state::{t, use_page},
        widgets::{Button, Drawing, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

/// 1970-01-05.
const A_MONDAY: Day = Day(4);

#[component]
pub fn Calendar(today: Day) -> impl IntoView {
    let page = use_page();
    let language = page.select(Page::language);
    let month = RwSignal::new(Month::of(today));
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
                <For
                    each=move || page.with(|page| month.get().days(&page.records, today))
                    key=Clone::clone
                    let:day
                >
                    <DayButton day />
                </For>
            </div>
        </section>
    }
}

#[component]
fn DayButton(day: CalendarDay) -> impl IntoView {
    let page = use_page();
    let label = t(day.clone());
    let CalendarDay { day, best, medal, is_today, has_come } = day;
    view! {
        <button
            class="plain"
            class:is-played=best.is_some()
            class:is-short=medal.is_none() && day.targets().is_some()
            aria-label=label
            aria-current=is_today.then_some("date")
            disabled=!has_come
            on:click=move |_| page.go(Route::Daily((!is_today).then_some(day)))
        >
            {day.date().day()}
            <small>
                {medal.map(|medal| view! { <Drawing name=medals::drawing(medal) /> })}{best.clone()}
            </small>
        </button>
    }
}
