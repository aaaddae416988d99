use super::mirror::Mirror;
use crate::{
    app::wardrobe::{Choose, Earnings, Price},
    rules::{Preset, World},
    store::{Colour, Fruit, Outfit},
    ui::{
        board::Portrait,
        scenery::Postcard,
        state::{t, tr, use_page},
        widgets::{Drawing, Stars},
    },
    words::{self as w, Text, ToPhrase},
};
use leptos::prelude::*;
use strum::VariantArray;

#[component]
pub fn Wardrobe() -> impl IntoView {
    let page = use_page();
    // What is nearest comes first.
    let mut outfits = Outfit::VARIANTS.to_vec();
    outfits.sort_by_key(|&outfit| Price::of_outfit(outfit).effort());
    let mut worlds = World::VARIANTS.to_vec();
    worlds.sort_by_key(|&world| Price::of_board(world).effort());

    view! {
        <Mirror />
        <Show when=move || !page.with(|page| page.look(Preset::Classic).is_garden())>
            <p class="help">{t(w::THEME_HAS_ITS_OWN)}</p>
        </Show>
        <Rail title=w::COLOUR choices=Colour::VARIANTS.iter().copied().map(Choose::Colour).collect() />
        <Rail title=w::FRUIT choices=Fruit::VARIANTS.iter().copied().map(Choose::Fruit).collect() />
        <Purse />
        <Rail title=w::TO_WEAR choices=outfits.into_iter().map(Choose::Outfit).collect() />
        <Rail
            class:boards=true
            title=w::BOARDS
            choices=[None].into_iter().chain(worlds.into_iter().map(Some)).map(Choose::Board).collect()
        />
    }
}

/// What the player has earned. It is also the key to the prices.
#[component]
fn Purse() -> impl IntoView {
    let earnings = use_page().select(|page| page.earnings.unwrap_or_default());
    let tags = move || {
        let Earnings { stars, medals, streak } = earnings.get();
        let sums = [
            (Price::Medals(medals), w::MEDALS),
            (Price::Stars(stars), w::STARS),
            (Price::Streak(streak), w::LONGEST_STREAK),
        ];
        let sum = |(price, caption): (Price, Text)| {
            view! {
                <p>
                    <PriceTag price />
                    " "
                    {t(caption)}
                </p>
            }
        };
        sums.into_iter().map(sum).collect_view()
    };
    view! { <div class="totals purse">{tags}</div> }
}

#[component]
fn Rail(title: Text, choices: Vec<Choose>) -> impl IntoView {
    view! {
        <section class="rail" aria-label=t(title)>
            <h3>{t(title)}</h3>
            <div>{choices.into_iter().map(|choice| view! { <Choice choice /> }).collect_view()}</div>
        </section>
    }
}

/// One that is not earned yet shows its price, and says it in words when it is pressed.
#[component]
fn Choice(choice: Choose) -> impl IntoView {
    let page = use_page();
    let price = page.select(move |page| choice.lacks(page));
    let colour = page.select(|page| page.settings.colour);
    let label =
        move || tr(price.get().map_or(choice.phrase(), |price| w::COMES_WITH.fill(&[&choice, &price])));
    let picture = move || match choice {
        Choose::Colour(colour) => view! { <Portrait seat=0 colour /> }.into_any(),
        Choose::Outfit(outfit) => view! { <Portrait seat=0 outfit colour=colour.get() /> }.into_any(),
        Choose::Fruit(fruit) => view! {
            <svg class="fruit painting" viewBox="-50 -50 100 100" aria-hidden="true">
                <use href=format!("#food-{fruit}") />
            </svg>
        }
        .into_any(),
        Choose::Board(world) => view! { <Postcard world /> }.into_any(),
    };
    view! {
        <button
            class:is-shut=move || price.get().is_some()
            title=label
            aria-label=label
            aria-pressed=move || page.with(|page| choice.is_chosen(&page.settings)).to_string()
            on:click=move |_| page.send(choice)
        >
            {picture}
            {move || price.get().map(|price| view! { <PriceTag price /> })}
        </button>
    }
}

#[component]
fn PriceTag(price: Price) -> impl IntoView {
    let (sign, count) = match price {
        Price::Stars(stars) => (view! { <Stars won=1 of=1 /> }.into_any(), stars),
        Price::Medals(medals) => (view! { <Drawing name="medal-bronze" /> }.into_any(), medals),
        Price::Streak(days) => (view! { <Drawing name="flame" /> }.into_any(), days),
    };
    view! { <small>{sign} {count}</small> }
}
