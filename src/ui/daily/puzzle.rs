use crate::{
    app::{daily::puzzle, sharing::ShareEvent},
    formats::Route,
    game::Game,
    rules::daily::DailyPuzzle,
    ui::{
        board::Preview,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Glyph, LiveText},
    },
    words as w,
};
use leptos::prelude::*;

#[component]
pub fn TodaysPuzzle(puzzle: DailyPuzzle, kind: ButtonKind) -> impl IntoView {
    let page = use_page();
    let rules = puzzle.rules();
    let game = Game::new(&rules, rules.seed().unwrap_or_default());
    let solved = page.select(move |page| page.solved(puzzle).cloned());
    let state = move || tr(puzzle::state(puzzle, rules.setup(), solved.read().as_ref()));

    view! {
        <section class="today" data-world=puzzle.world().to_string()>
            <Preview game world=puzzle.world() />
            <div>
                <h3>{t(puzzle.title())}</h3>
                <p class="help">
                    <LiveText text=state />
                </p>
                <Show when=move || solved.read().is_some()>
                    <Button
                        label=w::SHARE
                        icon=Glyph::Share
                        on_press=move || page.send(ShareEvent::Puzzle(puzzle))
                    />
                </Show>
            </div>
            <Button
                label=w::TODAYS_PUZZLE
                icon=Glyph::Puzzle
                kind
                on_press=move || page.go(Route::Puzzle(None))
            />
        </section>
    }
}
