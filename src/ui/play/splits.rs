use crate::{
    app::play::{
        pace::{Gap, Split},
        result::ResultModel,
    },
    ui::state::t,
    words as w,
};
use leptos::prelude::*;

/// The time at each split, and how it stands against the best run or the ghost.
#[component]
pub fn Splits(result: Memo<ResultModel>) -> impl IntoView {
    let split = |Split { foods, time, gap }| {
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
            {move || result.get().splits.into_iter().map(split).collect_view()}
        </ol>
    }
}
