//! The map of worlds.

use super::wardrobe::{StarCount, Wardrobe};
use crate::{
    app::{
        journey::{Journey, Level, PickLevel, World},
        navigation::Dialog,
    },
    ui::{
        board::Preview,
        dialog_link::DialogLink,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Glyph, Icon, Stars},
    },
    words as w,
    words::{Phrase, ToPhrase},
};
use leptos::prelude::*;
use strum::VariantArray;
use web_sys::MouseEvent;

#[component]
pub fn WorldMap() -> impl IntoView {
    let journey = use_page().select(|page| page.journey().unwrap_or_default());
    let next = Memo::new(move |_| journey.read().next());
    view! {
        {move || next.get().map(|level| view! { <NextLevel level /> })}
        <Show when=move || journey.read().has_ended()>
            <DialogLink label=w::THE_END icon=Glyph::Flag to=Dialog::Ending />
        </Show>
        <p class="help">
            {t(
                Phrase::sentences(
                    [w::SHAPES_OF_LEVELS, w::UNAIDED_MARK, w::GRAVITY_OPENS_EARLY].map(|it| it.phrase()),
                ),
            )}
        </p>
        <div class="worlds">
            {World::VARIANTS
                .iter()
                .map(|&world| view! { <WorldSection world journey next /> })
                .collect_view()}
        </div>
        <Wardrobe journey />
    }
}

#[component]
fn NextLevel(level: &'static Level) -> impl IntoView {
    let page = use_page();
    view! {
        <section class="next-level" data-world=level.world.to_string()>
            <Preview game=level.opening() world=level.world />
            <div>
                <h3>{t(level.title())}</h3>
                <p class="help">{t(level.line)}</p>
            </div>
            <Button
                label=w::PLAY
                icon=Glyph::Play
                kind=ButtonKind::Primary
                on_press=move || page.go(level.route())
            />
        </section>
    }
}

#[component]
fn WorldSection(world: World, journey: Memo<Journey>, next: Memo<Option<&'static Level>>) -> impl IntoView {
    let picture = world.levels().last().map(|level| view! { <Preview game=level.opening() world /> });
    let why_shut = move || journey.read().why_world_is_shut(world);
    let link = move |level| view! { <LevelLink level journey is_next=Signal::derive(move || next.get() == Some(level)) /> };
    view! {
        <section class="world" data-world=world.to_string()>
            <header>
                {picture} <div>
                    <h3>{t(world)}</h3>
                    {move || why_shut().map(|why| view! { <p class="help">{t(why)}</p> })}
                </div> <StarCount count=Signal::derive(move || journey.read().star_count(Some(world))) />
            </header>
            <ol class="trail">{world.levels().map(link).collect_view()}</ol>
        </section>
    }
}

/// Its `data-` attributes are a part of the page's interface.
#[component]
fn LevelLink(level: &'static Level, journey: Memo<Journey>, is_next: Signal<bool>) -> impl IntoView {
    let page = use_page();
    let stars = Memo::new(move |_| journey.read().stars(level));
    let is_open = Memo::new(move |_| journey.read().is_open(level));
    let follow = move |click: MouseEvent| {
        if !(click.ctrl_key() || click.meta_key() || click.shift_key()) {
            click.prevent_default();
            page.send(PickLevel(level));
        }
    };
    view! {
        <li class:is-won=move || { stars.get() > 0 }>
            <a
                class:is-puzzle=level.is_puzzle()
                class:is-shut=move || !is_open.get()
                href=level.route().fragment()
                title=t(level.name)
                aria-label=move || tr(journey.read().label(level))
                aria-current=move || is_next.get().then_some("step")
                data-level=level.id
                data-stars=stars
                on:click=follow
            >
                <Show when=move || is_open.get() fallback=|| view! { <Icon glyph=Glyph::Lock /> }>
                    <b>{level.place + 1}</b>
                    {move || view! { <Stars won=stars.get() /> }}
                    <Show when=move || journey.read().is_unaided(level)>
                        <span class="unaided">
                            <Icon glyph=Glyph::Check />
                        </span>
                    </Show>
                </Show>
            </a>
        </li>
    }
}
