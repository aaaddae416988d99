//! The map of worlds.

use leptos::prelude::*;
use strum::VariantArray;
use web_sys::MouseEvent;

use super::wardrobe::{StarCount, Wardrobe};
use crate::{
    app::{
        journey::{Journey, Stage, World},
        notices::Notice,
    },
    ui::{
        board::Preview,
        context::{t, tr, use_journey, use_navigation, use_notices},
        widgets::{Button, ButtonKind, Glyph, Icon, Stars},
    },
    words as w,
};

#[component]
pub fn WorldMap() -> impl IntoView {
    let journey = use_journey();
    let journey = Memo::new(move |_| journey.get());
    let next = Memo::new(move |_| journey.read().next());
    view! {
        {move || next.get().map(|stage| view! { <NextLevel stage /> })}
        <p class="help">{t(w::SHAPES_OF_LEVELS)}</p>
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
fn NextLevel(stage: &'static Stage) -> impl IntoView {
    let navigation = use_navigation();
    view! {
        <section class="next-level" data-world=stage.world.to_string()>
            <Preview game=stage.opening() world=stage.world />
            <div>
                <h3>{t(stage.title())}</h3>
                <p class="help">{t(stage.line)}</p>
            </div>
            <Button
                label=w::PLAY
                icon=Glyph::Play
                kind=ButtonKind::Primary
                on_press=move || navigation.go(stage.route())
            />
        </section>
    }
}

#[component]
fn WorldSection(world: World, journey: Memo<Journey>, next: Memo<Option<&'static Stage>>) -> impl IntoView {
    let picture = world.stages().last().map(|stage| view! { <Preview game=stage.opening() world /> });
    let why_shut = move || journey.read().why_world_is_shut(world);
    let level = move |stage| view! { <LevelLink stage journey is_next=Signal::derive(move || next.get() == Some(stage)) /> };
    view! {
        <section class="world" data-world=world.to_string()>
            <header>
                {picture} <div>
                    <h3>{t(world)}</h3>
                    {move || why_shut().map(|why| view! { <p class="help">{t(why)}</p> })}
                </div> <StarCount count=Signal::derive(move || journey.read().star_count(Some(world))) />
            </header>
            <ol class="trail">{world.stages().map(level).collect_view()}</ol>
        </section>
    }
}

/// Its `data-` attributes are a part of the page's interface.
#[component]
fn LevelLink(stage: &'static Stage, journey: Memo<Journey>, is_next: Signal<bool>) -> impl IntoView {
    let (navigation, notices) = (use_navigation(), use_notices());
    let stars = Memo::new(move |_| journey.read().stars(stage));
    let is_open = Memo::new(move |_| journey.read().is_open(stage));
    let follow = move |click: MouseEvent| {
        if click.ctrl_key() || click.meta_key() || click.shift_key() {
            return;
        }
        click.prevent_default();
        match journey.with(|journey| journey.why_shut(stage)) {
            Some(why) => notices.show(Notice::alert(why)),
            None => navigation.go(stage.route()),
        }
    };
    view! {
        <li class:is-won=move || { stars.get() > 0 }>
            <a
                class:is-puzzle=stage.is_puzzle()
                class:is-shut=move || !is_open.get()
                href=stage.route().fragment()
                title=t(stage.name)
                aria-label=move || tr(journey.read().label(stage))
                aria-current=move || is_next.get().then_some("step")
                data-level=stage.id
                data-stars=stars
                on:click=follow
            >
                <Show when=move || is_open.get() fallback=|| view! { <Icon glyph=Glyph::Lock /> }>
                    <b>{stage.place + 1}</b>
                    {move || view! { <Stars won=stars.get() /> }}
                </Show>
            </a>
        </li>
    }
}
