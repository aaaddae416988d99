//! What is saved, and when.

use super::{
    destination::{SavedRun, Stage},
    surroundings::Surroundings,
    trials,
};
use crate::{
    formats::{Route, play_fragment},
    play::{Session, Status},
    store::{Origin, Recorder, Records, Store, Unfinished, record_kind},
};

/// Saves what is new of the run. While the snake moves only the cheap part is done; otherwise the records
/// are brought up to date too, and returned if they changed.
pub(crate) fn save(session: &mut Session, store: &mut Store, surroundings: &Surroundings) -> Option<Records> {
    if session.is_watching() {
        return None;
    }
    let origin = Origin { fragment: session.link().fragment(), day: session.identity.day() };
    if session.status == Status::Running {
        session.recorder.save_in_play(store, &session.run, &origin, surroundings.now);
        return None;
    }
    trials::note(session, store);
    session.recorder.save(store, &session.run, &origin, surroundings.now)
}

/// Closes the record of a run that has become practice, and saves the practice apart from it.
pub(crate) fn branch(
    session: &mut Session,
    store: &mut Store,
    surroundings: &Surroundings,
) -> Option<Records> {
    // Up to here the run was the player's own.
    let mut link = session.link();
    link.identity.practice = None;
    let origin = Origin { fragment: link.fragment(), day: link.identity.day() };
    let records = session.recorder.save(store, &session.run, &origin, surroundings.now);

    session.recorder = Recorder::new(surroundings.id, &session.run, true);
    save(session, store, surroundings);
    records
}

/// The key of the table that the session's runs go in.
pub(crate) fn kind(session: &Session) -> String {
    record_kind(session.game().rules(), session.identity.day())
}

/// Looks up what the run has to beat.
pub(crate) fn refresh_best(session: &mut Session, records: &Records) {
    let table = records.table(&kind(session));
    session.best = table.map(|table| table.best_without(session.recorder.id())).unwrap_or_default();
}

/// The id of the run that ranks first among the others of the session's kind.
pub(crate) fn best_run(session: &Session, records: &Records) -> Option<u64> {
    let mut ids = records.table(&kind(session))?.top().iter().map(|run| run.id);
    ids.find(|&id| id != session.recorder.id() && !session.is_watching())
}

/// What the page should open on next time, if that is this kind of game.
pub(crate) fn game_to_remember(session: &Session) -> Option<String> {
    match &session.route {
        Route::Play(rules) if session.identity.day().is_none() => {
            Some(play_fragment(&rules.setup().unseeded()))
        }
        _ => None,
    }
}

/// All that it takes to come back to the session's result.
pub(crate) fn result(session: &Session) -> Option<SavedRun> {
    let code = session.code.clone().filter(|_| session.has_result())?;
    let note = Unfinished {
        id: session.recorder.id(),
        origin: session.link().fragment(),
        is_practice: !session.sets_records(),
        ..Unfinished::default()
    };
    Some(SavedRun { note, code, stage: Stage::Ended { by_pilot: session.is_piloted() } })
}
