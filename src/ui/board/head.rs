use leptos::{either::Either, prelude::*};

use crate::{
    app::view::board::{Face, Mood},
    grid::Swerve,
    shapes::FACE,
    store::Outfit,
};

/// A head that faces right.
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
    let gaze = move || match face.get().gaze {
        Swerve::Left => "looks-left",
        Swerve::Straight => "looks-ahead",
        Swerve::Right => "looks-right",
    };
    let mood = move || match face.get().mood {
        Mood::Calm => "is-calm",
        Mood::Hungry => "is-hungry",
        Mood::Worried => "is-worried",
        Mood::Bracing => "is-bracing",
        Mood::Proud => "is-proud",
        Mood::Dazed => "is-dazed",
    };
    let features = match picture {
        Some(picture) => {
            Either::Left(view! { <image href=picture x="-50" y="-50" width="100" height="100" /> })
        }
        None => Either::Right(view! {
            <use href=format!("#crest-{index}") />
            <use href=if is_square { "#head-square" } else { "#head-round" } />
            <g inner_html=FACE />
        }),
    };
    view! {
        <g class=move || {
            format!("head {} {}", gaze(), mood())
        }>{features} <use class="outfit" href=move || format!("#wear-{}", outfit.get()) /></g>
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
