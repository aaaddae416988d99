use leptos::{either::Either, prelude::*};

use crate::{
    app::view::announcement::{announcement, refusal},
    ui::context::{tr, use_session},
    words::Phrase,
};

/// Says what a sighted player sees.
#[component]
pub fn Announcer() -> impl IntoView {
    let session = use_session();
    // Without a clock every key gets an answer, even one with the same words as the last.
    let news = session.select(|session| {
        let steps = if session.has_clock() { 0 } else { session.game().steps() };
        (session.id, steps, session.refusals, announcement(session))
    });
    let message = Memo::new(move |last: Option<&(u32, u32, Phrase)>| {
        let (_, _, refusals, words) = news.get();
        let is_refusal = last.is_some_and(|&(_, earlier, _)| refusals > earlier);
        let count = last.map_or(0, |&(count, ..)| count + 1);
        (count, refusals, if is_refusal { session.with_untracked(refusal) } else { words })
    });
    // Changing sides makes a new element, which is read out even if its words are the same. A keyed `<For>`
    // would too, but it keeps a trace of every row that it has had.
    let spoken = move || {
        let (count, _, words) = message.get();
        let line = view! { <span>{tr(words)}</span> };
        if count.is_multiple_of(2) { Either::Left(line) } else { Either::Right(line) }
    };
    view! {
        <p id="announcer" class="unseen" aria-live="polite" aria-atomic="true">
            {spoken}
        </p>
    }
}
