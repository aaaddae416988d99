//! The solver, as a program of its own. `assets/worker.js` runs it, so that a search never holds up the page.

/// The answer to a run's code.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn advise(code: &str) -> Option<String> {
    snake::advise(code)
}

fn main() {}
