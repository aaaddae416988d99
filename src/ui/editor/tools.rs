use crate::{
    app::{board::pieces::Sprite, editor::EditorEvent},
    editor::Tool,
    grid::Size,
    ui::{
        state::{t, tr, use_page},
        widgets::{Button, Drawing, Glyph, Icon, LiveText},
    },
    words as w,
    words::Text,
};
use leptos::{either::EitherOf3, html, prelude::*};
use strum::VariantArray;

/// The tools. Where there is little room, the pieces are in a tray that one more button opens.
#[component]
pub fn Tools(tool: RwSignal<Tool>) -> impl IntoView {
    let is_tray_open = RwSignal::new(false);
    let opener = NodeRef::<html::Button>::new();
    let held_from_tray = Memo::new(move |_| Some(tool.get()).filter(|tool| tool.is_in_tray()));
    let choose = move |chosen: Tool| {
        tool.set(chosen);
        // The tray shuts, and would take the focus with it.
        if let Some(opener) = opener.get().filter(|_| is_tray_open.get() && chosen.is_in_tray()) {
            _ = opener.focus();
        }
        is_tray_open.set(false);
    };
    let buttons = move |are_in_tray: bool| {
        let button = |&this: &Tool| {
            view! {
                <button aria-pressed=move || (tool.get() == this).to_string() on:click=move |_| choose(this)>
                    <ToolPicture tool=this />
                    {t(w::tool(this).0)}
                </button>
            }
        };
        Tool::VARIANTS.iter().filter(|tool| tool.is_in_tray() == are_in_tray).map(button).collect_view()
    };
    view! {
        <div class="tools" role="group" aria-label=t(w::TOOLS)>
            {buttons(false)}
            <button
                node_ref=opener
                class="tray-opener"
                class:is-chosen=move || held_from_tray.read().is_some()
                aria-expanded=move || is_tray_open.get().to_string()
                aria-controls="tray"
                on:click=move |_| is_tray_open.set(!is_tray_open.get())
            >
                {move || view! { <ToolPicture tool=held_from_tray.get().unwrap_or(Tool::Key) /> }}
                {t(w::MORE_PIECES)}
            </button>
        </div>
        <div id="tray" class="tools" class:is-open=is_tray_open role="group" aria-label=t(w::MORE_PIECES)>
            {buttons(true)}
        </div>
    }
}

/// What the tool paints, as the board draws it.
#[component]
fn ToolPicture(tool: Tool) -> impl IntoView {
    let sprite = match tool {
        Tool::Snake => return EitherOf3::A(view! { <Drawing name="mascot" /> }),
        Tool::Erase => return EitherOf3::B(view! { <Icon glyph=Glyph::Eraser /> }),
        Tool::Shift => return EitherOf3::B(view! { <Icon glyph=Glyph::Shift /> }),
        Tool::Wall => "#wall-sample",
        Tool::Food => "#food-apple",
        Tool::Poison => "#poison",
        Tool::Portal => "#portal",
        _ => tool.piece().map_or("", |piece| Sprite::of(piece).href),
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
    let page = use_page();
    let size = page.select(|page| page.draft.editor.map().size());
    let cells = move || *side(&mut size.get());
    let change = move |by: i8| {
        let mut size = size.get();
        *side(&mut size) = cells().saturating_add_signed(by).clamp(Size::MIN_SIDE, Size::MAX_SIDE);
        page.send(EditorEvent::Resize(size));
    };

    view! {
        <div class="stepper">
            <Button label=less icon=Glyph::Minus icon_only=true on_press=move || change(-1) />
            <LiveText attr:aria-live="polite" text=move || tr(label.fill(&[&cells()])) />
            <Button label=more icon=Glyph::Plus icon_only=true on_press=move || change(1) />
        </div>
    }
}
