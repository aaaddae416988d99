use leptos::prelude::*;

use crate::{
    app::{
        catalogue::{self, Card},
        destination::last_game,
        history::Dialog,
        journey::Journey,
        together::Lineup,
        view::records::best,
        workshop::setup_of,
    },
    browser::{clock, page},
    formats::Route,
    game::Game,
    play::{Action, Session},
    store::record_kind,
    ui::{
        board::Preview,
        context::{t, tr, use_journey, use_navigation, use_records, use_session, use_settings, use_workshop},
        widgets::{Button, ButtonKind, Drawing, Glyph, Icon, LiveText},
    },
    words::{self as w, Phrase, Say, Text},
};

use super::cards::use_preferences;

#[component]
pub fn Menu() -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="doors">
            <JourneyDoor />
            <DailyDoor />
            <PlayDoor />
            <TogetherDoor />
            <MakeDoor />
        </div>
        <nav class="links">
            <DialogLink label=w::RECORDS icon=Glyph::Records to=Dialog::Records />
            <DialogLink label=w::SETTINGS icon=Glyph::Settings to=Dialog::Settings />
            <DialogLink label=w::HELP icon=Glyph::Help to=Dialog::Help />
            <DialogLink label=w::ABOUT icon=Glyph::About to=Dialog::About />
        </nav>
        <Show when=move || !navigation.is_editing()>
            <ThisGame />
        </Show>
    }
}

#[component]
pub fn DialogLink(label: Text, icon: Glyph, to: Dialog) -> impl IntoView {
    let navigation = use_navigation();
    view! { <Button label icon kind=ButtonKind::Plain on_press=move || navigation.show(to) /> }
}

/// A door leads to its page, and has a short cut to what most people want there.
#[component]
fn Door(
    to: Dialog,
    title: Text,
    /// The line under the title.
    #[prop(into)]
    face: Signal<String>,
    #[prop(into)] short_cut: Signal<String>,
    #[prop(into)] on_short_cut: Callback<()>,
    /// The picture.
    children: Children,
) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <div class="door">
            <button class="door-front" on:click=move |_| navigation.show(to)>
                {children()}
                <b>{t(title)}</b>
                " "
                <LiveText attr:class="help" text=face />
            </button>
            <button class="short-cut" on:click=move |_| on_short_cut.run(())>
                <Icon glyph=Glyph::Play />
                {short_cut}
            </button>
        </div>
    }
}

#[component]
fn JourneyDoor() -> impl IntoView {
    let (navigation, journey) = (use_navigation(), use_journey());
    let journey = Memo::new(move |_| journey.get());
    let go_on = move || match journey.with(Journey::next) {
        Some(stage) => navigation.go(stage.route()),
        None => navigation.show(Dialog::Ending),
    };
    view! {
        <Door
            class:journey=true
            to=Dialog::Journey
            title=w::JOURNEY
            face=move || tr(journey.read().face())
            short_cut=move || tr(journey.read().way_on())
            on_short_cut=go_on
        >
            <Drawing name="door-journey" />
        </Door>
    }
}

#[component]
fn DailyDoor() -> impl IntoView {
    let (navigation, records) = (use_navigation(), use_records());
    let today = Memo::new(move |_| records.today());
    let face = move || {
        let today = today.get();
        let state = today.state();
        let streak = (today.streak > 0).then(|| w::DAYS_IN_A_ROW.fill(&[&today.streak]));
        tr(Phrase::joined([state].into_iter().chain(streak), " · "))
    };
    let rules = today.read_untracked().day.rules();
    view! {
        <Door
            class:daily=true
            to=Dialog::Daily
            title=w::DAILY
            face
            short_cut=w::PLAY_TODAY
            on_short_cut=move || navigation.go(Route::Daily(None))
        >
            <span class="pair">
                <Drawing name="door-daily" />
                <Preview game=Game::new(&rules, rules.seed().unwrap_or_default()) />
            </span>
        </Door>
    }
}

#[component]
fn PlayDoor() -> impl IntoView {
    let (navigation, records, settings, preferences) =
        (use_navigation(), use_records(), use_settings(), use_preferences());
    let rules = Memo::new(move |_| {
        settings.with(last_game).unwrap_or_else(|| preferences.read().apply(Card::classic()))
    });
    let face = move || {
        let kind = record_kind(&clock::surroundings().fitted(&rules.read()), None);
        let best =
            records.with(|records| records.table(&kind).and_then(best)).map(|best| w::BEST_OF.fill(&[&best]));
        tr(Phrase::joined(
            [catalogue::title(rules.read().setup(), Default::default())].into_iter().chain(best),
            " · ",
        ))
    };
    view! {
        <Door
            class:games=true
            to=Dialog::Play
            title=w::PLAY_DOOR
            face
            short_cut=w::PLAY_NOW
            on_short_cut=move || navigation.go(Route::Play(rules.get()))
        >
            <Drawing name="door-play" />
        </Door>
    }
}

#[component]
fn TogetherDoor() -> impl IntoView {
    let navigation = use_navigation();
    let start = move || navigation.go(Route::Play(Lineup::new(&clock::surroundings()).rules()));
    view! {
        <Door
            class:together=true
            to=Dialog::Together
            title=w::TOGETHER
            face=w::TOGETHER_FACE
            short_cut=w::TWO_PLAYERS
            on_short_cut=start
        >
            <Drawing name="door-together" />
        </Door>
    }
}

#[component]
fn MakeDoor() -> impl IntoView {
    let (navigation, workshop) = (use_navigation(), use_workshop());
    let face = move || {
        let last = workshop.levels().into_iter().find(|level| !level.is_deleted);
        tr(last.map_or(w::MAKE_FACE.phrase(), |level| {
            w::LAST_LEVEL.fill(&[&catalogue::kind_title(&setup_of(&level))])
        }))
    };
    view! {
        <Door
            class:make=true
            to=Dialog::Levels
            title=w::MAKE
            face
            short_cut=w::LEVEL_EDITOR
            on_short_cut=move || navigation.go(Route::Edit)
        >
            <Drawing name="door-make" />
        </Door>
    }
}

/// What can be done with the game behind the menu.
#[component]
fn ThisGame() -> impl IntoView {
    let (navigation, session) = (use_navigation(), use_session());
    let act = move |action: Action| {
        navigation.close();
        session.dispatch(action);
    };
    // A slip of the finger must not turn a run that counts into practice.
    let toggle_pilot = move || {
        let counts = session.with(|session| session.sets_records() && session.score() > 0);
        if counts { navigation.show(Dialog::HandOver) } else { act(Action::TogglePilot) }
    };
    let toggle_full_screen = move || {
        navigation.close();
        page::toggle_full_screen();
    };
    view! {
        <div class="links" role="group" aria-label=t(w::THIS_GAME)>
            <Button
                label=w::NEW_GAME
                icon=Glyph::Restart
                kind=ButtonKind::Plain
                on_press=move || act(Action::Restart)
            />
            <Button
                label=w::AUTOPILOT
                icon=Glyph::Pilot
                kind=ButtonKind::Plain
                pressed=session.select(Session::is_piloted)
                disabled=session.select(|session| !session.can_toggle_pilot())
                on_press=toggle_pilot
            />
            <Show when=page::has_full_screen>
                <Button
                    label=w::FULL_SCREEN
                    icon=Glyph::FullScreen
                    kind=ButtonKind::Plain
                    on_press=toggle_full_screen
                />
            </Show>
        </div>
    }
}
