//! Asks the solver, which runs in a worker so that it never holds up a frame.

use gloo_events::EventListener;
use leptos::prelude::document;
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

thread_local! {
    /// The search that is under way.
    static SEARCH: RefCell<Option<(Worker, [EventListener; 2])>> = const { RefCell::new(None) };
}

/// Asks how to win from the end of a run. The answer is `None` if the worker could not be loaded.
pub fn ask(code: &str, on_answer: impl Fn(Option<String>) + Copy + 'static) {
    stop();
    let Some(worker) = start(code) else { return on_answer(None) };
    let listeners = ["message", "error"].map(|kind| {
        EventListener::new(&worker, kind, move |event| {
            on_answer(event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()));
        })
    });
    SEARCH.set(Some((worker, listeners)));
}

/// Ends the search, and frees its memory.
pub fn stop() {
    if let Some((worker, _)) = SEARCH.take() {
        worker.terminate();
    }
}

/// It has a hash of the whole program in it, so the page holds it.
pub fn address() -> Option<String> {
    document().query_selector("meta[name=solver]").ok()??.get_attribute("content")
}

fn start(code: &str) -> Option<Worker> {
    let worker = Worker::new(&address()?).ok()?;
    worker.post_message(&code.into()).ok()?;
    Some(worker)
}
