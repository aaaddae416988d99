use crate::{
    app::{journey::levels, navigation::Dialog, page::Page},
    formats::Route,
    rules::World,
    ui::{
        figures::Figures,
        scenery::Postcard,
        state::{t, use_page},
        widgets::{Button, ButtonKind, Glyph},
    },
    words::{self as w, ToPhrase},
};
use leptos::prelude::*;
use strum::VariantArray;

/// After the journey's last level.
#[component]
pub fn JourneysEnd() -> impl IntoView {
    let page = use_page();
    let journey = page.with(Page::journey).unwrap_or_default();
    let ((won, all), wins) = (journey.star_count(None), journey.wins());
    let postcard = |&world: &World| view! { <Postcard world=Some(world) /> };
    let figures = vec![
        (format!("{wins}/{}", levels().len()), w::LEVELS_WON.phrase()),
        (format!("{won}/{all}"), w::STARS.phrase()),
    ];

    view! {
        <div class="journeys-end">
            <div class="postcards">{World::VARIANTS.iter().map(postcard).collect_view()}</div>
            <p>{t(w::HOME_AT_LAST)}</p>
            <Figures figures />
            <p class="help">{t(if won == all { w::EVERY_STAR } else { w::STARS_ARE_LEFT })}</p>
        </div>
        <div class="actions">
            <Button
                label=w::WORLD_MAP
                icon=Glyph::Map
                kind=ButtonKind::Primary
                on_press=move || page.show(Dialog::Journey)
            />
            <Button label=w::LEVEL_EDITOR icon=Glyph::Pencil on_press=move || page.go(Route::Edit) />
        </div>
    }
}
