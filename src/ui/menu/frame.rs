use super::{about::About, hand_over::HandOver, help::Help, main::Menu};
use crate::{
    app::{
        navigation::{Dialog, Navigate},
        page::{Outside, Page},
    },
    browser::focus,
    ui::{
        daily::Daily,
        editor::{Check, LevelList, LevelRules, LevelText},
        games::{Custom, Games},
        hooks::use_interval,
        journey::{JourneysEnd, WorldMap},
        moving::{Install, Move},
        notices::Notices,
        records::RecordBook,
        settings::SettingsForm,
        sharing::{AskName, ShareLink},
        state::{t, use_page},
        together::Together,
        wardrobe::Wardrobe,
        widgets::{Button, Drawing, Glyph},
    },
    words as w,
    words::Text,
};
use leptos::{html, prelude::*};
use web_sys::KeyboardEvent;

/// How often an open dialog looks at the clock, to notice a new day.
const CLOCK_CHECK_MS: u32 = 10_000;

#[component]
pub fn Dialogs() -> impl IntoView {
    let page = use_page();
    let element = NodeRef::<html::Dialog>::new();
    let dialog = page.select(Page::dialog);
    use_interval(CLOCK_CHECK_MS, Signal::derive(move || dialog.get().is_some()), move || {
        page.send(Outside::TimePassed)
    });

    let open_or_close = move || match (element.get(), dialog.get()) {
        (Some(element), Some(_)) if !element.open() => _ = element.show_modal(),
        (Some(element), None) if element.open() => {
            element.close();
            // The browser gives the focus back to the button that opened it, which would keep Space from the game.
            focus::focus("#board");
        }
        _ => {}
    };
    Effect::new(open_or_close);
    // Going back gives the focus to the button that had led on.
    Effect::new(move |last: Option<Option<Dialog>>| {
        last.flatten().inspect(|last| focus::focus(&format!("dialog [data-opens={last}]")));
        dialog.get()
    });

    // A file chooser's `cancel` bubbles up here, and so do the clicks of everything inside.
    let is_own = move |event: &web_sys::Event| event.target() == event.current_target();
    // A drag that only ends on the backdrop, as in selecting text, is no reason to close.
    let is_press_on_backdrop = StoredValue::new(false);
    let close_on_escape = move |event: KeyboardEvent| {
        if event.key() == "Escape" && !event.default_prevented() && !event.is_composing() {
            event.prevent_default();
            page.send(Navigate::Close);
        }
    };
    // Android's Back comes as `cancel`. If the browser closes the dialog all the same, it is shown again.
    let go_back = move |event: web_sys::Event| {
        if is_own(&event) {
            event.prevent_default();
            page.send(Navigate::Back);
        }
    };

    view! {
        <dialog
            node_ref=element
            aria-labelledby="dialog-title"
            on:keydown=close_on_escape
            on:cancel=go_back
            on:close=move |_: web_sys::Event| open_or_close()
            on:pointerdown=move |event| is_press_on_backdrop.set_value(is_own(&event))
            on:click=move |event| {
                if is_press_on_backdrop.get_value() && event.detail() > 0 {
                    page.send(Navigate::Close);
                }
            }
        >
            <For each=move || dialog.get() key=|dialog| *dialog let:dialog>
                <Contents dialog />
            </For>
        </dialog>
    }
}

#[component]
fn Contents(dialog: Dialog) -> impl IntoView {
    let page = use_page();
    let (title, body) = contents(dialog);
    let is_menu = dialog == Dialog::Menu;

    view! {
        <div class="dialog-head">
            <Show when=move || page.with(|page| page.location.dialogs.len() > 1)>
                <Button
                    label=w::BACK
                    icon=Glyph::Back
                    icon_only=true
                    on_press=move || page.send(Navigate::Back)
                />
            </Show>
            <h2 id="dialog-title" tabindex="-1" autofocus>
                {is_menu.then(|| view! { <Drawing name="wordmark" /> })}
                <span class:unseen=is_menu>{t(title)}</span>
            </h2>
            <Button
                label=w::CLOSE
                icon=Glyph::Close
                icon_only=true
                on_press=move || page.send(Navigate::Close)
            />
        </div>
        <Notices />
        <div class="dialog-body">{body}</div>
    }
}

fn contents(dialog: Dialog) -> (Text, AnyView) {
    match dialog {
        Dialog::Menu => (w::MENU, view! { <Menu /> }.into_any()),
        Dialog::Journey => (w::JOURNEY, view! { <WorldMap /> }.into_any()),
        Dialog::Ending => (w::THE_END, view! { <JourneysEnd /> }.into_any()),
        Dialog::Check => (w::CHECK, view! { <Check /> }.into_any()),
        Dialog::Daily => (w::DAILY, view! { <Daily /> }.into_any()),
        Dialog::Play => (w::PLAY_DOOR, view! { <Games /> }.into_any()),
        Dialog::Custom => (w::CUSTOM, view! { <Custom /> }.into_any()),
        Dialog::Together => (w::TOGETHER, view! { <Together /> }.into_any()),
        Dialog::Levels => (w::MY_LEVELS, view! { <LevelList /> }.into_any()),
        Dialog::Wardrobe => (w::YOUR_SNAKE, view! { <Wardrobe /> }.into_any()),
        Dialog::Records => (w::RECORDS, view! { <RecordBook /> }.into_any()),
        Dialog::Settings => (w::SETTINGS, view! { <SettingsForm /> }.into_any()),
        Dialog::Help => (w::HELP, view! { <Help /> }.into_any()),
        Dialog::About => (w::ABOUT, view! { <About /> }.into_any()),
        Dialog::HandOver => (w::AUTOPILOT, view! { <HandOver /> }.into_any()),
        Dialog::Share => (w::SHARE, view! { <ShareLink /> }.into_any()),
        Dialog::Name => (w::WHO_IS_IT_FROM, view! { <AskName /> }.into_any()),
        Dialog::Move => (w::MOVE, view! { <Move /> }.into_any()),
        Dialog::Install => (w::INSTALL, view! { <Install /> }.into_any()),
        Dialog::LevelRules => (w::RULES, view! { <LevelRules /> }.into_any()),
        Dialog::LevelText => (w::AS_TEXT, view! { <LevelText /> }.into_any()),
    }
}
