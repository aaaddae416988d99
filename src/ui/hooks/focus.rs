use super::listen::listen;
use crate::browser::focus;
use leptos::{ev, prelude::*};

/// Never lets the focus fall to the page. Keys need none, but a screen reader passes them on only from the board.
pub fn use_focus() {
    let has_fallen = || focus::focused("body :not(:disabled)").is_none();
    let catch_focus = move || {
        if has_fallen() {
            focus::focus("dialog[open] #dialog-title, body:not(:has(dialog[open])) [role=application]");
        }
    };
    Effect::new(catch_focus);

    let holder = StoredValue::new_local(None);
    listen(ev::focusin, move |_| holder.set_value(document().active_element()));
    focus::on_controls_changed(move || {
        // The page also has the focus for a moment between two controls, and that move must be let be.
        if has_fallen() && !holder.get_value().is_some_and(focus::can_hold) && focus::is_window_focused() {
            catch_focus();
        }
    });
}
