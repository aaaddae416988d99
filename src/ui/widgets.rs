//! The few controls that every screen is built from. None is generic, so each is downloaded once.

use leptos::prelude::*;
use web_sys::{File, HtmlInputElement};

use super::closure::{Closure, Live};

#[component]
pub fn Icon(#[prop(into)] path: Live<String>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=move || path.call() />
        </svg>
    }
}

#[component]
pub fn Button(
    #[prop(into)] label: Live<String>,
    #[prop(into)] on_press: Closure<()>,
    #[prop(optional, into)] icon: Option<Live<String>>,
    /// `icon-only` keeps the label for screen readers and the tooltip.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional, into)] is_disabled: Option<Live<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    is_pressed: Option<Live<bool>>,
) -> impl IntoView {
    let (tooltip, caption) =
        if class.contains("icon-only") { (Some(label), None) } else { (None, Some(label)) };
    let told = |text: Option<Live<String>>| move || text.as_ref().map(|text| text.call());
    view! {
        <button
            class=class
            title=told(tooltip.clone())
            aria-label=told(tooltip)
            disabled=move || is_disabled.as_ref().is_some_and(|is_disabled| is_disabled.call())
            aria-pressed=move || is_pressed.as_ref().map(|is_pressed| is_pressed.call().to_string())
            on:click=move |_| on_press.call()
        >
            {icon.map(|path| view! { <Icon path=path /> })}
            {caption.map(|caption| view! { <span>{move || caption.call()}</span> })}
        </button>
    }
}

/// A short row of options, of which at most one is chosen.
#[component]
pub fn Choice(
    label: &'static str,
    options: Vec<String>,
    #[prop(into)] is_chosen: Closure<(usize,), bool>,
    #[prop(into)] on_choose: Closure<(usize,)>,
) -> impl IntoView {
    let option = |(index, name): (usize, String)| {
        let (is_chosen, on_choose) = (is_chosen.clone(), on_choose.clone());
        view! { <Button label=name is_pressed=move || is_chosen.call(index) on_press=move || on_choose.call(index) /> }.into_any()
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
    #[prop(into)] on_choose: Closure<(usize,)>,
) -> impl IntoView {
    let option = |(index, name): (usize, String)| {
        view! { <option value=index.to_string() selected=index == chosen>{name}</option> }.into_any()
    };
    view! {
        <select on:change=move |event| on_choose.call(event_target_value(&event).parse().unwrap_or(0))>
            {options.into_iter().enumerate().map(option).collect_view()}
        </select>
    }
}

#[component]
pub fn Switch(is_on: bool, #[prop(into)] on_flip: Closure<(bool,)>) -> impl IntoView {
    view! { <input type="checkbox" role="switch" checked=is_on on:change=move |event| on_flip.call(event_target_checked(&event)) /> }
}

#[component]
pub fn FileButton(
    label: &'static str,
    #[prop(optional)] accept: &'static str,
    #[prop(into)] on_file: Closure<(File,)>,
) -> impl IntoView {
    let take_file = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            on_file.call(file);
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
