use leptos::prelude::*;

use super::run_link::{RunLink, ShareRunButton};
use crate::{
    app::{saving, view::report::Report},
    formats::Route,
    play::Action,
    ui::{
        context::{t, tr, use_navigation, use_records, use_session, use_store},
        widgets::{Button, ButtonKind, Figures, Glyph, LiveText},
    },
    words as w,
};

/// What happened, then one main thing to do about it.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (session, records) = (use_session(), use_records());
    let streak = Memo::new(move |_| records.today().streak);
    let report = session.select(move |session| Report::of(session, streak.get()));
    let figures = move || {
        report.get().figures.into_iter().map(|(figure, caption)| (figure, tr(caption))).collect::<Vec<_>>()
    };

    view! {
        <section class="result" class:is-best=move || report.read().is_new_best aria-label=t(w::RESULT)>
            <div class="verdict">
                <h2>
                    <LiveText text=move || tr(report.get().headline) />
                </h2>
                // A key that comes just too late adds to this after the crash.
                <p>
                    <LiveText text=move || tr(report.get().cause) />
                </p>
            </div>
            <Figures figures />
            <Button
                label=move || tr(report.read().again)
                kind=ButtonKind::Primary
                on_press=move || session.dispatch(Action::Restart)
            />
            <div class="actions">
                <Show when=move || report.read().can_rewind>
                    <Button
                        label=w::REWIND
                        icon=Glyph::Rewind
                        on_press=move || session.dispatch(Action::Rewind)
                    />
                </Show>
                <RunLink />
                <ShareRunButton label=move || tr(report.read().share) />
                <RaceBestButton />
            </div>
        </section>
    }
}

#[component]
fn RaceBestButton() -> impl IntoView {
    let (records, store, navigation) = (use_records(), use_store(), use_navigation());
    let kind = use_session().select(|session| {
        (session.sets_records() && session.ghost().is_none()).then(|| saving::kind(session))
    });
    let code = Memo::new(move |_| {
        let best = records.with(|records| {
            let table = records.table(kind.read().as_ref()?)?;
            table.top().first().filter(|best| best.score > 0 || best.won).map(|best| best.id)
        })?;
        store.with(|store| store.replay(best))
    });
    move || {
        code.get().map(|code| {
            view! {
                <Button
                    label=w::RACE_BEST
                    icon=Glyph::Flag
                    on_press=move || navigation.go(Route::Race(code.clone()))
                />
            }
        })
    }
}
