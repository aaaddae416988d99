use leptos::{html, prelude::*};
use web_sys::{Event, KeyboardEvent};

use super::{
    about::About, check::Check, custom::Custom, daily::Daily, ending::Ending, games::Games,
    hand_over::HandOver, help::Help, journey::WorldMap, level_rules::LevelRules, level_text::LevelText,
    levels::Levels, menu::Menu, records::RecordBook, settings::SettingsForm, share::ShareLink,
    together::Together,
};
use crate::{
    app::history::Dialog,
    browser::focus,
    ui::{
        context::{t, use_navigation, use_records, use_session},
        notices::Notices,
        widgets::{Button, Drawing, Glyph},
    },
    words::{self as w, Text},
};

#[component]
pub fn Dialogs() -> impl IntoView {
    let (navigation, session, records) = (use_navigation(), use_session(), use_records());
    let element = NodeRef::<html::Dialog>::new();
    let dialog = Memo::new(move |_| navigation.dialog());

    // Closing gives the focus back to the button that opened it. With a new game it belongs on the board.
    let game = move || untrack(|| (navigation.place.read().screen, session.with(|session| session.id)));
    let opened_over = StoredValue::new(game());
    let follow_navigation = move || match (element.get(), dialog.get()) {
        (Some(element), Some(_)) if !element.open() => {
            opened_over.set_value(game());
            records.catch_up();
            let _ = element.show_modal();
        }
        (Some(element), None) if element.open() => {
            element.close();
            if opened_over.get_value() != game() {
                focus::focus("[role=application]");
            }
        }
        _ => {}
    };
    Effect::new(follow_navigation);

    // A file chooser's `cancel` bubbles up here, and so do the clicks of everything inside.
    let is_own = move |event: &Event| event.target() == event.current_target();
    // A drag that only ends on the backdrop, as in selecting text, is no reason to close.
    let is_press_on_backdrop = StoredValue::new(false);
    let close_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.default_prevented() && !event.is_composing() {
            event.prevent_default();
            navigation.close();
        }
    };
    // Android's Back comes as `cancel`. If the browser closes the dialog all the same, it is shown again.
    let go_back = move |event: Event| {
        if is_own(&event) {
            event.prevent_default();
            navigation.back();
        }
    };

    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:keydown=close_on_escape
            on:cancel=go_back
            on:close=move |_: Event| follow_navigation()
            on:pointerdown=move |event| is_press_on_backdrop.set_value(is_own(&event))
            on:click=move |event| {
                if is_press_on_backdrop.get_value() && event.detail() > 0 {
                    navigation.close();
                }
            }
        >
            <For each=move || dialog.get() key=|dialog| *dialog let:dialog>
                <Page dialog />
            </For>
        </dialog>
    }
}

#[component]
fn Page(dialog: Dialog) -> impl IntoView {
    let navigation = use_navigation();
    let (title, body) = contents(dialog);
    let is_menu = dialog == Dialog::Menu;
    view! {
        <div class="dialog-head">
            <Show when=move || { navigation.place.read().dialogs.len() > 1 }>
                <Button label=w::BACK icon=Glyph::Back icon_only=true on_press=move || navigation.back() />
            </Show>
            <h2 id="dialog-title" tabindex="-1" autofocus>
                {is_menu.then(|| view! { <Drawing name="wordmark" /> })}
                <span class:unseen=is_menu>{t(title)}</span>
            </h2>
            <Button label=w::CLOSE icon=Glyph::Close icon_only=true on_press=move || navigation.close() />
        </div>
        <Notices />
        <div class="dialog-body">{body}</div>
    }
}

fn contents(dialog: Dialog) -> (Text, AnyView) {
    match dialog {
        Dialog::Menu => (w::MENU, view! { <Menu /> }.into_any()),
        Dialog::Journey => (w::JOURNEY, view! { <WorldMap /> }.into_any()),
        Dialog::Ending => (w::THE_END, view! { <Ending /> }.into_any()),
        Dialog::Check => (w::CHECK, view! { <Check /> }.into_any()),
        Dialog::Daily => (w::DAILY, view! { <Daily /> }.into_any()),
        Dialog::Play => (w::PLAY_DOOR, view! { <Games /> }.into_any()),
        Dialog::Custom => (w::CUSTOM, view! { <Custom /> }.into_any()),
        Dialog::Together => (w::TOGETHER, view! { <Together /> }.into_any()),
        Dialog::Levels => (w::MY_LEVELS, view! { <Levels /> }.into_any()),
        Dialog::Records => (w::RECORDS, view! { <RecordBook /> }.into_any()),
        Dialog::Settings => (w::SETTINGS, view! { <SettingsForm /> }.into_any()),
        Dialog::Help => (w::HELP, view! { <Help /> }.into_any()),
        Dialog::About => (w::ABOUT, view! { <About /> }.into_any()),
        Dialog::HandOver => (w::AUTOPILOT, view! { <HandOver /> }.into_any()),
        Dialog::Share => (w::SHARE, view! { <ShareLink /> }.into_any()),
        Dialog::LevelRules => (w::RULES, view! { <LevelRules /> }.into_any()),
        Dialog::LevelText => (w::AS_TEXT, view! { <LevelText /> }.into_any()),
    }
}
