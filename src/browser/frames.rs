use std::{cell::Cell, rc::Rc};

use wasm_bindgen::{JsCast, closure::Closure};

use super::window;

/// Calls back before each frame that is asked for, until it is dropped.
pub struct Frames {
    callback: Closure<dyn FnMut(f64)>,
    request: Rc<Cell<Option<i32>>>,
}

impl Frames {
    /// `on_frame` gets the frame's own time on the steady clock, which moves on more evenly than
    /// the time at which it is called.
    pub fn new(on_frame: impl Fn(u64) + 'static) -> Self {
        let request = Rc::new(Cell::new(None));
        let answered = Rc::clone(&request);
        let callback = Closure::new(move |time: f64| {
            answered.set(None);
            on_frame(time as u64);
        });
        Self { callback, request }
    }

    pub fn ask_for_next(&self) {
        if self.request.get().is_none() {
            self.request.set(window().request_animation_frame(self.callback.as_ref().unchecked_ref()).ok());
        }
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        if let Some(request) = self.request.get() {
            let _ = window().cancel_animation_frame(request);
        }
    }
}
