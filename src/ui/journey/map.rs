//! The map of worlds.

use crate::{
    app::{
        journey::{Journey, Level, PickLevel},
        navigation::Dialog,
    },
    browser::focus,
    rules::World,
    shapes::road::{road, stop},
    ui::{
        board::Preview,
        dialog_link::DialogLink,
        scenery::Scene,
        state::{t, tr, use_page},
        wardrobe::OwnPortrait,
        widgets::{Button, ButtonKind, Glyph, Icon, Stars},
    },
    words as w,
    words::{Phrase, ToPhrase},
};
use leptos::{html, prelude::*};
use strum::VariantArray;
use web_sys::MouseEvent;

#[component]
pub fn WorldMap() -> impl IntoView {
    let journey = use_page().select(|page| page.journey().unwrap_or_default());
    let next = Memo::new(move |_| journey.read().next());
    let worlds = NodeRef::<html::Div>::new();
    worlds.on_load(|_| focus::bring_into_view(".trail [aria-current]"));
    view! {
        {move || next.get().map(|level| view! { <NextLevel level /> })}
        <Show when=move || journey.read().has_ended()>
            <DialogLink label=w::THE_END icon=Glyph::Flag to=Dialog::Ending />
        </Show>
        <div class="worlds" node_ref=worlds>
            {World::VARIANTS
                .iter()
                .map(|&world| view! { <WorldSection world journey next /> })
                .collect_view()}
        </div>
        <p class="help">{t(Phrase::sentences([w::SHAPES_OF_LEVELS.phrase(), w::UNAIDED_MARK.phrase()]))}</p>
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
    let why_shut = move || journey.read().why_world_is_shut(world);
    let count = move || journey.read().star_count(Some(world));
    let link = move |level| view! { <LevelLink level journey is_next=Signal::derive(move || next.get() == Some(level)) /> };
    view! {
        <section class="world" class:is-mirrored=is_mirrored(world) data-world=world.to_string()>
            <Scene world />
            <svg class="approach" viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <path class="road" d=format!("M{} 0v100", stop(0, is_mirrored(world)).0) />
            </svg>
            <header>
                <h3>{t(world)}</h3>
                <p
                    class="star-count"
                    role="img"
                    aria-label=move || tr(w::STARS_OF.fill(&[&count().0, &count().1]))
                >
                    <Stars won=1 of=1 />
                    {move || format!("{}/{}", count().0, count().1)}
                </p>
                {move || why_shut().map(|why| view! { <p class="help">{t(why)}</p> })}
            </header>
            <div class="trail">
                <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                    <path class="road" d=road(world.levels().count() + 1, is_mirrored(world)) />
                    <path class="trodden" d=move || road(journey.read().reach(world), is_mirrored(world)) />
                </svg>
                <ol>{world.levels().map(link).collect_view()}</ol>
            </div>
        </section>
    }
}

fn is_mirrored(world: World) -> bool {
    world as usize % 2 == 1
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
    let (x, y) = stop(level.place, is_mirrored(level.world));
    view! {
        <li style=("--x", x.to_string()) style=("--y", y.to_string())>
            <Show when=move || is_next.get()>
                <OwnPortrait />
            </Show>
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
