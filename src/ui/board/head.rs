use crate::{
    app::board::{
        face::{Face, Mood},
        snake::{Costume, SnakeModel},
    },
    grid::Swerve,
    shapes::{Ends, FACE, Pose},
    store::{Colour, Outfit},
};
use leptos::{either::Either, prelude::*};

/// A head that faces right.
#[component]
pub fn Head(
    costume: Costume,
    #[prop(into, default = Face::CALM.into())] face: Signal<Face>,
) -> impl IntoView {
    let Costume { seat, outfit, picture, is_square, .. } = costume;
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
            <use href=format!("#crest-{seat}") />
            <use href=if is_square { "#head-square" } else { "#head-round" } />
            <g inner_html=FACE />
        }),
    };
    view! {
        <g class=move || {
            format!("head {} {}", gaze(), mood())
        }>{features} <use class="outfit" href=format!("#wear-{outfit}") /></g>
    }
}

/// A snake's head on its own, to say which snake is meant.
#[component]
pub fn Portrait(
    seat: usize,
    #[prop(optional)] outfit: Outfit,
    #[prop(optional)] colour: Colour,
) -> impl IntoView {
    view! {
        <svg
            class=format!("portrait snake-{seat} colour-{colour}")
            viewBox="-70 -70 140 140"
            aria-hidden="true"
        >
            <Head costume=Costume {
                seat,
                outfit,
                ..Costume::default()
            } />
        </svg>
    }
}

/// The keys that a snake carries, just behind its head.
#[component]
pub fn CarriedKeys(snake: Signal<SnakeModel>, ends: Signal<Ends>, glide: Signal<u32>) -> impl IntoView {
    view! {
        <g class="carried" transform=move || Pose::new(&ends.read(), glide.get()).neck().translation()>
            <use href="#key" />
            <text x="26" y="42">
                {move || Some(snake.read().keys).filter(|&keys| keys > 1)}
            </text>
        </g>
    }
}
