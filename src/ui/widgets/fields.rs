use leptos::prelude::*;

/// A labelled control.
#[component]
pub fn Field(
    #[prop(into)] label: Signal<String>,
    /// A line under the label.
    #[prop(optional, into)]
    help: Signal<String>,
    /// The control.
    children: Children,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label} " " <span class="help">{help}</span></span>
            {children()}
        </label>
    }
}

#[component]
pub fn Switch(#[prop(into)] checked: Signal<bool>, on_change: Callback<bool>) -> impl IntoView {
    view! {
        <input
            type="checkbox"
            role="switch"
            prop:checked=checked
            on:change:target=move |event| on_change.run(event.target().checked())
        />
    }
}

#[component]
pub fn Select(
    /// Each one's value and name.
    #[prop(into)]
    options: Signal<Vec<(String, String)>>,
    #[prop(into)] value: Signal<String>,
    on_change: Callback<String>,
    #[prop(optional, into)] disabled: Signal<bool>,
) -> impl IntoView {
    view! {
        <select disabled=disabled on:change:target=move |event| on_change.run(event.target().value())>
            <For each=move || options.get() key=Clone::clone let((option, name))>
                <option value=option.clone() prop:selected=move || *value.read() == option>
                    {name}
                </option>
            </For>
        </select>
    }
}

#[component]
pub fn Progress(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] percent: Signal<Option<u32>>,
) -> impl IntoView {
    view! { <label class="progress-bar">{label} <progress max="100" value=percent /></label> }
}
