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
    let setup = Memo::new(move |_| lineup.read().setup().clone());
    let choose = move |(key, value): (Key, String)| lineup.write().choose(key, &value);

    view! {
        <div class="lineup">
            <ul class="seats" aria-label=t(w::SEATS)>
                <For
                    each=move || seats::seats(&setup.read(), &page.with(Page::controls))
                    key=Seat::clone
                    let:seat
                >
                    <SeatCard seat />
                </For>
            </ul>
            <ChoiceRows
                choices=Signal::derive(move || lineup.read().choices())
                setup
                on_change=Callback::new(choose)
            />
            <TwistField lineup />
            <p class="rules">
                <LiveText text=move || tr(Phrase::sentences(w::rule_lines(&setup.read()))) />
            </p>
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
fn TwistField(lineup: RwSignal<Lineup>) -> impl IntoView {
    let value_of = |twist: Option<Key>| twist.map_or("", Key::name).to_owned();
    let options = move || {
        Lineup::twists().into_iter().map(|(twist, name)| (value_of(twist), tr(name))).collect::<Vec<_>>()
    };
    view! {
        <Field label=w::TWIST>
            <Select
                options
                value=move || value_of(lineup.read().twist())
                on_change=Callback::new(move |name: String| lineup.write().set_twist(Key::named(&name)))
            />
        </Field>
    }
}
