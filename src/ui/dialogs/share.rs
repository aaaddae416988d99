//! Sharing: by the system's sheet, else by the clipboard, and always by a field to copy from.

use leptos::{prelude::*, task::spawn_local};

use super::Dialog;
use crate::{
    browser::{files, page, share},
    formats::Route,
    ui::{
        cards,
        navigation::{MAX_LINK_CHARS, today},
        notices::Notice,
        state::State,
        widgets::Button,
        words as w,
    },
};

#[derive(Clone)]
pub struct Parcel {
    /// Goes on the line before the link; often empty.
    message: String,
    link: String,
    is_run: bool,
}

impl Parcel {
    fn is_too_long(&self) -> bool {
        self.is_run && self.link.len() > MAX_LINK_CHARS
    }

    fn text(&self) -> String {
        format!("{}\n{}", self.message, self.link).trim_start().into()
    }
}

impl State {
    pub fn run_code(self) -> String {
        let session = self.session.read_untracked();
        match &session.origin {
            Route::Watch(code) => code.clone(),
            _ => self.attempt.write_value().code(&session.run),
        }
    }

    pub fn share_run(self) {
        let (session, code) = (self.session.read_untracked(), self.run_code());
        let game = session.run.game();
        let outcome = w::SCORED_IN.fill(&[&game.snakes()[0].score(), &w::exact_duration(game)]);
        let (route, message) = match session.origin {
            Route::Daily(Some(day)) if session.sets_records() => {
                let streak = self.records.read_untracked().streak(today());
                (Route::Race(code), w::DAILY_MESSAGE.fill(&[&day, &outcome, &streak]))
            }
            Route::Race(_) => {
                (Route::Race(code), w::RACE_MESSAGE.fill(&[&cards::title(game.setup()), &outcome]))
            }
            _ => (Route::Watch(code), String::new()),
        };
        drop(session);
        self.share(Parcel { message, link: page::link_to(&route.fragment()), is_run: true });
    }

    pub fn share_fragment(self, fragment: &str) {
        self.share(Parcel { message: String::new(), link: page::link_to(fragment), is_run: false });
    }

    fn share(self, parcel: Parcel) {
        spawn_local(async move {
            if parcel.is_too_long() {
                self.show(Dialog::Share(parcel));
            } else if !share::by_sheet(&parcel.message, &parcel.link).await {
                self.show(Dialog::Share(parcel.clone()));
                self.copy(&parcel.text()).await;
            }
        });
    }

    async fn copy(self, text: &str) {
        self.notify(Notice::done(
            if share::by_clipboard(text).await { w::COPIED } else { w::COPY_BY_HAND }.get(),
        ));
    }
}

#[component]
pub fn Share(parcel: Parcel) -> impl IntoView {
    let state = State::get();
    let (text, link, is_too_long) = (parcel.text(), parcel.link.clone(), parcel.is_too_long());
    let copied = text.clone();
    let copy = move || {
        let text = copied.clone();
        spawn_local(async move { state.copy(&text).await });
    };
    let select_all =
        |event: web_sys::FocusEvent| event_target::<web_sys::HtmlTextAreaElement>(&event).select();
    view! {
        {if is_too_long {
            view! { <p>{w::TOO_LONG_FOR_A_LINK.get()}</p> }.into_any()
        } else {
            view! { <textarea class="link" readonly aria-label=w::LINK.get() prop:value=text on:focus=select_all /> }.into_any()
        }}
        <div class="row">
            {(!is_too_long).then(|| view! { <Button label=w::COPY class="primary" on_press=copy /> }.into_any())}
            {parcel.is_run.then(|| view! { <Button label=w::SAVE_AS_FILE on_press=move || files::download("snake-run.txt", &link) /> }.into_any())}
        </div>
    }
}
