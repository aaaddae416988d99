use leptos::prelude::*;

use super::{
    flow::{Edition, Fresh},
    icons,
    state::State,
    widgets::Button,
    words as w,
};

#[derive(Clone, PartialEq, Eq)]
pub struct Notice {
    text: String,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Alert,
    Done,
    Quiet,
}

impl Notice {
    /// Why something that the player asked for has not happened.
    pub fn alert(text: impl Into<String>) -> Self {
        Self { text: text.into(), kind: Kind::Alert }
    }

    /// That something the player asked for has happened.
    pub fn done(text: &str) -> Self {
        Self { text: text.into(), kind: Kind::Done }
    }

    /// Something that they didn't ask about. It stays until it is dismissed.
    pub fn quiet(text: &str) -> Self {
        Self { text: text.into(), kind: Kind::Quiet }
    }
}

impl State {
    pub fn notify(self, notice: Notice) {
        if notice.kind != Kind::Quiet {
            self.clear_alerts();
        }
        let mut notices = self.notices.write();
        if !notices.contains(&notice) {
            notices.push(notice);
        }
    }

    /// Clears the answers to what the player did before.
    pub fn clear_alerts(self) {
        self.notices.write().retain(|notice| notice.kind == Kind::Quiet);
    }
}

#[component]
pub fn Notices() -> impl IntoView {
    let state = State::get();
    let notice = move |notice: Notice| {
        let (role, text) = (if notice.kind == Kind::Alert { "alert" } else { "status" }, notice.text.clone());
        let dismiss = move || state.notices.write().retain(|other| *other != notice);
        view! {
            <div class="notice">
                <p role=role>{text}</p>
                <Button label=w::DISMISS icon=icons::CLOSE class="icon-only plain" on_press=dismiss />
            </div>
        }
        .into_any()
    };
    view! {
        <Fresh key=Edition::of_writes(move || state.notices.track())>
            {state.notices.get_untracked().into_iter().map(notice).collect_view()}
        </Fresh>
    }
}
