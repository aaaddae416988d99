use leptos::prelude::*;

/// A heading that opens. What is under it is made only then.
#[component]
pub fn Fold(
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] starts_open: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let (is_open, set_open) = signal(starts_open);
    view! {
        <details open=starts_open on:toggle:target=move |event| set_open.set(event.target().open())>
            <summary>{label}</summary>
            <Show when=move || is_open.get()>{children()}</Show>
        </details>
    }
}
