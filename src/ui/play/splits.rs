use leptos::prelude::*;

use crate::{
    app::play::pace::{Gap, Split},
    ui::state::t,
    words as w,
};

/// The time at each split, and how it stands against the best run or the ghost.
#[component]
pub fn Splits(splits: Signal<Vec<Split>>) -> impl IntoView {
    view! {
        <ol class="splits" aria-label=t(w::SPLITS)>
            <For each=move || splits.get() key=Split::clone let(Split { foods, time, gap })>
                <li>
                    <b>{foods}</b>
                    " "
                    <span>{time}</span>
                    " "
                    <span class="gap" class:is-behind=gap.is_some_and(Gap::is_behind)>
                        {gap.map(Gap::signed)}
                    </span>
                </li>
            </For>
        </ol>
    }
}
