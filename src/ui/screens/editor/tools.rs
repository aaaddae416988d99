use leptos::{either::EitherOf3, prelude::*};
use strum::VariantArray;

use crate::{
    grid::Size,
    play::Tool,
    ui::{
        context::{t, tr, use_workshop},
        widgets::{Button, Drawing, Glyph, Icon, LiveText},
    },
    words::{self as w, Text},
};

#[component]
pub fn Tools(tool: RwSignal<Tool>) -> impl IntoView {
    let button = move |&this: &Tool| {
        view! {
            <button aria-pressed=move || (tool.get() == this).to_string() on:click=move |_| tool.set(this)>
                <ToolPicture tool=this />
                {t(w::tool(this).0)}
            </button>
        }
    };
    view! {
        <div class="tools" role="group" aria-label=t(w::TOOLS)>
            {Tool::VARIANTS.iter().map(button).collect_view()}
        </div>
    }
}

/// What the tool paints, as the board draws it.
#[component]
fn ToolPicture(tool: Tool) -> impl IntoView {
    let sprite = match tool {
        Tool::Snake => return EitherOf3::A(view! { <Drawing name="mascot" /> }),
        Tool::Erase => return EitherOf3::B(view! { <Icon glyph=Glyph::Eraser /> }),
        Tool::Wall => "#wall-sample",
        Tool::Food => "#food-apple",
        Tool::Poison => "#poison",
        Tool::Portal => "#portal",
    };
    EitherOf3::C(view! {
        <svg class="sprite portal-0" viewBox="-55 -55 110 110" aria-hidden="true">
            <use href=sprite />
        </svg>
    })
}

#[component]
pub fn Dimensions() -> impl IntoView {
    view! {
        <div class="dimensions">
            <Dimension label=w::CELLS_WIDE less=w::NARROWER more=w::WIDER side=|size| &mut size.width />
            <Dimension label=w::CELLS_HIGH less=w::SHORTER more=w::TALLER side=|size| &mut size.height />
        </div>
    }
}

/// Sets the width or the height.
#[component]
fn Dimension(label: Text, less: Text, more: Text, side: fn(&mut Size) -> &mut u8) -> impl IntoView {
    let workshop = use_workshop();
    let cells = workshop.select(move |editor| *side(&mut editor.map().size()));
    let change = move |by: i8| {
        workshop.edit(|editor| {
            let mut size = editor.map().size();
            let cells = side(&mut size);
            *cells = cells.saturating_add_signed(by).clamp(Size::MIN_SIDE, Size::MAX_SIDE);
            editor.resize(size);
        });
    };
    view! {
        <div class="stepper">
            <Button label=less icon=Glyph::Minus icon_only=true on_press=move || change(-1) />
            <LiveText attr:aria-live="polite" text=move || tr(label.fill(&[&cells.get()])) />
            <Button label=more icon=Glyph::Plus icon_only=true on_press=move || change(1) />
        </div>
    }
}
