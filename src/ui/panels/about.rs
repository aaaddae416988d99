use leptos::prelude::*;

use crate::{
    formats::Route,
    play::{Session, Status},
    ui::{icons, state::State, widgets::Button, words as w},
};

/// What is special about this game, and what to do with a run that is being watched.
#[component]
pub fn About() -> impl IntoView {
    let state = State::get();
    let session = state.session.glance();
    let lines = lines(&session).into_iter().map(|line| view! { <p>{line}</p> }.into_any()).collect_view();
    let class = move || {
        let session = state.session.glance();
        String::from(if session.status == Status::Running && !session.is_watching() {
            "about is-hushed"
        } else {
            "about"
        })
    };
    // Only a replay is still here when its game ends.
    let cause = move || {
        let session = state.session.glance();
        if session.status == Status::Ended { w::cause(&session) } else { String::new() }
    };
    let actions = if let Route::Watch(code) = &session.origin {
        let code = code.clone();
        Some(view! {
            <div class="actions">
                <Button label=w::RACE_THIS icon=icons::FLAG class="primary" on_press=move || state.go(Route::Race(code.clone())) />
                <Button label=w::SHARE icon=icons::SHARE on_press=move || state.share_run() />
                <Button label=w::PLAY on_press=move || state.leave_replay() />
            </div>
        })
    } else {
        None
    };
    view! {
        {actions}
        {session.is_watching().then(|| view! { <super::result::RunLink class="unseen" /> }.into_any())}
        <div class=class><p class="cause">{cause}</p> {lines}</div>
    }
}

fn lines(session: &Session) -> Vec<String> {
    let mut lines = Vec::new();
    let end = session.run.game();
    if session.is_watching() {
        lines.push(w::REPLAY_OF.fill(&[&end.snakes()[0].score(), &w::duration(end.elapsed_ms())]));
    } else if let Some(ghost) = session.ghost().map(|ghost| &ghost.run) {
        lines.push(
            w::GHOST_OF.fill(&[&ghost.game().snakes()[0].score(), &w::duration(ghost.game().elapsed_ms())]),
        );
    } else if let Route::Daily(Some(day)) = session.origin {
        lines.push(w::CHALLENGE_OF.fill(&[&day]));
    }
    lines.extend(w::rule_lines(end.setup()));
    lines
}
