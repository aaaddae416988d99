use crate::{
    app::{
        menu::MenuEvent,
        navigation::Dialog,
        page::{Offer, Page},
    },
    ui::{
        state::{t, tr, use_page},
        wardrobe::OwnPortrait,
        widgets::{Button, Drawing, Glyph, LiveText},
    },
    words as w,
    words::Text,
};
use leptos::prelude::*;

/// The first two have a short cut to what most people want there.
#[component]
pub fn Doors() -> impl IntoView {
    let page = use_page();
    let journey = page.select(|page| page.journey().unwrap_or_default());

    view! {
        <div class="doors">
            <div class="door journey">
                <Front to=Dialog::Journey title=w::JOURNEY face=move || tr(journey.read().face())>
                    <Drawing name="door-journey" />
                </Front>
                <Button
                    class:short-cut=true
                    label=move || tr(journey.read().way_on())
                    icon=Glyph::Play
                    on_press=move || page.send(MenuEvent::GoOn)
                />
            </div>
            <div class="door daily">
                <Front to=Dialog::Daily title=w::DAILY face=move || tr(page.with(Page::daily_face))>
                    <Drawing name="door-daily" />
                </Front>
                <Button
                    class:short-cut=true
                    label=w::TODAYS_PUZZLE
                    icon=Glyph::Puzzle
                    on_press=move || page.send(Offer::TodaysPuzzle)
                />
            </div>
            <div class="door games">
                <Front to=Dialog::Play title=w::PLAY_DOOR face=move || tr(page.with(Page::play_face))>
                    <Drawing name="door-play" />
                </Front>
            </div>
            <div class="door own">
                <Front to=Dialog::Wardrobe title=w::YOUR_SNAKE face=w::YOUR_SNAKE_FACE>
                    <OwnPortrait />
                </Front>
            </div>
            <div class="door together">
                <Front to=Dialog::Together title=w::TOGETHER face=w::TOGETHER_FACE>
                    <Drawing name="door-together" />
                </Front>
            </div>
            <div class="door make">
                <Front to=Dialog::Levels title=w::MAKE face=move || tr(page.with(Page::make_face))>
                    <Drawing name="door-make" />
                </Front>
            </div>
        </div>
    }
}

#[component]
fn Front(
    to: Dialog,
    title: Text,
    /// The line under the title.
    #[prop(into)]
    face: Signal<String>,
    /// The picture.
    children: Children,
) -> impl IntoView {
    let page = use_page();
    view! {
        <button class="door-front" data-opens=to.to_string() on:click=move |_| page.show(to)>
            {children()}
            <b>{t(title)}</b>
            " "
            <LiveText attr:class="help" text=face />
        </button>
    }
}
