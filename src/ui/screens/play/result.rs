use leptos::prelude::*;

use super::run_link::{RunLink, ShareRunButton};
use crate::{
    app::view::{medals, report::Report},
    play::Action,
    ui::{
        context::{Later, Part, t, tr, use_navigation, use_records, use_session},
        widgets::{Button, ButtonKind, Drawing, Figures, Glyph, LiveText},
    },
    words as w,
};

/// What happened, then one main thing to do about it.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (session, records, navigation) = (use_session(), use_records(), use_navigation());
    let streak = Memo::new(move |_| records.today().streak);
    let report = session.select(move |session| Report::of(session, streak.get()));
    let medal = session.select(medals::won);
    let has_stars = session.select(|session| session.game().stars() > Some(0));
    let leads_on =
        session.select(move |session| navigation.stage().is_some() && session.earned_stars().is_some());
    let figures = move || {
        report.get().figures.into_iter().map(|(figure, caption)| (figure, tr(caption))).collect::<Vec<_>>()
    };

    view! {
        <section class="result" class:is-best=move || report.read().is_new_best aria-label=t(w::RESULT)>
            <div class="verdict">
                <h2>
                    {move || medal.get().map(|medal| view! { <Drawing name=medals::drawing(medal) /> })}
                    <LiveText text=move || tr(report.get().headline) />
                </h2>
                <Show when=move || has_stars.get()>
                    <Later part=Part::StarsWon />
                </Show>
                // A key that comes just too late adds to this after the crash.
                <p>
                    <LiveText text=move || tr(report.get().cause) />
                </p>
            </div>
            <Figures figures />
            <Button
                label=move || tr(if leads_on.get() { w::NEXT_LEVEL } else { report.read().again })
                kind=ButtonKind::Primary
                on_press=move || session.dispatch(Action::Confirm)
            />
            <Later part=Part::Splits />
            <div class="actions">
                <Show when=move || leads_on.get()>
                    <Button
                        label=w::PLAY_AGAIN
                        icon=Glyph::Restart
                        on_press=move || session.dispatch(Action::Restart)
                    />
                </Show>
                <Show when=move || report.read().can_rewind>
                    <Button
                        label=w::REWIND
                        icon=Glyph::Rewind
                        on_press=move || session.dispatch(Action::Rewind)
                    />
                </Show>
                <RunLink />
                <ShareRunButton label=move || tr(report.read().share) />
                <Later part=Part::OtherGames />
            </div>
        </section>
    }
}
