//! Everything that is one press away from the game, in one native `<dialog>`.

mod backup;
mod custom;
mod daily;
mod keys;
mod levels;
mod modes;
mod records;
mod settings;
mod share;

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;

pub use self::share::Parcel;
use super::{
    flow::{Edition, Fresh},
    icons,
    notices::Notices,
    state::State,
    widgets::Button,
    words::{self as w, Text},
};
use crate::{browser::focus, play::Action};

#[derive(Clone)]
pub enum Dialog {
    Modes,
    Custom,
    Daily,
    Records,
    Settings,
    HandOver,
    Share(Parcel),
    Levels,
    LevelRules,
    LevelText,
}

impl State {
    pub fn show(self, dialog: Dialog) {
        self.dispatch(Action::Pause);
        self.clear_alerts();
        self.dialog.set(Some(dialog));
    }
}

#[component]
pub fn Dialogs() -> impl IntoView {
    let state = State::get();
    let element = NodeRef::<html::Dialog>::new();
    Effect::new(move || match (element.get(), state.dialog.read().is_some()) {
        (Some(dialog), true) if !dialog.open() => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        _ => {}
    });
    // `close` comes later than the closing, by when a key may already have been meant for the game.
    let close = move || {
        state.clear_alerts();
        state.dialog.set(None);
    };
    let follow_browser = move |_| {
        if element.get_untracked().is_some_and(|dialog| !dialog.open())
            && state.dialog.read_untracked().is_some()
        {
            close();
        }
    };
    // A drag that only ends on the backdrop, as in selecting text, is no reason to close.
    let is_press_on_backdrop = StoredValue::new(false);
    let note_press = move |press: web_sys::PointerEvent| {
        let target = press.target();
        is_press_on_backdrop
            .set_value(target.is_some_and(|target| target.has_type::<web_sys::HtmlDialogElement>()));
    };
    let close_from_backdrop = move |click: web_sys::MouseEvent| {
        if is_press_on_backdrop.get_value() && click.detail() > 0 {
            close();
        }
    };
    let contents = move || {
        let (title, body) = body(state.dialog.get()?);
        // New contents start at their first control. After a change of language that is its list.
        request_animation_frame(|| {
            if focus::focused(".dialog-body *").is_none() {
                focus::step(".dialog-body", true);
            }
        });
        Some(view! {
            <div class="dialog-head">
                <h2 id="dialog-title">{title.get()}</h2>
                <Button label=w::CLOSE icon=icons::CLOSE class="icon-only" on_press=close />
            </div>
            <Notices />
            <div class="dialog-body">{body}</div>
        })
    };
    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:cancel=move |_: web_sys::Event| close()
            on:close=follow_browser
            on:pointerdown=note_press
            on:click=close_from_backdrop
        >
            <Fresh key=Edition::of_writes(move || state.dialog.track())>{contents()}</Fresh>
        </dialog>
    }
}

fn body(dialog: Dialog) -> (Text, AnyView) {
    match dialog {
        Dialog::Modes => (w::MODES, view! { <modes::Modes /> }.into_any()),
        Dialog::Custom => (w::CUSTOM, view! { <custom::Custom /> }.into_any()),
        Dialog::Daily => (w::DAILY, view! { <daily::Daily /> }.into_any()),
        Dialog::Records => (w::RECORDS, view! { <records::RecordBook /> <backup::Backup /> }.into_any()),
        Dialog::Settings => (w::SETTINGS, view! { <settings::SettingsForm /> <keys::Keys /> }.into_any()),
        Dialog::HandOver => (w::AUTOPILOT, view! { <HandOver /> }.into_any()),
        Dialog::Share(parcel) => (w::SHARE, view! { <share::Share parcel=parcel /> }.into_any()),
        Dialog::Levels => (w::MY_LEVELS, view! { <levels::LevelList /> }.into_any()),
        Dialog::LevelRules => (w::RULES, view! { <custom::LevelRules /> }.into_any()),
        Dialog::LevelText => (w::AS_TEXT, view! { <levels::LevelText /> }.into_any()),
    }
}

#[component]
fn HandOver() -> impl IntoView {
    let state = State::get();
    let hand_over = move || {
        state.dialog.set(None);
        state.dispatch(Action::TogglePilot);
    };
    view! {
        <p>{w::HAND_OVER_QUESTION.get()}</p>
        <div class="row">
            <Button label=w::KEEP_PLAYING on_press=move || state.dialog.set(None) />
            <Button label=w::HAND_OVER class="primary" on_press=hand_over />
        </div>
    }
}
