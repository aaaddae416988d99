use crate::{
    app::{files::FileEvent, records::RecordsEvent},
    browser::focus,
    ui::{
        hooks::choose_file,
        state::{t, use_page},
        widgets::{Button, ButtonKind, FileButton, Glyph},
    },
    words as w,
};
use leptos::{html, prelude::*};

/// Export, import and erasing.
#[component]
pub fn Backup() -> impl IntoView {
    let page = use_page();
    let is_asking = RwSignal::new(false);
    view! {
        <h3>{t(w::YOUR_DATA)}</h3>
        <p class="help">{t(w::YOUR_DATA_HELP)}</p>
        <div class="actions">
            <Button label=w::EXPORT icon=Glyph::Share on_press=move || page.send(RecordsEvent::Export) />
            <FileButton label=w::IMPORT on_file=choose_file(FileEvent::Import) />
            <Button label=w::ERASE icon=Glyph::Bin on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <EraseQuestion on_answer=move || is_asking.set(false) />
        </Show>
    }
}

#[component]
fn EraseQuestion(#[prop(into)] on_answer: Callback<()>) -> impl IntoView {
    let page = use_page();
    let element = NodeRef::<html::Div>::new();
    element.on_load(|_| focus::focus(".question button"));
    let erase = move || {
        page.send(RecordsEvent::Erase);
        on_answer.run(());
    };
    view! {
        <div class="question" node_ref=element>
            <p role="alert">{t(w::ERASE_QUESTION)}</p>
            <div class="actions">
                <Button label=w::KEEP_IT on_press=on_answer />
                <Button label=w::ERASE_FOR_GOOD kind=ButtonKind::Danger on_press=erase />
            </div>
        </div>
    }
}
