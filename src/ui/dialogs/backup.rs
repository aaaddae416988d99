use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    browser::{files, focus},
    formats::Route,
    rules::Rules,
    store::{MAX_EXPORT_BYTES, Vault},
    ui::{
        flow::While,
        navigation::today,
        notices::Notice,
        state::State,
        widgets::{Button, FileButton},
        words as w,
    },
};

#[component]
pub fn Backup() -> impl IntoView {
    let state = State::get();
    let export =
        move || files::download(&format!("snake-{}.txt", today()), &state.with_vault(|vault| vault.export()));
    let import = move |file: File| {
        spawn_local(async move {
            match files::read(&file, MAX_EXPORT_BYTES).await {
                Some(bytes) => state.import(&bytes),
                None => state.notify(Notice::alert(w::FILE_UNREADABLE.get())),
            }
        });
    };
    let is_asking = RwSignal::new(false);
    let ask = move || {
        is_asking.set(true);
        request_animation_frame(|| focus::focus(".asking button"));
    };
    let erase = move || {
        is_asking.set(false);
        state.switch_to(Route::Play(Rules::default()));
        state.with_vault(Vault::erase);
        state.read_storage();
        state.notify(Notice::done(w::ERASED.get()));
    };
    view! {
        <h3>{w::YOUR_DATA.get()}</h3>
        <p class="help">{w::YOUR_DATA_HELP.get()}</p>
        <div class="row">
            <Button label=w::EXPORT on_press=export />
            <FileButton label=w::IMPORT.get() on_file=import />
            <Button label=w::ERASE on_press=ask />
        </div>
        <While when=move || is_asking.get()>
            <div class="row asking">
                <p role="alert">{w::ERASE_QUESTION.get()}</p>
                <Button label=w::KEEP_IT on_press=move || is_asking.set(false) />
                <Button label=w::ERASE_FOR_GOOD class="danger" on_press=erase />
            </div>
        </While>
    }
}
