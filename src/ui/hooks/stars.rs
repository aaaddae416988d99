use leptos::{ev, prelude::*};

use super::listen::listen;
use crate::{
    app::{
        history::Dialog,
        journey::{self, Stage},
        notices::{Notice, Offer},
    },
    browser::page,
    play::{Command, Session},
    store::Change,
    ui::context::{use_journey, use_navigation, use_notices, use_records, use_session, use_settings},
};

/// Keeps the stars that are won on the journey, and leads from one level to the next.
pub fn use_stars() {
    let (session, navigation, journey) = (use_session(), use_navigation(), use_journey());
    let (notices, records, settings) = (use_notices(), use_records(), use_settings());

    let award = move |stage: &Stage, stars: u8| {
        let before = journey.get();
        journey.add(|progress| progress.award(stage.id, stars));
        journey.get().news_since(&before)
    };
    let invite = move || {
        let invitation =
            journey::invitation(&journey.progress(), records.with(|records| records.totals().games))?;
        journey.add(|progress| progress.was_invited = true);
        Some(invitation)
    };
    let result = Memo::new(move |_| session.phase().has_result.then_some(session.phase().id));
    let news = move || match navigation.stage() {
        Some(stage) => award(stage, session.with(Session::earned_stars)?),
        None if session.with(Session::is_match) => None,
        None => invite(),
    };
    // A result's news goes when the result does.
    Effect::new(move |last: Option<Option<Notice>>| {
        last.flatten().inspect(|last| notices.dismiss(last));
        result.get().and_then(|_| untrack(news)).inspect(|news| notices.show(news.clone()))
    });

    session.on_command(move |command| {
        if let Some(won) = navigation.stage().filter(|_| command == Command::PlayOn) {
            match journey.get().onward(won) {
                Some(next) => navigation.go(next.route()),
                None => navigation.show(Dialog::Ending),
            }
        }
    });
    notices.on_accept(move |offer| match offer {
        Offer::Journey => navigation.show(Dialog::Journey),
        Offer::Wear(outfit) => {
            settings.change(|settings| settings.outfit = outfit);
            notices.clear_answers();
        }
        _ => {}
    });
    listen(ev::storage, move |event| {
        if matches!(Change::of(event.key().as_deref()), Some(Change::Journey | Change::Everything)) {
            journey.reload();
        }
    });
    Effect::new(move || {
        let world = navigation.stage().filter(|_| !navigation.is_editing()).map(|stage| stage.world);
        page::set_root_attribute("data-world", &world.map(|world| world.to_string()).unwrap_or_default());
    });
}
