use leptos::prelude::*;

use crate::{
    app::view::pace::{self, Gap, Split},
    ui::context::{t, use_session},
    words as w,
};

/// The time at each split, and how it stands against the best run or the ghost.
#[component]
pub fn Splits() -> impl IntoView {
    let session = use_session();
    let split = |Split { foods, time, gap }: Split| {
        view! {
            <li>
                <b>{foods}</b>
                " "
                <span>{time}</span>
                " "
                <span class="gap" class:is-behind=gap.is_some_and(Gap::is_behind)>
                    {gap.map(Gap::signed)}
                </span>
            </li>
        }
    };
    view! {
        <ol class="splits" aria-label=t(w::SPLITS)>
            {move || session.with(pace::splits).into_iter().map(split).collect_view()}
        </ol>
    }
}
