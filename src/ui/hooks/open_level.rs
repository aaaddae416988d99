use leptos::{ev, prelude::*};

use super::listen::listen;
use crate::{
    app::notices::Offer,
    formats::{Link, Route},
    store::Change,
    ui::context::{use_appearance, use_navigation, use_notices, use_workshop},
};

/// Keeps the level in the editor in step with the address, the theme and other tabs.
pub fn use_open_level() {
    let (workshop, navigation, appearance) = (use_workshop(), use_navigation(), use_appearance());
    let note_address = move || {
        navigation.place.write().settle_on(&Link::to_level(Route::Edit, workshop.id()));
        workshop.remember();
    };
    Effect::new(move || {
        let level = navigation.level_asked_for.get();
        untrack(|| {
            if navigation.is_editing() {
                workshop.open(level);
                note_address();
            }
        });
    });

    // The editor goes on with a new level when its own is deleted, and a reload must find that one.
    let level = Memo::new(move |_| workshop.with(|workshop| workshop.id));
    Effect::watch(
        move || level.get(),
        move |_, _, _| {
            if navigation.is_editing() {
                note_address();
            }
        },
        false,
    );

    let mode = workshop.select(|editor| editor.mode());
    Effect::new(move || appearance.edited_mode.set(navigation.is_editing().then(|| mode.get())));

    listen(ev::storage, move |event| {
        if matches!(Change::of(event.key().as_deref()), Some(Change::Levels | Change::Everything)) {
            workshop.reload();
        }
    });
    use_notices().on_accept(move |offer| {
        if let Offer::RestoreLevel(id) = offer {
            workshop.restore(id);
        }
    });
}
