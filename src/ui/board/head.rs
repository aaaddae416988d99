use leptos::{either::Either, prelude::*};

use crate::{
    app::view::board::{Face, Mood},
    grid::Swerve,
    store::Outfit,
};

/// A head that faces right. `snake.css` shows the features that suit its mood.
#[component]
pub fn Head(
    /// The snake's place in the game, which decides its crest.
    index: usize,
    #[prop(into, default = Face::CALM.into())] face: Signal<Face>,
    #[prop(optional, into)] outfit: Signal<Outfit>,
    #[prop(optional)] is_square: bool,
    /// The address of a picture to show instead.
    #[prop(optional_no_strip)]
    picture: Option<String>,
) -> impl IntoView {
    let face = Memo::new(move |_| face.get());
    let looks = move |gaze: Swerve| move || face.get().gaze == gaze;
    let feels = move |mood: Mood| move || face.get().mood == mood;
    let features = match picture {
        Some(picture) => {
            Either::Left(view! { <image href=picture x="-50" y="-50" width="100" height="100" /> })
        }
        None => Either::Right(view! {
            <use href=format!("#crest-{index}") />
            <use href=if is_square { "#head-square" } else { "#head-round" } />
            <path class="cheeks" d="M17-31h1M17 31h1" />
            <path class="smile" d="M28-21q22 21 0 42" />
            <path class="gape" d="M24-19c29-3 29 41 0 38q4-19 0-38z" />
            <path class="wince" d="M35-18q-12 6-3 12t0 12 3 12" />
            <path class="tongue" d="M41 0h22l8-8m-8 8l8 8" />
            <path class="eyes" d="M-12-2a22 22 0 1 1 .1 0zM-12 2a22 22 0 1 0 .1 0z" />
            <g class="pupils">
                <path d="M-6-23h.1M-6 23h.1" />
                <path class="glints" d="M-9-27h.1M-9 19h.1" />
            </g>
            <path class="lids" d="M-29-10A22 22 0 0 1-10-46zM-29 10A22 22 0 0 0-10 46z" />
            <path class="glee" d="M-7-35q-20 11 0 22M-7 13q-20 11 0 22" />
            <path class="daze" d="M-21-33l18 18m0-18l-18 18M-21 15l18 18m0-18l-18 18" />
        }),
    };
    view! {
        <g
            class="head"
            class:looks-left=looks(Swerve::Left)
            class:looks-right=looks(Swerve::Right)
            class:is-hungry=feels(Mood::Hungry)
            class:is-worried=feels(Mood::Worried)
            class:is-bracing=feels(Mood::Bracing)
            class:is-proud=feels(Mood::Proud)
            class:is-dazed=feels(Mood::Dazed)
        >
            {features}
            <use class="outfit" href=move || format!("#wear-{}", outfit.get()) />
        </g>
    }
}

/// A snake's head on its own, to say which snake is meant.
#[component]
pub fn Portrait(index: usize, #[prop(optional)] outfit: Outfit) -> impl IntoView {
    view! {
        <svg class=format!("portrait snake-{index}") viewBox="-70 -70 140 140" aria-hidden="true">
            <Head index outfit />
        </svg>
    }
}
