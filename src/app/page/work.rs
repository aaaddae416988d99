//! Long work is done in slices, so that the page answers between them.

use super::{browser::Browser, state::Page, update::Event};

const SLICE_MS: u64 = 24;

/// Time for the next slice. It is sent over and over while [`Page::has_work`].
pub(crate) struct Work;

impl Event for Work {
    const IS_FREQUENT: bool = true;

    fn apply(self, page: &mut Page) {
        if page.opening.is_some() { page.continue_opening() } else { page.continue_best_run() }
    }
}

impl Page {
    pub fn has_work(&self) -> bool {
        self.opening.is_some() || self.best_run.as_ref().is_some_and(|run| run.is_being_replayed())
    }
}

/// Calls `advance` until it has a result, or the slice is over.
pub(crate) fn for_a_slice<T>(browser: &dyn Browser, mut advance: impl FnMut() -> Option<T>) -> Option<T> {
    let deadline = browser.steady_ms() + SLICE_MS;
    loop {
        let result = advance();
        if result.is_some() || browser.steady_ms() >= deadline {
            return result;
        }
    }
}
