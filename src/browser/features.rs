//! web-sys binds optional features as if they were always there, so the adapters ask first.

use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};

pub(super) fn property(object: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(object, &name.into()).ok().filter(JsValue::is_truthy)
}

pub(super) fn has(object: &JsValue, feature: &str) -> bool {
    property(object, feature).is_some()
}

pub(super) fn create<T: JsCast>(tag: &str) -> Option<T> {
    Some(document().create_element(tag).ok()?.unchecked_into())
}
