//! The maker's best run of a level, which goes to a friend as the result to beat.

use crate::{
    formats::{LevelId, MAX_LINK_CHARS, RunCheck},
    game::Game,
    rules::{Rules, description},
    session::Session,
    store::{Entry, Store, Trial},
};

/// Nobody plays for longer, and a code that says so would take long to write again.
const MOST_STEPS: u32 = 100_000;

/// Keeps the session's result if it is the best that its maker has had of the level, unaided.
pub(crate) fn note(session: &Session, store: &mut Store) {
    let is_unaided = session.has_result() && session.identity.practice.is_none() && session.players() == 1;
    let (Some(id), Some(code), true) = (session.identity.level(), &session.code, is_unaided) else { return };
    let Some(rules) = level_rules(id, store) else { return };
    let (game, result) = (session.game(), Entry::of(session.game(), 0, 0));
    let rank = |result: &Entry| result.rank(rules.setup().goal.ranks_by_time());
    let to_beat = best(id, &rules, store).map(|best| rank(&best.result)).unwrap_or_default();
    if is_of(game, &rules)
        && rank(&result) > to_beat
        && code.len() < MAX_LINK_CHARS
        && game.steps() <= MOST_STEPS
    {
        store.save_trial(id, Trial { result, code: code.clone() });
    }
}

/// The best run of the level with these rules, under the name that it has now.
pub(crate) fn best(id: LevelId, rules: &Rules, store: &mut Store) -> Option<Trial> {
    let trial = store.trial(id)?;
    let check = RunCheck::new(&trial.code).ok()?;
    let counts = is_of(check.run.game(), rules) && check.steps() <= MOST_STEPS;
    counts.then(|| Trial { code: check.recoded(rules), ..trial })
}

pub(crate) fn level_rules(id: LevelId, store: &mut Store) -> Option<Rules> {
    let level = store.level(id).filter(|level| !level.is_deleted)?;
    description::read(&level.text).ok()?.check().ok()
}

fn is_of(game: &Game, rules: &Rules) -> bool {
    game.rules().kind() == rules.kind() && rules.seed().is_none_or(|seed| seed == game.seed())
}
