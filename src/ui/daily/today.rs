use super::{calendar::Calendar, medals::MedalTargets, puzzle::TodaysPuzzle};
use crate::{
    app::{daily::challenge::Challenge, page::Page, sharing::ShareEvent},
    formats::Route,
    game::Game,
    rules::daily::{DailyPuzzle, Day},
    ui::{
        board::Preview,
        figures::Figures,
        friends::Friends,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words as w,
    words::ToPhrase,
};
use leptos::prelude::*;

#[component]
pub fn Daily() -> impl IntoView {
    let day = use_page().select(|page| page.now.today);
    let is_solved = use_page().select(|page| page.records.solved(page.now.today).is_some());
    move || {
        // The puzzle stands out until it is solved, and then the run does.
        let kind = |stands_out| if stands_out { ButtonKind::Primary } else { ButtonKind::default() };
        view! {
            <div class="dailies">
                {DailyPuzzle::on(day.get())
                    .map(|puzzle| view! { <TodaysPuzzle puzzle kind=kind(!is_solved.get()) /> })}
                <TodaysRun day=day.get() kind=kind(is_solved.get()) />
                <p class="help">{t(w::EITHER_KEEPS_STREAK)}</p>
            </div>
            <Friends today=day.get() />
            <Calendar today=day.get() />
        }
    }
}

#[component]
fn TodaysRun(day: Day, kind: ButtonKind) -> impl IntoView {
    let page = use_page();
    let (today, rules) = (page.select(Page::today), day.rules());
    let Challenge { title, line, world, .. } = Challenge::of(day);
    let figures = move || {
        let today = today.get();
        vec![
            (today.best.unwrap_or("–".into()), w::BEST.phrase()),
            (today.streak.to_string(), w::STREAK.phrase()),
        ]
    };

    view! {
        <section class="today" data-world=world.to_string()>
            <Preview game=Game::new(&rules, rules.seed().unwrap_or_default()) world />
            <div>
                <h3>{t(title)}</h3>
                <p class="help">{t(line)}</p>
                <Figures figures=Signal::derive(figures) />
                <Show when=move || page.with(|page| page.can_share_day(day))>
                    <Button
                        label=w::SHARE
                        icon=Glyph::Share
                        on_press=move || page.send(ShareEvent::Daily(day))
                    />
                </Show>
            </div>
            <MedalTargets targets=Signal::derive(move || today.read().targets.clone()) />
            {day.needs_a_medal().then(|| view! { <p class="help">{t(w::STREAK_NEEDS_BRONZE)}</p> })}
            <Button label=w::PLAY_TODAY icon=Glyph::Play kind on_press=move || page.go(Route::Daily(None)) />
        </section>
    }
}
