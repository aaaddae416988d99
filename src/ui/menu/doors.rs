use crate::{
    app::{games::GamesEvent, menu::MenuEvent, navigation::Dialog, page::Page},
    formats::Route,
    game::Game,
    ui::{
        board::Preview,
        state::{t, tr, use_page},
        widgets::{Drawing, Glyph, Icon, LiveText},
    },
    words as w,
    words::Text,
};
use leptos::prelude::*;

#[component]
pub fn Doors() -> impl IntoView {
    let page = use_page();
    let journey = page.select(|page| page.journey().unwrap_or_default());
    let day = page.select(|page| page.now.today);
    let todays_board = move || {
        let rules = day.get().rules();
        view! { <Preview game=Game::new(&rules, rules.seed().unwrap_or_default()) /> }
    };

    view! {
        <div class="doors">
            <Door
                class:journey=true
                to=Dialog::Journey
                title=w::JOURNEY
                face=move || tr(journey.read().face())
                short_cut=move || tr(journey.read().way_on())
                on_short_cut=move || page.send(MenuEvent::GoOn)
            >
                <Drawing name="door-journey" />
            </Door>
            <Door
                class:daily=true
                to=Dialog::Daily
                title=w::DAILY
                face=move || tr(page.with(Page::daily_face))
                short_cut=w::PLAY_TODAY
                on_short_cut=move || page.go(Route::Daily(None))
                more=move || {
                    view! {
                        <ShortCut
                            label=w::TODAYS_PUZZLE
                            icon=Glyph::Puzzle
                            on_press=move || page.go(Route::Puzzle(None))
                        />
                    }
                }
            >
                <span class="pair">
                    <Drawing name="door-daily" />
                    {todays_board}
                </span>
            </Door>
            <Door
                class:games=true
                to=Dialog::Play
                title=w::PLAY_DOOR
                face=move || tr(page.with(Page::play_face))
                short_cut=w::PLAY_NOW
                on_short_cut=move || page.send(GamesEvent::PlayNow)
            >
                <Drawing name="door-play" />
            </Door>
            <Door
                class:together=true
                to=Dialog::Together
                title=w::TOGETHER
                face=w::TOGETHER_FACE
                short_cut=w::TWO_PLAYERS
                on_short_cut=move || page.send(MenuEvent::TwoPlayers)
            >
                <Drawing name="door-together" />
            </Door>
            <Door
                class:make=true
                to=Dialog::Levels
                title=w::MAKE
                face=move || tr(page.with(Page::make_face))
                short_cut=w::LEVEL_EDITOR
                on_short_cut=move || page.go(Route::Edit)
            >
                <Drawing name="door-make" />
            </Door>
        </div>
    }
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
    /// Any other short cut.
    #[prop(optional, into)]
    more: ViewFn,
    /// The picture.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    view! {
        <div class="door">
            <button class="door-front" data-opens=to.to_string() on:click=move |_| page.show(to)>
                {children()}
                <b>{t(title)}</b>
                " "
                <LiveText attr:class="help" text=face />
            </button>
            <ShortCut label=short_cut icon=Glyph::Play on_press=on_short_cut />
            {more.run()}
        </div>
    }
}

#[component]
fn ShortCut(
    #[prop(into)] label: Signal<String>,
    icon: Glyph,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button class="short-cut" on:click=move |_| on_press.run(())>
            <Icon glyph=icon />
            {label}
        </button>
    }
}
