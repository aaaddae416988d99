use leptos::prelude::*;
use strum::Display;

/// The `icon-…` symbols of `assets/sprites.svg`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Glyph {
    About,
    Back,
    Bin,
    Bulb,
    Puzzle,
    Check,
    Close,
    Copy,
    Dice,
    Down,
    Eraser,
    File,
    Flag,
    FullScreen,
    Help,
    Left,
    Lock,
    Map,
    Menu,
    Minus,
    More,
    Muted,
    Pause,
    Pencil,
    People,
    Phone,
    Pilot,
    Play,
    Plus,
    Records,
    Redo,
    Restart,
    Rewind,
    Right,
    Settings,
    Share,
    Shift,
    Sound,
    Text,
    Undo,
    Up,
    Warning,
    Watch,
}

/// A line icon, in the colour of the text round it.
#[component]
pub fn Icon(#[prop(into)] glyph: Signal<Glyph>) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=move || format!("#icon-{}", glyph.get()) />
        </svg>
    }
}

/// One of the coloured symbols of `assets/sprites.svg`.
#[component]
pub fn Drawing(
    /// The symbol's id, which is also the class that sizes it.
    name: &'static str,
) -> impl IntoView {
    view! {
        <svg class=format!("drawing {name}") aria-hidden="true">
            <use href=format!("#{name}") />
        </svg>
    }
}
