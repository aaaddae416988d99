use crate::{
    app::{
        journey::{Journey, price},
        page::Offer,
    },
    store::Outfit,
    ui::{
        board::Portrait,
        state::{t, tr, use_page},
        widgets::Stars,
    },
    words as w,
    words::ToPhrase,
};
use leptos::prelude::*;
use strum::VariantArray;

/// What stars have earned the snake to wear, and what more would.
#[component]
pub fn Wardrobe(journey: Memo<Journey>) -> impl IntoView {
    view! {
        <section class="wardrobe">
            <header>
                <h3>{t(w::WARDROBE)}</h3>
                <StarCount count=Signal::derive(move || journey.read().star_count(None)) />
            </header>
            <div>
                {Outfit::VARIANTS
                    .iter()
                    .map(|&outfit| view! { <OutfitButton outfit journey /> })
                    .collect_view()}
            </div>
        </section>
    }
}

#[component]
fn OutfitButton(outfit: Outfit, journey: Memo<Journey>) -> impl IntoView {
    let page = use_page();
    let is_earned = move || journey.read().has_earned(outfit);
    let label = move || {
        tr(if is_earned() { outfit.phrase() } else { w::NEEDS_STARS.fill(&[&outfit, &price(outfit)]) })
    };
    view! {
        <button
            title=label
            aria-label=label
            aria-pressed=move || page.with(|page| page.settings.outfit == outfit).to_string()
            disabled=move || !is_earned()
            on:click=move |_| page.send(Offer::Wear(outfit))
        >
            <Portrait seat=0 outfit />
            <Show when=move || !is_earned()>
                <small>
                    <Stars won=1 of=1 />
                    {price(outfit)}
                </small>
            </Show>
        </button>
    }
}

/// So many stars won of so many.
#[component]
pub fn StarCount(count: Signal<(usize, usize)>) -> impl IntoView {
    view! {
        <p
            class="star-count"
            role="img"
            aria-label=move || count.with(|(won, all)| tr(w::STARS_OF.fill(&[won, all])))
        >
            <Stars won=1 of=1 />
            {move || count.with(|(won, all)| format!("{won}/{all}"))}
        </p>
    }
}
