use crate::{
    app::{
        games::GamesEvent,
        menu::{help, help::Topic},
        page::Page,
    },
    ui::{
        board::Preview,
        state::{t, use_page},
        widgets::Button,
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn Help() -> impl IntoView {
    let page = use_page();
    let pieces =
        help::PIECES.into_iter().chain(help::PIECE_KEYS.map(Topic::of)).chain(help::MAP_PIECES).collect();

    view! {
        <h3>{t(w::CONTROLS)}</h3>
        <dl class="controls">
            <For each=move || help::controls(&page.with(Page::controls)) key=Clone::clone let:hint>
                <dt>
                    <kbd>{t(hint.keys)}</kbd>
                </dt>
                <dd>{t(hint.does)}</dd>
            </For>
        </dl>
        <p class="help">{t(w::OTHER_WAYS_TO_STEER)} " " {t(w::PLAY_BY_STEPS_HELP)}</p>
        <Button label=w::PLAY_BY_STEPS on_press=move || page.send(GamesEvent::PlayBySteps) />
        <h3>{t(w::PUZZLES_AND_STARS)}</h3>
        <p class="help">{t(w::ABOUT_PUZZLES)}</p>
        <p class="help">{t(w::ABOUT_HINTS)}</p>
        <p class="help">{t(w::ABOUT_STARS)}</p>
        <h3>{t(w::PIECES)}</h3>
        <Topics topics=pieces />
        <h3>{t(w::RULE_TWISTS)}</h3>
        <Topics topics=help::TWIST_KEYS.map(Topic::of).into() />
    }
}

#[component]
fn Topics(topics: Vec<Topic>) -> impl IntoView {
    let topic = |topic: Topic| {
        view! {
            <li class="topic">
                <Preview game=topic.picture() />
                <p>
                    <b>{t(topic.title)}</b>
                    " "
                    <span class="help">{t(topic.line)}</span>
                </p>
            </li>
        }
    };
    view! { <ul class="topics">{topics.into_iter().map(topic).collect_view()}</ul> }
}
