use leptos::prelude::*;

use super::run_link::{RunLink, ShareRunButton};
use crate::{
    app::{
        history::Dialog,
        opening::reseeded,
        saving,
        view::{
            medals,
            pace::{self, Gap, Split},
            report::Report,
        },
    },
    formats::Route,
    play::{Action, Session},
    ui::{
        context::{t, tr, use_navigation, use_records, use_session, use_store},
        widgets::{Button, ButtonKind, Drawing, Figures, Glyph, LiveText},
    },
    words as w,
};

/// What happened, then one main thing to do about it.
#[component]
pub fn ResultCard() -> impl IntoView {
    let (session, records, navigation) = (use_session(), use_records(), use_navigation());
    let is_match = session.select(Session::is_match);
    let streak = Memo::new(move |_| records.today().streak);
    let report = session.select(move |session| Report::of(session, streak.get()));
    let medal = session.select(medals::won);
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
            <Splits />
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
                <ReseedButton />
                <Show when=move || is_match.get()>
                    <Button
                        label=w::CHANGE_SEATS
                        icon=Glyph::People
                        on_press=move || navigation.show(Dialog::Together)
                    />
                </Show>
            </div>
        </section>
    }
}

/// The time at each split, and how it stands against the best run or the ghost.
#[component]
fn Splits() -> impl IntoView {
    let session = use_session();
    let split = |Split { foods, time, gap }: Split| {
        view! {
            <li>
                <b>{foods}</b>
                " "
                <span>{time}</span>
                " "
                <span class="gap" class:is-behind=gap.is_some_and(Gap::is_behind)>
                    {gap.map(Gap::signed)}
                </span>
            </li>
        }
    };
    view! {
        <ol class="splits" aria-label=t(w::SPLITS)>
            {move || session.with(pace::splits).into_iter().map(split).collect_view()}
        </ol>
    }
}

/// Keeps this game's seed for the next ones, or lets go of it.
#[component]
fn ReseedButton() -> impl IntoView {
    let (rules, navigation) = (use_session().select(reseeded), use_navigation());
    move || {
        rules.get().map(|rules| {
            view! {
                <Button
                    label=if rules.seed().is_some() { w::SAME_SEED } else { w::NEW_SEED }
                    icon=if rules.seed().is_some() { Glyph::Restart } else { Glyph::Dice }
                    on_press=move || navigation.go(Route::Play(rules.clone()))
                />
            }
        })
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
