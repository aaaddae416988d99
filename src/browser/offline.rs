//! Registers the service worker, and switches to a new deployment when asked.

use gloo_events::EventListener;
use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{ServiceWorkerContainer, ServiceWorkerRegistration};

use super::features::has;

/// Only release builds have a worker, and only secure pages may run one.
fn workers() -> Option<ServiceWorkerContainer> {
    let navigator = window().navigator();
    (!cfg!(debug_assertions) && has(&navigator, "serviceWorker")).then(|| navigator.service_worker())
}

/// Calls `on_update` once a newer deployment is downloaded and waiting.
pub async fn register(on_update: impl Fn() + Clone + 'static) -> Option<()> {
    let workers = workers()?;
    let registration =
        JsFuture::from(workers.register("./sw.js")).await.ok().filter(|found| found.is_object())?;
    let registration: ServiceWorkerRegistration = registration.unchecked_into();
    let watched = registration.clone();
    let check = move || {
        // The first worker has no older one to wait behind.
        if watched.waiting().is_some() && watched.active().is_some() {
            on_update();
        }
    };
    let found = registration.clone();
    let follow = move || {
        check();
        if let Some(installing) = found.installing() {
            let check = check.clone();
            EventListener::new(&installing, "statechange", move |_| check()).forget();
        }
    };
    follow();
    EventListener::new(&registration, "updatefound", move |_| follow()).forget();
    Some(())
}

/// Reloads into the waiting deployment.
pub async fn update() -> Option<()> {
    let workers = workers()?;
    let registration: ServiceWorkerRegistration =
        JsFuture::from(workers.ready().ok()?).await.ok()?.unchecked_into();
    let reload = || drop(window().location().reload());
    match registration.waiting() {
        Some(waiting) => {
            EventListener::new(&workers, "controllerchange", move |_| reload()).forget();
            waiting.post_message(&"activate".into()).ok()?;
        }
        // Another tab has already switched.
        None => reload(),
    }
    Some(())
}
