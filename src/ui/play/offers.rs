use crate::{
    app::{page::Offer, play::screen::PlayModel},
    ui::{
        state::{t, use_page},
        widgets::{Button, Drawing, Glyph},
    },
    words as w,
};
use leptos::{either::EitherOf3, prelude::*};

/// The buttons that are worth having beside the board just now.
#[component]
pub fn Offers(model: Memo<PlayModel>) -> impl IntoView {
    view! {
        <For each=move || model.read().offers.clone() key=|offer| *offer let:offer>
            <OfferButton offer />
        </For>
    }
}

#[component]
pub fn OfferButton(offer: Offer) -> impl IntoView {
    let page = use_page();
    let (label, take) = (t(offer), move || page.send(offer));
    match (offer, icon(offer)) {
        (Offer::Daily { streak }, _) => EitherOf3::A(view! {
            <button class="daily-offer" on:click=move |_| take()>
                {label}
                {(streak > 0).then(|| view! { <Streak days=streak /> })}
            </button>
        }),
        (_, Some(icon)) => EitherOf3::B(view! { <Button label icon on_press=take /> }),
        (_, None) => EitherOf3::C(view! { <Button label on_press=take /> }),
    }
}

fn icon(offer: Offer) -> Option<Glyph> {
    Some(match offer {
        Offer::Continue => Glyph::Play,
        Offer::NewGame | Offer::PlayAgain | Offer::SameSeed => Glyph::Restart,
        Offer::Undo => Glyph::Undo,
        Offer::Rewind => Glyph::Rewind,
        Offer::TheirWay => Glyph::Bulb,
        Offer::Journey => Glyph::Map,
        Offer::TodaysPuzzle => Glyph::Puzzle,
        Offer::Share | Offer::SendBack => Glyph::Share,
        Offer::RaceBest => Glyph::Flag,
        Offer::NewSeed => Glyph::Dice,
        Offer::ChangeSeats => Glyph::People,
        _ => return None,
    })
}

#[component]
fn Streak(days: u32) -> impl IntoView {
    view! {
        <Drawing name="flame" />
        <span aria-hidden="true">{days}</span>
        <span class="unseen">{t(w::DAYS_IN_A_ROW.fill(&[&days]))}</span>
    }
}
