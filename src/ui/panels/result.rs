use leptos::prelude::*;

use crate::{
    formats::Route,
    play::{Action, Session},
    store::Records,
    ui::{
        navigation::today,
        state::State,
        widgets::{Button, Figures},
        words as w,
    },
};

/// What happened, then one main thing to do about it.
#[component]
pub fn ResultPanel() -> impl IntoView {
    let state = State::get();
    let (session, records) = (state.session.glance(), state.records.read());
    let best = records
        .table(&session.game().rules().kind())
        .filter(|table| session.sets_records() && table.best_score() > 0)
        .and_then(|table| table.top().first().copied());
    let is_best = best.is_some_and(|best| best.id == state.attempt.read_value().id());
    let headline = if is_best && session.game().winner().is_none() && session.ghost().is_none() {
        w::NEW_BEST.get().into()
    } else {
        w::headline(&session)
    };
    let can_rewind = session.verdict.as_ref().is_some_and(|verdict| verdict.rewind_to.is_some());
    let again = if session.players() > 1 { w::NEXT_ROUND } else { w::PLAY_AGAIN };
    let share = if session.ghost().is_some() { w::SEND_BACK } else { w::SHARE };
    let race_best = best
        .and_then(|best| state.with_vault(|vault| vault.replay(best.id)))
        .filter(|_| session.ghost().is_none());
    view! {
        <section class="result" aria-label=w::RESULT.get()>
            <h2>{headline}</h2>
            // A key that comes just too late adds to this after the crash.
            <p class="cause">{move || w::cause(&state.session.glance())}</p>
            <Figures figures=figures(&session, &records, is_best) />
            <div class="actions">
                <Button label=again class="primary" on_press=move || state.dispatch(Action::Restart) />
                {can_rewind.then(|| view! { <Button label=w::REWIND on_press=move || state.dispatch(Action::Rewind) /> }.into_any())}
                <RunLink class="button" />
                <Button label=share on_press=move || state.share_run() />
                {race_best.map(|code| view! { <Button label=w::RACE_BEST on_press=move || state.go(Route::Race(code.clone())) /> }.into_any())}
            </div>
        </section>
    }
}

#[component]
pub fn RunLink(class: &'static str) -> impl IntoView {
    let state = State::get();
    let route = Route::Watch(state.run_code());
    let link = crate::browser::page::link_to(&route.fragment());
    // Followed here rather than by the browser, which refuses the address of a very long run.
    let watch = move |click: web_sys::MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            state.go(route.clone());
        }
    };
    view! { <a id="run-link" class=class href=link on:click=watch>{w::WATCH.get()}</a> }
}

fn figures(session: &Session, records: &Records, is_best: bool) -> Vec<(String, &'static str)> {
    let game = session.game();
    let scores = game.snakes()[..session.players()].iter().map(|snake| snake.score().to_string());
    let mut figures = vec![
        (scores.collect::<Vec<_>>().join(" : "), w::SCORE.get()),
        (
            w::exact_duration(game),
            if is_best && w::is_against_the_clock(game) { w::BEST_TIME } else { w::TIME }.get(),
        ),
    ];
    figures.push(match (&session.origin, session.ghost()) {
        _ if session.players() > 1 => {
            (format!("{} : {}", session.tally[0], session.tally[1]), w::ROUNDS.get())
        }
        (_, Some(ghost)) => (ghost.run.game().snakes()[0].score().to_string(), w::GHOST.get()),
        (Route::Daily(_), _) => (records.streak(today()).to_string(), w::STREAK.get()),
        _ => (
            format!("{}%", (game.snakes()[0].length() * 100 / game.capacity().max(1)).min(100)),
            w::OF_THE_BOARD.get(),
        ),
    });
    figures
}
