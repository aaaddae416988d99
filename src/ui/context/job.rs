//! Long work, done in slices so that the page stays alive.

use std::ops::ControlFlow;

use gloo_timers::callback::Interval;
use leptos::prelude::*;

use crate::browser::clock::steady_ms;

const SLICE_MS: u64 = 24;

#[derive(Clone, Copy)]
pub struct Job {
    percent: RwSignal<Option<u32>>,
    timer: StoredValue<Option<Interval>, LocalStorage>,
}

impl Job {
    pub fn new() -> Self {
        Self { percent: RwSignal::new(None), timer: StoredValue::new_local(None) }
    }

    /// How much is done, while there is work that outlasted its first slice.
    pub fn percent(self) -> Option<u32> {
        self.percent.get()
    }

    /// Calls `advance` on `work` until it breaks, and then `finish`. Until then it says how many percent are done.
    pub fn start<W: 'static, T>(
        self,
        work: W,
        advance: impl Fn(&mut W) -> ControlFlow<T, u32> + 'static,
        finish: impl FnOnce(W, T) + 'static,
    ) {
        let mut pending = Some((work, finish));
        let mut slice = move || {
            let deadline = steady_ms() + SLICE_MS;
            while let Some((mut work, finish)) = pending.take() {
                match advance(&mut work) {
                    ControlFlow::Break(result) => {
                        self.cancel();
                        finish(work, result);
                    }
                    ControlFlow::Continue(percent) => {
                        pending = Some((work, finish));
                        if steady_ms() >= deadline {
                            self.percent.set(Some(percent));
                            break;
                        }
                    }
                }
            }
            pending.is_some()
        };
        if slice() {
            self.timer.set_value(Some(Interval::new(1, move || _ = slice())));
        }
    }

    pub fn cancel(self) {
        self.timer.set_value(None);
        self.percent.set(None);
    }
}
