use leptos::ev;

use super::listen::listen;
use crate::{
    store::Change,
    ui::context::{use_appearance, use_records, use_settings},
};

/// Follows what other tabs write.
pub fn use_other_tabs() {
    let (records, settings, appearance) = (use_records(), use_settings(), use_appearance());
    listen(ev::storage, move |event| match Change::of(event.key().as_deref()) {
        Some(Change::Scores) => records.follow_run_in_play(),
        Some(Change::Records) => records.reload(),
        Some(Change::Settings) => settings.reload(),
        Some(Change::Pictures) => appearance.reload(),
        Some(Change::Everything) => {
            settings.reload();
            appearance.reload();
            records.reload();
        }
        // `use_open_level` follows the levels, and `use_stars` the journey.
        Some(Change::Levels | Change::Journey) | None => {}
    });
}
