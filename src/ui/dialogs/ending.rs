use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        history::Dialog,
        journey::{World, stages},
    },
    formats::Route,
    ui::{
        board::Preview,
        context::{t, tr, use_journey, use_navigation},
        widgets::{Button, ButtonKind, Drawing, Figures, Glyph},
    },
    words as w,
};

/// After the journey's last level.
#[component]
pub fn Ending() -> impl IntoView {
    let (navigation, journey) = (use_navigation(), untrack(|| use_journey().get()));
    let ((won, all), wins) = (journey.star_count(None), journey.wins());
    let postcard =
        |&world: &World| world.stages().last().map(|stage| view! { <Preview game=stage.opening() world /> });
    let figures = move || {
        vec![
            (format!("{wins}/{}", stages().len()), tr(w::LEVELS_WON)),
            (format!("{won}/{all}"), tr(w::STARS)),
        ]
    };
    view! {
        <div class="journeys-end">
            <div class="postcards">
                {World::VARIANTS.iter().map(postcard).collect_view()} <Drawing name="door-play" />
            </div>
            <p>{t(w::HOME_AT_LAST)}</p>
            <Figures figures />
            <p class="help">{t(if won == all { w::EVERY_STAR } else { w::STARS_ARE_LEFT })}</p>
        </div>
        <div class="actions">
            <Button
                label=w::WORLD_MAP
                icon=Glyph::Map
                kind=ButtonKind::Primary
                on_press=move || navigation.show(Dialog::Journey)
            />
            <Button label=w::LEVEL_EDITOR icon=Glyph::Pencil on_press=move || navigation.go(Route::Edit) />
        </div>
    }
}
