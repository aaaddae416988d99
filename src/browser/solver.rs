//! Asks the solver, which runs in a worker so that it never holds up a frame.

use gloo_events::EventListener;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};

/// A search that is under way. Dropping it stops the search and frees its memory.
pub struct Question {
    worker: Worker,
    _listeners: [EventListener; 2],
}

/// Asks how to win from the end of a run. The answer is `None` if the worker could not be loaded.
pub fn ask(code: &str, on_answer: impl Fn(Option<String>) + Copy + 'static) -> Option<Question> {
    // Its address differs from build to build, so the page holds it.
    let address = document().query_selector("meta[name=solver]").ok()??.get_attribute("content")?;
    let worker = Worker::new(&address).ok()?;
    worker.post_message(&code.into()).ok()?;
    let listeners = ["message", "error"].map(|kind| {
        EventListener::new(&worker, kind, move |event| {
            on_answer(event.dyn_ref::<MessageEvent>().and_then(|message| message.data().as_string()));
        })
    });
    Some(Question { worker, _listeners: listeners })
}

impl Drop for Question {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}
