use std::ops::ControlFlow;

use leptos::prelude::*;

use crate::{
    app::saving,
    formats::RunCheck,
    ui::context::{Job, use_records, use_session, use_store},
};

const STEPS_AT_A_TIME: u32 = 64;

/// Replays the best run of the game's kind, so that the session has its times to set splits against.
pub fn use_best_run() {
    let (session, records, store) = (use_session(), use_records(), use_store());
    let game = Memo::new(move |_| (session.phase().id, session.phase().run_id));
    let best = Memo::new(move |_| {
        game.get();
        records.with(|records| session.with_untracked(|session| saving::best_run(session, records)))
    });

    let (job, meal_times) = (Job::new(), RwSignal::new(Vec::new()));
    let advance = |check: &mut RunCheck| match check.advance(STEPS_AT_A_TIME) {
        Ok(false) => ControlFlow::Continue(check.percent()),
        _ => ControlFlow::Break(()),
    };
    Effect::new(move || {
        job.cancel();
        meal_times.set(Vec::new());
        // A replay may have been given up for room.
        let code = best.get().and_then(|id| store.with(|store| store.replay(id)));
        if let Some(check) = code.and_then(|code| RunCheck::new(&code).ok()) {
            job.start(check, advance, move |check, ()| meal_times.set(check.run.meal_times().into()));
        }
    });
    Effect::new(move || {
        game.get();
        session.update(|session| session.best_meal_times = meal_times.get());
    });
}
