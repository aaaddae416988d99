use super::{keys::Keys, pictures::Pictures};
use crate::{
    app::{
        navigation::Dialog,
        page::{Offer, Page},
        settings::SettingsEvent,
    },
    browser::audio,
    store::Settings,
    ui::{
        dialog_link::DialogLink,
        sharing::NameSetting,
        state::{t, tr, use_page},
        widgets::{Button, ButtonKind, Field, Glyph, Select, Switch},
    },
    words as w,
    words::{Text, ToPhrase},
};
use leptos::prelude::*;
use std::{fmt::Display, str::FromStr};
use strum::VariantArray;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let page = use_page();
    view! {
        <div class="actions">
            <DialogLink label=w::MOVE icon=Glyph::Phone to=Dialog::Move kind=ButtonKind::Normal />
            <Show when=move || page.with(Page::is_installable)>
                <Button label=w::INSTALL icon=Glyph::Plus on_press=move || page.send(Offer::Install) />
            </Show>
        </div>
        <NameSetting />
        <ListSetting
            label=w::LANGUAGE
            get=|settings| settings.language
            set=|settings, language| settings.language = language
        />
        <ListSetting
            label=w::THEME
            get=|settings| settings.theme
            set=|settings, theme| settings.theme = theme
        />
        <SwitchSetting
            label=w::REDUCE_MOTION
            help=w::REDUCE_MOTION_HELP
            get=|settings| settings.reduces_motion
            set=|settings, is_on| settings.reduces_motion = is_on
        />
        <Volume />
        <SwitchSetting
            label=w::MUSIC
            help=w::MUSIC_HELP
            get=|settings| settings.has_music
            set=|settings, is_on| settings.has_music = is_on
        />
        <Show when=audio::can_vibrate>
            <SwitchSetting
                label=w::VIBRATION
                get=|settings| settings.vibrates
                set=|settings, is_on| settings.vibrates = is_on
            />
        </Show>
        <SwitchSetting
            label=w::PAD
            get=|settings| settings.shows_pad
            set=|settings, is_on| settings.shows_pad = is_on
        />
        <SwitchSetting
            label=w::TWO_BUTTONS
            help=w::TWO_BUTTONS_HELP
            get=|settings| settings.two_buttons
            set=|settings, is_on| settings.two_buttons = is_on
        />
        <Pictures />
        <Keys />
    }
}

#[component]
fn SwitchSetting(
    label: Text,
    #[prop(optional, into)] help: Signal<String>,
    get: fn(&Settings) -> bool,
    set: fn(&mut Settings, bool),
) -> impl IntoView {
    let page = use_page();
    let change =
        Callback::new(move |is_on| page.send(SettingsEvent::change(move |settings| set(settings, is_on))));
    view! {
        <Field label help>
            <Switch checked=page.select(move |page| get(&page.settings)) on_change=change />
        </Field>
    }
}

/// A setting that is one of an enum's variants.
#[component]
fn ListSetting<T>(label: Text, get: fn(&Settings) -> T, set: fn(&mut Settings, T)) -> impl IntoView
where
    T: VariantArray + ToPhrase + Display + FromStr + Copy,
{
    let page = use_page();
    let options =
        || T::VARIANTS.iter().map(|&variant| (variant.to_string(), tr(variant))).collect::<Vec<_>>();
    let change = Callback::new(move |name: String| {
        if let Ok(variant) = name.parse() {
            page.send(SettingsEvent::change(move |settings| set(settings, variant)));
        }
    });
    view! {
        <Field label>
            <Select options value=page.select(move |page| get(&page.settings).to_string()) on_change=change />
        </Field>
    }
}

#[component]
fn Volume() -> impl IntoView {
    let page = use_page();
    view! {
        <Field label=t(w::VOLUME)>
            <input
                type="range"
                max="100"
                step="10"
                prop:value=page.select(|page| page.settings.volume)
                on:change:target=move |event| {
                    page.send(SettingsEvent::SetVolume(event.target().value_as_number() as u8))
                }
            />
        </Field>
    }
}
