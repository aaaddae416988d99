//! Moves the focus and works the focused control, for inputs that have no Tab key.

use crate::app::{
    input::keyboard::Focus,
    page::{FocusMove, Region},
};
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{
    Element, Event, EventInit, HtmlElement, HtmlInputElement, HtmlSelectElement, MutationObserver,
    MutationObserverInit, ScrollIntoViewOptions, ScrollLogicalPosition,
};

const CONTROLS: &str = ":is(a[href], button, input, select, textarea, summary):not(:disabled)";

pub fn focus(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let _ = element.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn bring_into_view(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Center);
    if let Ok(Some(element)) = document().query_selector(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

/// Whether this window is the one that the player's keys go to.
pub fn is_window_focused() -> bool {
    document().has_focus().unwrap_or(true)
}

/// The focused element, if it matches `selector`.
pub fn focused(selector: &str) -> Option<HtmlElement> {
    let element = document().active_element().filter(|element| element.matches(selector).unwrap_or(false));
    element.map(JsCast::unchecked_into)
}

/// Calls `handler` whenever a control may have been removed or disabled, which no event tells of.
pub fn on_controls_changed(handler: impl Fn() + 'static) {
    let changes = MutationObserverInit::new();
    changes.set_subtree(true);
    changes.set_child_list(true);
    changes.set_attribute_filter(&JsValue::from(js_sys::Array::of1(&"disabled".into())));
    let handler = Closure::<dyn Fn()>::new(handler).into_js_value();
    if let Ok(observer) = MutationObserver::new(handler.unchecked_ref()) {
        _ = observer.observe_with_options(&document(), &changes);
    }
}

/// Whether it is still on show, and not disabled.
pub fn can_hold(element: Element) -> bool {
    !element.has_attribute("disabled") && element.get_bounding_client_rect().width() > 0.0
}

/// What sort of control has the focus.
pub fn holder() -> Focus {
    match document().active_element().map(|element| element.local_name()).as_deref() {
        Some("button" | "a") => Focus::Button,
        Some("input") => Focus::Input,
        Some("select" | "textarea" | "summary") => Focus::OtherControl,
        _ => Focus::NoControl,
    }
}

pub fn make_move(focus_move: FocusMove) {
    match focus_move {
        FocusMove::ToBoard => focus("#board"),
        FocusMove::Press => focused_control().iter().for_each(HtmlElement::click),
        FocusMove::Adjust { is_forward, .. } if adjust(if is_forward { 1 } else { -1 }) => {}
        FocusMove::Adjust { within, is_forward } | FocusMove::Step { within, is_forward } => {
            step(within, is_forward)
        }
    }
}

fn focused_control() -> Option<HtmlElement> {
    focused(CONTROLS)
}

/// Moves to the next control of a region, or the one before, and round at the ends.
fn step(within: Region, is_forward: bool) {
    let scope = match within {
        Region::Screen => "main",
        Region::Dialog => "dialog",
        Region::Result => ".result",
    };
    let Ok(found) = document().query_selector_all(&format!("{scope} {CONTROLS}")) else { return };
    let count = found.length();
    let control = |index| found.get(index).map(JsCast::unchecked_into::<HtmlElement>);
    let current = (0..count).find(|&index| control(index) == focused_control());
    let current = current.unwrap_or(if is_forward { count.saturating_sub(1) } else { 0 });
    for distance in 1..=count {
        let candidate =
            control((if is_forward { current + distance } else { current + count - distance }) % count);
        // A hidden control refuses the focus, and is passed over.
        if candidate.as_ref().is_some_and(|candidate| candidate.focus().is_ok())
            && candidate == focused_control()
        {
            return;
        }
    }
}

/// Moves a focused slider, number or list on by one, and says whether there was one.
fn adjust(by: i32) -> bool {
    let Some(control) = focused("select, [type=range], [type=number]") else { return false };
    if let Some(list) = control.dyn_ref::<HtmlSelectElement>() {
        list.set_selected_index((list.selected_index() + by).clamp(0, (list.length() as i32 - 1).max(0)));
    } else {
        let input: &HtmlInputElement = control.unchecked_ref();
        let step = input.step().parse().unwrap_or(1);
        input.set_value_as_number(input.value_as_number() + f64::from(by * step));
    }
    let init = EventInit::new();
    init.set_bubbles(true);
    for name in ["input", "change"] {
        let _ = Event::new_with_event_init_dict(name, &init).and_then(|event| control.dispatch_event(&event));
    }
    true
}
