use leptos::prelude::*;

use super::{Glyph, Icon, LiveText};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum ButtonKind {
    #[default]
    Normal,
    /// The one main action of a screen.
    Primary,
    /// Without a rim, for where there are many.
    Plain,
    Danger,
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Signal<Glyph>>,
    /// Keeps the label for screen readers and the tooltip alone.
    #[prop(optional)]
    icon_only: bool,
    #[prop(optional)] kind: ButtonKind,
    #[prop(optional, into)] disabled: Signal<bool>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    let tooltip = move || icon_only.then(|| label.get());
    view! {
        <button
            class:primary=kind == ButtonKind::Primary
            class:plain=kind == ButtonKind::Plain
            class:danger=kind == ButtonKind::Danger
            class:icon-only=icon_only
            title=tooltip
            aria-label=tooltip
            aria-pressed=move || pressed.map(|pressed| pressed.get().to_string())
            disabled=disabled
            on:click=move |_| on_press.run(())
        >
            {icon.map(|glyph| view! { <Icon glyph /> })}
            {(!icon_only).then(|| view! { <LiveText text=label /> })}
        </button>
    }
}
