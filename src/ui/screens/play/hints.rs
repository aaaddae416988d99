use leptos::prelude::*;

use crate::{
    app::view::{
        hints::{Moment, introduction},
        report,
    },
    play::{Phase, Status},
    ui::{
        context::{t, tr, use_controls, use_navigation, use_session},
        widgets::LiveText,
    },
    words::{self as w, Phrase},
};

/// What is special about this game. It stays the same while the game lasts.
pub fn use_introduction() -> Memo<Phrase> {
    let (session, navigation) = (use_session(), use_navigation());
    let game = Memo::new(move |_| session.phase().id);
    Memo::new(move |_| {
        game.get();
        let stage = navigation.stage();
        session.with_untracked(|session| introduction(session, stage))
    })
}

/// The introduction, after how the run that is being watched ended.
#[component]
pub fn Introduction(introduction: Memo<Phrase>) -> impl IntoView {
    let session = use_session();
    let words = move || {
        let Phase { is_watching, status, .. } = session.phase();
        let ending = (is_watching && status == Status::Ended).then(|| session.with(report::cause));
        tr(Phrase::sentences(ending.into_iter().chain([introduction.get()])))
    };
    view! {
        <p class="introduction">
            <LiveText text=words />
        </p>
    }
}

/// What to press now, on the device in hand.
#[component]
pub fn Hints() -> impl IntoView {
    let (session, controls) = (use_session(), use_controls());
    let moment = session.select(Moment::of);
    let hints = move || controls.get().hints(moment.get());
    view! {
        <p class="hints">
            <Show when=move || session.phase().status == Status::Paused>
                <b>{t(w::PAUSED)}</b>
            </Show>
            <For each=hints key=Clone::clone let:hint>
                <span>
                    {(!hint.keys.is_empty()).then(|| view! { <kbd>{t(hint.keys)}</kbd> })} " " {t(hint.does)}
                </span>
            </For>
        </p>
    }
}
