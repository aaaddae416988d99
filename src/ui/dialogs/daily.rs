use leptos::prelude::*;

use crate::{
    formats::Route,
    rules::daily::Day,
    ui::{
        board::Preview,
        navigation::today,
        state::State,
        widgets::{Button, Field, Figures},
        words as w,
    },
};

const PAST_DAYS_LISTED: u32 = 12;

#[component]
pub fn Daily() -> impl IntoView {
    let state = State::get();
    let (records, today) = (state.records.read(), today());
    let rules = today.rules();
    let lines = w::rule_lines(rules.setup()).join(" ");
    let score = |day| records.day(day).map(|result| result.score.to_string());
    let figures = vec![
        (score(today).unwrap_or("–".into()), w::BEST.get()),
        (records.streak(today).to_string(), w::STREAK.get()),
    ];
    let past = |ago| {
        let day = today.before(ago);
        let label = score(day).map_or(day.to_string(), |score| format!("{day} · {score}"));
        view! { <Button label=label on_press=move || state.go(Route::Daily(Some(day))) /> }.into_any()
    };
    let picked = StoredValue::new(today);
    let pick =
        move |event| picked.set_value(Day::parse(&event_target_value(&event)).unwrap_or(today).min(today));
    view! {
        <div class="today">
            <Preview rules=rules />
            <div>
                <h3>{w::CHALLENGE_OF.fill(&[&today])}</h3>
                <p>{lines}</p>
                <Figures figures=figures />
                <Button label=w::PLAY_TODAY class="primary" on_press=move || state.go(Route::Daily(None)) />
            </div>
        </div>
        <h3>{w::PAST_DAYS.get()}</h3>
        <div class="days">{(1..=PAST_DAYS_LISTED).map(past).collect_view()}</div>
        <div class="row">
            <Field label=w::ANOTHER_DAY.get()>
                <input type="date" value=today.to_string() max=today.to_string() on:input=pick />
            </Field>
            <Button label=w::PLAY on_press=move || state.go(Route::Daily(Some(picked.get_value()))) />
        </div>
    }
}
