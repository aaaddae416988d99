//! The first release's links and unfinished runs still open, resume and keep their bests.

use super::tab::{NOON, Tab, random, setup};
use crate::{
    app::{games::catalogue::Card, navigation::saved_run::SavedRun},
    formats::{Link, Practice, Route},
    game::Run,
    rules::Rules,
    store::{Now, Origin, Recorder},
    words as w,
};

const SPRINT: &str = "#play?name=Sprint&tick=100&foods=3&goal=25";

/// Leaves a run of two steps as the first release did: under its bare route.
fn leave_run(tab: &mut Tab, origin: &str, rules: &Rules, is_practice: bool) -> SavedRun {
    let mut run = Run::new(rules, rules.seed().unwrap_or(1));
    (0..2).for_each(|_| _ = run.step([None; 4]));
    let origin = Origin { fragment: origin.into(), day: None, tries: 0 };
    Recorder::new(random(), &run, is_practice).save(&mut tab.store, &run, &origin, Now::new(NOON, 0));
    tab.store.unfinished().unwrap().into()
}

fn rules_of(fragment: &str) -> Rules {
    let Ok(Route::Play(rules)) = Route::parse(fragment) else { panic!("{fragment} is no game") };
    rules
}

#[test]
fn a_cards_named_link_is_the_card_and_shares_its_best() {
    let mut tab = Tab::at(SPRINT);
    tab.end_with(2);
    let card = Card::of(tab.session.rules.setup()).unwrap();
    assert_eq!((card.title, tab.title().as_str()), (w::SPRINT, "Sprint"));
    tab.go(Route::Play(card.rules()));
    assert_eq!((tab.session.best.score, tab.tables()), (2, vec!["Sprint: 2".into()]));
}

#[test]
fn an_unfinished_run_resumes_from_home_from_its_link_and_from_continue() {
    let long_level = format!("#play?map=%3EA........{}", "/..........".repeat(15));
    for origin in [SPRINT, "#play?mode=roam", "#play?mode=roam&seed=5", &long_level] {
        let mut tab = Tab::at("");
        let run = leave_run(&mut tab, origin, &rules_of(origin), false);
        tab.take_up(run.clone());
        let [home, linked] = ["", origin].map(|fragment| Tab::on(&tab.storage).visiting(fragment));
        for mut tab in [tab, home, linked] {
            tab.reload();
            assert_eq!((tab.steps(), tab.session.recorder.id()), (2, run.note.id), "{origin}");
            assert!(tab.session.sets_records());
        }
    }
}

#[test]
fn practice_that_gave_no_reason_stays_practice() {
    let mut tab = Tab::at("");
    leave_run(&mut tab, SPRINT, &rules_of(SPRINT), true);
    tab.reload();
    assert_eq!((tab.steps(), tab.session.identity.practice), (2, Some(Practice::Rewound)));
}

#[test]
fn a_trial_that_named_no_level_resumes_as_the_last_levels() {
    let mut tab = Tab::at("");
    let level = setup("......../>A....../......../........");
    let id = tab.bring_in(level.clone());
    let run = leave_run(&mut tab, "#edit?try", &Rules::new(level).unwrap(), true);
    tab.take_up(run);
    assert_eq!((tab.steps(), tab.session.link()), (2, Link::to_level(Route::Try, id)));
}

#[test]
fn its_frozen_export_opens_on_the_run_that_was_left() {
    let mut tab = Tab::at("");
    let now = tab.now();
    tab.store.import_at_once(include_bytes!("../../../tests/frozen/export-v1.txt"), now).unwrap();
    tab.reload();
    assert_eq!((tab.session.score(), tab.session.is_mid_run(), tab.told()), (4, true, vec![]));
    assert_eq!(tab.today().streak, 1);
}
