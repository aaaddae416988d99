use leptos::{prelude::*, task::spawn_local};
use web_sys::KeyboardEvent;

use super::{
    media::use_media_query,
    settings::{SettingsContext, use_settings},
    sweeper::page_signal,
};
use crate::{
    app::{
        keys::{self, KeyMap, Layout},
        view::hints::{Controls, Device},
    },
    browser::keyboard,
    store::Binding,
};

/// The device in the player's hand, and their keyboard.
#[derive(Clone, Copy)]
pub struct ControlsContext {
    /// Until the player has used one, it is guessed from the screen.
    last_device: RwSignal<Option<Device>>,
    pub has_touch_screen: Signal<bool>,
    layout: RwSignal<Layout>,
    settings: SettingsContext,
}

pub fn provide_controls() {
    let layout = page_signal(Layout::default());
    spawn_local(async move {
        for (place, typed) in keyboard::layout().await.unwrap_or_default() {
            layout.write().learn(&place, &typed);
        }
    });
    provide_context(ControlsContext {
        last_device: page_signal(None),
        has_touch_screen: use_media_query("(pointer: coarse)"),
        layout,
        settings: use_settings(),
    });
}

pub fn use_controls() -> ControlsContext {
    expect_context()
}

impl ControlsContext {
    pub fn get(self) -> Controls {
        let has_two_buttons = self.settings.with(|settings| settings.two_buttons);
        Controls { device: self.device(), keys: self.keys(), has_two_buttons }
    }

    pub fn device(self) -> Device {
        let likely = if self.has_touch_screen.get() { Device::Touch } else { Device::Keyboard };
        self.last_device.get().unwrap_or(likely)
    }

    pub fn keys(self) -> KeyMap {
        self.settings.with(|settings| KeyMap::new(settings, &self.layout.read()))
    }

    pub fn note_device(self, device: Device) {
        self.last_device.maybe_update(|last| last.replace(device) != Some(device));
    }

    /// The place of the key that was pressed. Each press also teaches us a little of the layout.
    pub fn place_of(self, event: &KeyboardEvent) -> String {
        let (code, typed) = (event.code(), event.key());
        if !event.shift_key() && !keyboard::is_shortcut(event) {
            self.layout.maybe_update(|layout| layout.learn(&code, &typed));
        }
        self.layout.read_untracked().place_of(&code, &typed)
    }

    pub fn bind(self, binding: Binding, place: &str) {
        self.settings.change(|settings| keys::bind(settings, &self.layout.read_untracked(), binding, place));
    }
}
