use leptos::prelude::*;

use super::Dialog;
use crate::{
    formats::Route,
    grid::Size,
    play::Action,
    rules::{Key, Rules, Setup},
    ui::{
        board::Preview,
        cards::{self, Card},
        icons,
        notices::Notice,
        state::State,
        widgets::{Button, Choice, FileButton, While},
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
        <While when=move || matches!(state.session.read().origin, Route::Play(_))><QuickChoices /></While>
        <div class="ways">
            <Button label=w::DAILY.get() icon=icons::CALENDAR on_press=move || state.show(Dialog::Daily) />
            <Button label=w::CUSTOM.get() icon=icons::SETTINGS on_press=move || state.show(Dialog::Custom) />
            <Button label=w::LEVEL_EDITOR.get() icon=icons::PENCIL on_press=move || state.go(Route::Edit) />
        </div>
        <Cards heading=w::PRESETS cards=cards::presets() />
        <Cards heading=w::TWISTS cards=cards::combinations() />
        <Cards heading=w::COMPANY cards=cards::company() />
        <div class="row">
            <Button label=w::PRACTISE_ENDGAME.get() icon=icons::PILOT on_press=practise_endgame />
            <FileButton label=w::OPEN_FILE.get() on_file=move |file| state.open_file(file) />
        </div>
    }
}

#[component]
fn Cards(heading: Text, cards: Vec<Card>) -> impl IntoView {
    let state = State::get();
    let kind = state.session.read().rules.kind();
    let card = |Card { title, blurb, rules }| {
        let (is_current, route) = (rules.kind() == kind, Route::Play(rules.clone()));
        view! {
            <button class="card" aria-current=is_current.to_string() on:click=move |_| state.go(route.clone())>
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

/// A key, its label, and its values with their names.
type QuickRow = (Key, Text, Vec<(String, String)>);

/// The keys that most players want, for the game on the page.
#[component]
fn QuickChoices() -> impl IntoView {
    let state = State::get();
    let setup = state.session.read().rules.setup().clone();
    let usual = cards::usual(&setup);
    let tick = usual.tick.map_or(135, u32::from);
    let size = crate::ui::navigation::fitted(&Rules::new(usual.clone()).unwrap_or_default()).setup().size;
    let scaled = |percent: usize| {
        let side = |cells: u8| (usize::from(cells) * percent / 100).clamp(10, Size::MAX_SIDE.into());
        format!("{}x{}", side(size.width), side(size.height))
    };
    let named = |values: [String; 3], names: [Text; 3]| {
        values.into_iter().zip(names.map(|name| name.get().into())).collect()
    };
    let plain =
        |key, values: &[&str]| values.iter().map(|&value| (value.into(), w::value(key, value))).collect();

    let ticks = [tick * 3 / 2, tick, tick * 2 / 3].map(|tick| tick.clamp(20, 2000).to_string());
    let mut rows: Vec<QuickRow> = vec![(Key::Tick, w::SPEED, named(ticks, [w::SLOW, w::NORMAL, w::FAST]))];
    if setup.map.is_none() {
        rows.push((
            Key::Board,
            w::BOARD,
            named([scaled(66), usual.get(Key::Board), scaled(150)], [w::SMALL, w::MEDIUM, w::LARGE]),
        ));
    }
    rows.push((Key::Foods, w::FOODS, plain(Key::Foods, &["1", "3", "5", "all"])));
    if setup.rivals > 0 {
        rows.push((Key::Rivals, w::RIVALS, plain(Key::Rivals, &["1", "2", "3"])));
        rows.push((Key::Strength, w::STRENGTH, plain(Key::Strength, &["easy", "medium", "hard"])));
    }

    let row = |(key, label, options): QuickRow| {
        let (values, names): (Vec<String>, Vec<String>) = options.into_iter().unzip();
        let choices = values.clone();
        let choose = move |index: usize| {
            let mut setup: Setup = state.session.read_untracked().rules.setup().clone();
            match setup
                .set(key, &choices[index])
                .map_err(|fault| w::fault(&fault))
                .and_then(|()| Rules::new(setup).map_err(|error| w::rules_error(&error)))
            {
                Ok(rules) => state.switch_to(Route::Play(rules)),
                Err(reason) => state.notify(Notice::alert(reason)),
            }
        };
        let is_chosen = move |index: usize| state.session.read().rules.setup().get(key) == values[index];
        view! { <Choice label=label.get() options=names is_chosen=is_chosen on_choose=choose /> }.into_any()
    };
    view! { <div class="quick">{rows.into_iter().map(row).collect_view()}</div> }
}
