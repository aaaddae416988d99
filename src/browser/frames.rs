use std::{cell::Cell, rc::Rc};

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};

/// Calls back before each frame that is asked for, even if it has been dropped since the asking.
pub struct Frames {
    callback: JsValue,
    is_due: Rc<Cell<bool>>,
}

impl Frames {
    /// `on_frame` gets the frame's own time on the steady clock, which moves on more evenly than
    /// the time at which it is called.
    pub fn new(on_frame: impl Fn(u64) + 'static) -> Self {
        let is_due = Rc::new(Cell::new(false));
        let was_due = Rc::clone(&is_due);
        let callback = Closure::<dyn FnMut(f64)>::new(move |time: f64| {
            was_due.set(false);
            on_frame(time as u64);
        });
        Self { callback: callback.into_js_value(), is_due }
    }

    pub fn ask_for_next(&self) {
        if !self.is_due.replace(true) {
            let _ = window().request_animation_frame(self.callback.unchecked_ref());
        }
    }
}
