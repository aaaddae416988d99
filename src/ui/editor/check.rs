use crate::{
    app::{
        editor::{EditorEvent, check, check::CheckModel},
        navigation::Navigate,
    },
    rules::Setup,
    ui::{
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Glyph, LiveText},
    },
    words as w,
    words::Text,
};
use leptos::prelude::*;

/// Whether the editor's level can be solved. Closing the dialog stops the search.
#[component]
pub fn Check() -> impl IntoView {
    let page = use_page();
    let model = page.select(CheckModel::of);
    let use_solution = move |label: Text, setup: Setup| {
        view! { <Button label on_press=move || page.send(EditorEvent::SetTargets(Box::new(setup.clone()))) /> }
    };

    view! {
        <p class="check" role="status">
            <LiveText text=move || tr(model.read().verdict.clone()) />
        </p>
        <p class="help depth" role="status">
            <LiveText text=move || tr(model.read().depth.clone()) />
        </p>
        <Show when=move || model.read().is_thinking>
            <Button label=w::CANCEL on_press=move || page.send(Navigate::Back) />
        </Show>
        <Show when=move || model.read().is_solved>
            <Button
                label=w::SHOW_THE_MOVES
                icon=Glyph::Watch
                kind=ButtonKind::Primary
                on_press=move || page.send(EditorEvent::ShowSolution)
            />
        </Show>
        {move || model.get().with_stars.map(|setup| use_solution(check::stars_label(&setup), setup))}
        {move || model.get().as_puzzle.map(|setup| use_solution(w::MAKE_A_PUZZLE, setup))}
        <Show when=move || model.read().as_puzzle.is_some()>
            <p class="help">{t(w::PUZZLE_HELP)}</p>
        </Show>
    }
}
