use leptos::prelude::*;

use super::remix::{KeepOrRemix, MapOrRemix};
use crate::{
    app::view::offer::{Offer, Situation},
    formats::{Link, Route},
    play::Action,
    ui::{
        context::{t, use_navigation, use_records, use_session},
        widgets::{Button, Drawing, Glyph},
    },
    words as w,
};

/// The button that is worth having beside the board just now, if one is.
#[component]
pub fn Offers() -> impl IntoView {
    let (session, records) = (use_session(), use_records());
    let navigation = use_navigation();
    let situation = session.select(move |session| Situation::of(session, navigation.stage().is_some()));
    let offer = Memo::new(move |_| {
        let is_returning = records.with(|records| records.totals().games > 0);
        situation.read().offer(&records.left_runs(), &records.today(), is_returning)
    });
    move || offer.get().map(|offer| view! { <OfferButton offer /> })
}

#[component]
fn OfferButton(offer: Offer) -> impl IntoView {
    let (session, navigation) = (use_session(), use_navigation());
    match offer {
        Offer::Continue(run) => {
            view! { <Button label=w::CONTINUE icon=Glyph::Play on_press=move || navigation.take_up(run.clone()) /> }.into_any()
        }
        Offer::BackToRun(run) => {
            let label = t(w::BACK_TO_RUN.fill(&[&run.note.score]));
            view! { <Button label on_press=move || navigation.take_up(run.clone()) /> }.into_any()
        }
        Offer::BackToEditor(level) => {
            view! {
                <Button
                    label=w::BACK_TO_EDITOR
                    on_press=move || navigation.go(Link::to_level(Route::Edit, level))
                />
            }.into_any()
        }
        Offer::KeepOrRemix => view! { <KeepOrRemix /> }.into_any(),
        Offer::MapOrRemix => view! { <MapOrRemix /> }.into_any(),
        Offer::NewGame => {
            view! { <Button label=w::NEW_GAME icon=Glyph::Restart on_press=move || session.dispatch(Action::Restart) /> }.into_any()
        }
        Offer::Daily { streak } => view! {
            <button class="daily-offer" on:click=move |_| navigation.go(Route::Daily(None))>
                {t(w::TODAYS_DAILY)}
                {(streak > 0)
                    .then(|| {
                        view! {
                            <Drawing name="flame" />
                            <span aria-hidden="true">{streak}</span>
                            <span class="unseen">{t(w::DAYS_IN_A_ROW.fill(&[&streak]))}</span>
                        }
                    })}
            </button>
        }
        .into_any(),
    }
}
