use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use crate::{
    browser::{audio, picture::round_thumbnail},
    play::Cue,
    store::{Language, Picture, Settings, Subject, Theme},
    ui::{
        board::sprites,
        icons,
        notices::Notice,
        state::State,
        widgets::{Button, Field, FileButton, Select, Switch},
        words::{self as w, Text},
    },
};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let state = State::get();
    let settings = state.settings.get();
    let switch = move |label: Text, help: &'static str, flag: fn(&mut Settings) -> &mut bool| {
        let is_on = *flag(&mut state.settings.get());
        let flip = move |is_on: bool| state.change_settings(&mut |settings| *flag(settings) = is_on);
        view! { <Field label=label.get() help=help><Switch is_on=is_on on_flip=flip /></Field> }.into_any()
    };
    let set_volume = move |event| {
        let volume = event_target_value(&event).parse().unwrap_or(0);
        state.change_settings(&mut |settings| (settings.volume, settings.muted) = (volume, false));
        audio::wake();
        state.sound(Cue::Eat(1));
    };
    view! {
        <Field label=w::LANGUAGE.get()>
            <Select
                options=Language::ALL.map(w::language_name).to_vec()
                chosen=settings.language as usize
                on_choose=move |index: usize| state.change_settings(&mut |settings| settings.language = Language::ALL[index])
            />
        </Field>
        <Field label=w::THEME.get()>
            <Select
                options=Theme::ALL.map(w::theme_name).to_vec()
                chosen=settings.theme as usize
                on_choose=move |index: usize| state.change_settings(&mut |settings| settings.theme = Theme::ALL[index])
            />
        </Field>
        {switch(w::REDUCE_MOTION, w::REDUCE_MOTION_HELP.get(), |settings| &mut settings.reduces_motion)}
        <Field label=w::VOLUME.get()>
            <input type="range" max="100" step="10" value=settings.volume.to_string() on:change=set_volume />
        </Field>
        {audio::can_vibrate().then(|| switch(w::VIBRATION, "", |settings| &mut settings.vibrates))}
        {switch(w::PAD, "", |settings| &mut settings.shows_pad)}
        {switch(w::TWO_BUTTONS, w::TWO_BUTTONS_HELP.get(), |settings| &mut settings.two_buttons)}
        <h3>{w::PICTURES.get()}</h3>
        <p class="help">{w::PICTURES_HELP.get()}</p>
        <PictureRow subject=Subject::Head label=w::HEAD_PICTURE />
        <PictureRow subject=Subject::Food label=w::FOOD_PICTURE />
    }
}

#[component]
fn PictureRow(subject: Subject, label: Text) -> impl IntoView {
    let state = State::get();
    let keep = move |picture: Option<Picture>| {
        state.clear_alerts();
        state.with_vault(|vault| vault.replace(subject.key(), picture.as_ref()));
        state.pictures.write()[subject as usize] = picture;
    };
    let choose = move |file: File| {
        spawn_local(async move {
            match round_thumbnail(&file).await {
                Some(picture) => keep(Some(picture)),
                None => state.notify(Notice::alert(w::NOT_A_PICTURE.get())),
            }
        });
    };
    let markup = move || {
        state.pictures.read()[subject as usize]
            .as_ref()
            .map(|picture| sprites::photo(picture, 50))
            .unwrap_or_default()
    };
    view! {
        <div class="row picture" role="group" aria-label=label.get()>
            <svg viewBox="-50 -50 100 100" aria-hidden="true" inner_html=markup />
            <FileButton label=label.get() accept="image/*" on_file=choose />
            <Button label=w::REMOVE icon=icons::BIN class="icon-only" is_disabled=move || markup().is_empty() on_press=move || keep(None) />
        </div>
    }
}
