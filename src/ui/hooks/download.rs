use crate::{
    app::page::{Outside, Page},
    ui::state::use_page,
};
use leptos::{prelude::*, task::spawn_local};

/// The views that a download brings, once it has come. Whenever the page says that it `is_pending`, `fetch` gets
/// them, and the news for the page.
pub fn use_download<V: Send + Sync + 'static>(
    is_pending: fn(&Page) -> bool,
    fetch: impl AsyncFn() -> (Option<V>, Outside) + Copy + 'static,
) -> ReadSignal<Option<V>> {
    let page = use_page();
    let (views, set_views) = signal(None);
    let is_pending = page.select(is_pending);
    let download = move || async move {
        let (fetched, news) = fetch().await;
        set_views.set(fetched);
        page.send(news);
    };
    Effect::new(move |_| is_pending.get().then(|| spawn_local(download())));
    views
}
