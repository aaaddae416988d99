use leptos::prelude::*;

use super::Dialog;
use crate::{
    formats::Route,
    play::{Action, tweak},
    rules::{Key, Place, Rules},
    ui::{
        board::Preview,
        cards::{self, Card},
        flow::While,
        icons,
        notices::Notice,
        state::State,
        widgets::{Button, Choice, FileButton},
        words::{self as w, Text},
    },
};

#[component]
pub fn Modes() -> impl IntoView {
    let state = State::get();
    let practise_endgame = move || {
        state.go(Route::Play(Rules::default()));
        state.dispatch(Action::PractiseEndgame);
    };
    view! {
        <While when=move || matches!(state.session.glance().origin, Route::Play(_))><QuickChoices /></While>
        <div class="ways">
            <Button label=w::DAILY icon=icons::CALENDAR on_press=move || state.show(Dialog::Daily) />
            <Button label=w::CUSTOM icon=icons::SETTINGS on_press=move || state.show(Dialog::Custom) />
            <Button label=w::LEVEL_EDITOR icon=icons::PENCIL on_press=move || state.go(Route::Edit) />
        </div>
        <Cards heading=w::PRESETS cards=cards::presets() />
        <Cards heading=w::TWISTS cards=cards::combinations() />
        <Cards heading=w::COMPANY cards=cards::company() />
        <div class="row">
            <Button label=w::PRACTISE_ENDGAME icon=icons::PILOT on_press=practise_endgame />
            <FileButton label=w::OPEN_FILE.get() on_file=move |file| state.open_file(file) />
        </div>
    }
}

#[component]
fn Cards(heading: Text, cards: Vec<Card>) -> impl IntoView {
    let state = State::get();
    let current = move || state.session.glance().rules.clone();
    let card = |Card { title, blurb, rules }| {
        let setup = rules.setup().clone();
        let tweaked = move || {
            let carried = tweak::carry_over(current().setup(), &cards::usual(current().setup()), &setup);
            Rules::new(carried).or_else(|_| Rules::new(setup.clone())).unwrap_or_default()
        };
        let is_current =
            current().setup().mode == rules.setup().mode && cards::title(current().setup()) == title;
        view! {
            <button class="card" aria-current=is_current.to_string() on:click=move |_| state.go(Route::Play(untrack(&tweaked)))>
                <Preview rules=rules is_miniature=true />
                <b>{title}</b> " " <span class="help">{blurb}</span>
            </button>
        }
        .into_any()
    };
    view! {
        <h3>{heading.get()}</h3>
        <div class="cards">{cards.into_iter().map(card).collect_view()}</div>
    }
}

/// The keys that most players want, for the game on the page.
#[component]
fn QuickChoices() -> impl IntoView {
    let state = State::get();
    let setup = state.session.glance().rules.setup().clone();
    let usual = cards::usual(&setup);
    let row = |key: Key, label: Text, names: &[Text]| {
        let values = tweak::options(key, &usual);
        let name = |(index, value): (usize, &String)| {
            names.get(index).map_or_else(|| w::value(key, value), |name| name.get().into())
        };
        let (names, choices) = (values.iter().enumerate().map(name).collect(), values.clone());
        let is_chosen = move |index: usize| state.session.glance().rules.setup().get(key) == values[index];
        view! { <Choice label=label.get() options=names is_chosen=is_chosen on_choose=move |index: usize| change(state, key, &choices[index]) /> }.into_any()
    };
    view! {
        <div class="quick">
            {row(Key::Tick, w::SPEED, &[w::SLOW, w::NORMAL, w::FAST])}
            {setup.map.is_none().then(|| row(Key::Board, w::BOARD, &[w::SMALL, w::MEDIUM, w::LARGE]))}
            {row(Key::Foods, w::FOODS, &[])}
            {(setup.rivals > 0).then(|| row(Key::Rivals, w::RIVALS, &[]))}
            {(setup.rivals > 0).then(|| row(Key::Strength, w::STRENGTH, &[]))}
        </div>
    }
}

fn change(state: State, key: Key, value: &str) {
    let mut setup = state.session.read_untracked().rules.setup().clone();
    match setup.set(key, value).map_err(|fault| fault.at(Place::Whole)).and_then(|()| Rules::new(setup)) {
        Ok(rules) => state.switch_to(Route::Play(rules)),
        Err(error) => state.notify(Notice::alert(w::rules_error(&error))),
    }
}
