use leptos::{html, prelude::*};

use crate::{
    app::notices::Notice,
    browser::{clock, files, focus},
    store::Store,
    ui::{
        context::{t, use_files, use_navigation, use_notices, use_store},
        widgets::{Button, ButtonKind, FileButton, Glyph},
    },
    words as w,
};

/// Export, import and erasing.
#[component]
pub fn Backup() -> impl IntoView {
    let (store, files) = (use_store(), use_files());
    let export = move || {
        let now = clock::now();
        files::download(&format!("snake-{}.txt", now.today), &store.with(|store| store.export(now)));
    };
    let is_asking = RwSignal::new(false);
    view! {
        <h3>{t(w::YOUR_DATA)}</h3>
        <p class="help">{t(w::YOUR_DATA_HELP)}</p>
        <div class="actions">
            <Button label=w::EXPORT icon=Glyph::Share on_press=export />
            <FileButton label=w::IMPORT on_file=Callback::new(move |file| files.import_file(file)) />
            <Button label=w::ERASE icon=Glyph::Bin on_press=move || is_asking.set(true) />
        </div>
        <Show when=move || is_asking.get()>
            <EraseQuestion on_answer=move || is_asking.set(false) />
        </Show>
    }
}

#[component]
fn EraseQuestion(#[prop(into)] on_answer: Callback<()>) -> impl IntoView {
    let (store, files, navigation, notices) = (use_store(), use_files(), use_navigation(), use_notices());
    let element = NodeRef::<html::Div>::new();
    element.on_load(|_| focus::focus(".question button"));
    let erase = move || {
        store.with(Store::erase);
        files.reload_everything();
        navigation.start_over();
        notices.show(Notice::done(w::ERASED));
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
