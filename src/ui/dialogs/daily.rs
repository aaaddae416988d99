use leptos::prelude::*;

use crate::{
    app::view::{
        daily::{CalendarDay, Month},
        hints::piece_lines,
        medals,
    },
    browser::clock::date_in_words,
    formats::Route,
    game::Game,
    rules::daily::Day,
    ui::{
        board::{Preview, Targets},
        context::{t, tr, use_language, use_navigation, use_records},
        widgets::{Button, ButtonKind, Drawing, Figures, Glyph, LiveText},
    },
    words::{self as w, Phrase},
};

/// 1970-01-05.
const A_MONDAY: Day = Day(4);

#[component]
pub fn Daily() -> impl IntoView {
    let (navigation, records) = (use_navigation(), use_records());
    let today = Memo::new(move |_| records.today());
    let day = today.read_untracked().day;
    let rules = day.rules();
    let lines = [w::rule_lines(rules.setup()), piece_lines(rules.setup())].concat();
    let figures = move || {
        let today = today.get();
        vec![(today.best.unwrap_or("–".into()), tr(w::BEST)), (today.streak.to_string(), tr(w::STREAK))]
    };
    view! {
        <section class="today">
            <Preview game=Game::new(&rules, rules.seed().unwrap_or_default()) />
            <div>
                <h3>{t(w::CHALLENGE_OF.fill(&[&day]))}</h3>
                <p class="help">{t(Phrase::sentences(lines))}</p>
                <Figures figures />
            </div>
            <Targets targets=Signal::derive(move || today.read().targets.clone()) />
            {day.targets().map(|_| view! { <p class="help">{t(w::STREAK_NEEDS_BRONZE)}</p> })}
            <Button
                label=w::PLAY_TODAY
                icon=Glyph::Play
                kind=ButtonKind::Primary
                on_press=move || navigation.go(Route::Daily(None))
            />
        </section>
        <Calendar today=day />
    }
}

#[component]
fn Calendar(today: Day) -> impl IntoView {
    let (records, language) = (use_records(), use_language());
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
                    each=move || records.with(|records| month.get().days(records, today))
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
    let navigation = use_navigation();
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
            on:click=move |_| navigation.go(Route::Daily((!is_today).then_some(day)))
        >
            {day.date().day()}
            <small>
                {medal.map(|medal| view! { <Drawing name=medals::drawing(medal) /> })}{best.clone()}
            </small>
        </button>
    }
}
