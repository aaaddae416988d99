//! The few controls that every screen is built from. None is generic, so each is downloaded once.

use std::sync::Arc;

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

/// A closure that a view calls again whenever a signal that it reads changes.
#[derive(Clone)]
pub struct Live<T>(pub Arc<dyn Fn() -> T + Send + Sync>);

impl<T, F: Fn() -> T + Send + Sync + 'static> From<F> for Live<T> {
    fn from(read: F) -> Self {
        Self(Arc::new(read))
    }
}

impl From<String> for Live<String> {
    fn from(text: String) -> Self {
        Self::from(move || text.clone())
    }
}

impl From<&str> for Live<String> {
    fn from(text: &str) -> Self {
        Self::from(text.to_owned())
    }
}

#[component]
pub fn Icon(#[prop(into)] path: Live<String>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || path.0() />
        </svg>
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Live<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional, into)] icon: Option<Live<String>>,
    /// `icon-only` keeps the label for screen readers and the tooltip.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional, into)] is_disabled: Option<Live<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    is_pressed: Option<Live<bool>>,
) -> impl IntoView {
    let is_icon_only = class.contains("icon-only");
    let tooltip = is_icon_only.then(|| label.clone());
    view! {
        <button
            class=class
            title=move || tooltip.as_ref().map(|tooltip| tooltip.0())
            disabled=move || is_disabled.as_ref().is_some_and(|is_disabled| is_disabled.0())
            aria-pressed=move || is_pressed.as_ref().map(|is_pressed| is_pressed.0().to_string())
            on:click=move |_| on_press.run(())
        >
            {icon.map(|path| view! { <Icon path=path /> })}
            <span class=if is_icon_only { "unseen" } else { "" }>{move || label.0()}</span>
        </button>
    }
}

/// A short row of options, of which at most one is chosen.
#[component]
pub fn Choice(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] is_chosen: Callback<(usize,), bool>,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = |(index, name): (usize, String)| {
        view! { <Button label=name is_pressed=move || is_chosen.run((index,)) on_press=move || on_choose.run((index,)) /> }.into_any()
    };
    view! {
        <div class="choice" role="group" aria-label=label>
            <span>{label}</span>
            <div class="options">{options.into_iter().enumerate().map(option).collect_view()}</div>
        </div>
    }
}

/// A labelled control, with a line of help under the label.
#[component]
pub fn Field(label: &'static str, #[prop(optional)] help: &'static str, children: Children) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label} <span class="help">{help}</span></span>
            {children()}
        </label>
    }
}

#[component]
pub fn Select(
    options: Vec<String>,
    chosen: usize,
    #[prop(into)] on_choose: Callback<(usize,)>,
) -> impl IntoView {
    let option = |(index, name): (usize, String)| {
        view! { <option value=index.to_string() selected=index == chosen>{name}</option> }.into_any()
    };
    view! {
        <select on:change=move |event| on_choose.run((event_target_value(&event).parse().unwrap_or(0),))>
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

#[component]
pub fn Switch(is_on: bool, #[prop(into)] on_flip: Callback<(bool,)>) -> impl IntoView {
    view! { <input type="checkbox" role="switch" checked=is_on on:change=move |event| on_flip.run((event_target_checked(&event),)) /> }
}

#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(optional)] accept: &'static str,
    #[prop(into)] on_file: Callback<(File,)>,
) -> impl IntoView {
    let take_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.run((file,));
        }
        // Or choosing the same file again would be no change.
        input.set_value("");
    };
    view! {
        <label class="button">
            {label} <input class="unseen" type="file" accept=accept on:change=take_file />
        </label>
    }
}

/// Figures, each over its caption.
#[component]
pub fn Figures(figures: Vec<(String, &'static str)>) -> impl IntoView {
    let figure = |(value, caption): (String, &'static str)| {
        view! { <p><b>{value}</b> " " <span>{caption}</span></p> }.into_any()
    };
    view! { <div class="figures">{figures.into_iter().map(figure).collect_view()}</div> }
}
