use leptos::prelude::*;

use crate::{
    app::{check, notices::Notice, view::puzzle::Inquiry},
    formats::{Link, Route},
    game::Run,
    play::Editor,
    rules::{Merit, Rules, Setup},
    ui::{
        context::{t, tr, use_navigation, use_notices, use_solver, use_workshop},
        widgets::{Button, ButtonKind, Glyph, LiveText},
    },
    words as w,
};

/// Whether the editor's level can be solved. Closing the dialog stops the search.
#[component]
pub fn Check() -> impl IntoView {
    let (workshop, navigation, solver) = (use_workshop(), use_navigation(), use_solver());
    let setup = workshop.select(Editor::setup);
    let rules = Memo::new(move |_| Rules::new(setup.get()));
    Effect::new(move || match rules.get() {
        Ok(rules) => solver.ask(&check::start(&rules)),
        Err(_) => solver.cancel(),
    });
    on_cleanup(move || solver.cancel());

    let inquiry = move || solver.inquiry().unwrap_or(Inquiry::Thinking);
    let verdict = move || rules.get().map_or_else(tr, |_| tr(check::verdict(&inquiry())));
    let solution = move || check::solution(&rules.get().ok()?, &inquiry());
    view! {
        <p class="check" role="status">
            <LiveText text=verdict />
        </p>
        <Show when=move || rules.read().is_ok() && inquiry() == Inquiry::Thinking>
            <Button label=w::CANCEL on_press=move || navigation.back() />
        </Show>
        {move || solution().map(|solution| view! { <Uses setup=setup.get_untracked() solution /> })}
    }
}

/// What can be done with a solution.
#[component]
fn Uses(setup: Setup, solution: Run) -> impl IntoView {
    let (workshop, navigation, notices) = (use_workshop(), use_navigation(), use_notices());
    let change_to = move |setup: Setup| {
        move || {
            navigation.close();
            workshop.edit(|editor| editor.load(setup.clone()));
            notices.show(Notice::done(check::targets(&setup)));
        }
    };
    let code = check::code(&solution);
    let show = move || {
        workshop.save();
        navigation.go(Link::to_level(Route::Watch(code.clone()), workshop.id()));
    };
    let stars_label = if setup.merit() == Merit::Moves { w::SET_STARS } else { w::SET_STAR_TIMES };
    view! {
        <Button label=w::SHOW_THE_MOVES icon=Glyph::Watch kind=ButtonKind::Primary on_press=show />
        {check::with_stars(&setup, &solution)
            .map(|setup| view! { <Button label=stars_label on_press=change_to(setup) /> })}
        {check::as_puzzle(&setup, &solution)
            .map(|setup| {
                view! {
                    <Button label=w::MAKE_A_PUZZLE on_press=change_to(setup) />
                    <p class="help">{t(w::PUZZLE_HELP)}</p>
                }
            })}
    }
}
