//! Setting up a match.

use crate::{
    app::{
        page::Page,
        together::{lineup::Lineup, seats, seats::Seat},
    },
    formats::Route,
    rules::Key,
    ui::{
        board::Portrait,
        games::ChoiceRows,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Field, Glyph, LiveText, Select},
    },
    words as w,
    words::Phrase,
};
use leptos::prelude::*;

#[component]
pub fn OnThisDevice() -> impl IntoView {
    let page = use_page();
    let lineup =
        RwSignal::new(page.with(|page| {
            Lineup::like(page.session.rules.setup(), page.browser.window(), page.most_players())
        }));
    let seats = Signal::derive(move || seats::seats(lineup.read().setup(), &page.with(Page::controls)));

    view! {
        <div class="lineup">
            <Seats seats />
            <MatchChoices lineup on_change=Callback::new(move |changed| lineup.set(changed)) />
            <MatchRules lineup />
            <Button
                label=w::START_MATCH
                icon=Glyph::Play
                kind=ButtonKind::Primary
                on_press=move || page.go(Route::Play(lineup.read().rules()))
            />
            <p class="help">{t(w::SEATS_HELP)}</p>
        </div>
    }
}

#[component]
pub fn Seats(seats: Signal<Vec<Seat>>) -> impl IntoView {
    view! {
        <ul class="seats" aria-label=t(w::SEATS)>
            {move || seats.get().into_iter().map(|seat| view! { <SeatCard seat /> }).collect_view()}
        </ul>
    }
}

#[component]
fn SeatCard(seat: Seat) -> impl IntoView {
    view! {
        <li class=format!("snake-{}", seat.index)>
            <Portrait seat=seat.index outfit=seat.outfit />
            <b>{t(seat.name)}</b>
            " "
            <span>{t(seat.steered_by)}</span>
        </li>
    }
}

#[component]
pub fn MatchChoices(#[prop(into)] lineup: Signal<Lineup>, on_change: Callback<Lineup>) -> impl IntoView {
    let change = move |change: &dyn Fn(&mut Lineup)| {
        let mut changed = lineup.get();
        change(&mut changed);
        on_change.run(changed);
    };
    let value_of = |twist: Option<Key>| twist.map_or("", Key::name).to_owned();
    let twists = move || {
        Lineup::twists().into_iter().map(|(twist, name)| (value_of(twist), tr(name))).collect::<Vec<_>>()
    };
    view! {
        <ChoiceRows
            choices=Signal::derive(move || lineup.read().choices())
            setup=Memo::new(move |_| lineup.read().setup().clone())
            on_change=Callback::new(move |(key, value): (Key, String)| change(&|it| it.choose(key, &value)))
        />
        <Field label=w::TWIST>
            <Select
                options=twists
                value=move || value_of(lineup.read().twist())
                on_change=Callback::new(move |name: String| change(&|it| it.set_twist(Key::named(&name))))
            />
        </Field>
    }
}

#[component]
pub fn MatchRules(#[prop(into)] lineup: Signal<Lineup>) -> impl IntoView {
    view! {
        <p class="rules">
            <LiveText text=move || tr(Phrase::sentences(w::rule_lines(lineup.read().setup()))) />
        </p>
    }
}
