use leptos::ev;

use super::listen::listen;
use crate::{
    store::Change,
    ui::context::{use_appearance, use_files, use_records, use_settings, use_workshop},
};

/// Follows what other tabs write.
pub fn use_other_tabs() {
    let (records, settings, workshop, appearance, files) =
        (use_records(), use_settings(), use_workshop(), use_appearance(), use_files());
    listen(ev::storage, move |event| match Change::of(event.key().as_deref()) {
        Some(Change::Scores) => records.follow_run_in_play(),
        Some(Change::Records) => records.reload(),
        Some(Change::Settings) => settings.reload(),
        Some(Change::Levels) => workshop.reload(),
        Some(Change::Pictures) => appearance.reload(),
        Some(Change::Everything) => files.reload_everything(),
        None => {}
    });
}
