use leptos::prelude::*;

use crate::{
    play::Action,
    ui::{
        context::{t, use_navigation, use_session},
        widgets::{Button, ButtonKind},
    },
    words as w,
};

/// Asks before the autopilot turns a run that counts into practice.
#[component]
pub fn HandOver() -> impl IntoView {
    let (navigation, session) = (use_navigation(), use_session());
    let hand_over = move || {
        navigation.close();
        session.dispatch(Action::TogglePilot);
    };
    view! {
        <p>{t(w::HAND_OVER_QUESTION)}</p>
        <div class="actions">
            <Button label=w::KEEP_PLAYING on_press=move || navigation.close() />
            <Button label=w::HAND_OVER kind=ButtonKind::Primary on_press=hand_over />
        </div>
    }
}
