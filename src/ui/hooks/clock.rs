use crate::{
    app::{
        page::{Page, Work},
        play::Tick,
    },
    ui::state::use_page,
};
use gloo_timers::callback::Interval;
use leptos::prelude::*;

/// Runs the interval that drives `step`, while the page wants one.
pub fn use_clock() {
    let page = use_page();
    // An effect keeps what it returns until it runs again, and an `Interval` stops when it is dropped.
    Effect::new(move |_| {
        page.live.timer.get().map(|timer| Interval::new(timer.wait_ms, move || page.send(Tick)))
    });

    use_interval(1, page.select(Page::has_work), move || page.send(Work));
}

/// Calls `beat` every so often, for as long as `is_on`.
pub fn use_interval(period_ms: u32, is_on: impl Into<Signal<bool>>, beat: impl Fn() + Copy + 'static) {
    let is_on = is_on.into();
    Effect::new(move |_| is_on.get().then(|| Interval::new(period_ms, beat)));
}
