//! What stars open and earn, and how they are kept.

use super::{
    player::winning_moves,
    tab::{CLASSIC, Tab},
};
use crate::{
    app::{
        journey::{Journey, Level, levels, tests::winning_run},
        navigation::Dialog,
        page::Offer,
    },
    formats::LinkError,
    grid::Direction,
    session::Action,
    solver::Solution,
    store::{Outfit, Progress, Records, memory::MemoryStorage},
};

/// With `stars` in each of the levels at these places, counted from 0 through all the worlds.
fn progress(won: impl IntoIterator<Item = usize>, stars: u8) -> Progress {
    let mut progress = Progress::default();
    won.into_iter().for_each(|place| progress.award(levels()[place].id, stars));
    progress
}

fn journey(progress: &Progress) -> Journey {
    Journey::of(levels(), progress, &Records::default())
}

fn open_levels(won: impl IntoIterator<Item = usize>) -> Vec<usize> {
    let journey = journey(&progress(won, 1));
    (0..levels().len()).filter(|&place| journey.is_open(&levels()[place])).collect()
}

#[test]
fn a_win_opens_the_next_two_levels_and_seven_the_next_world() {
    assert_eq!(open_levels([]), [0]);
    assert_eq!(open_levels([0]), [0, 1, 2]);
    assert_eq!(open_levels([0, 2]), [0, 1, 2, 3, 4]);
    assert_eq!(open_levels([0, 2, 4, 6, 8, 9]), Vec::from_iter(0..10));
    assert_eq!(open_levels(0..7), [0, 1, 2, 3, 4, 5, 6, 7, 8, 10]);
}

#[test]
fn gravity_opens_with_the_third_world_and_says_so() {
    let opening = |won| open_levels(won).into_iter().filter(|place| place % 10 == 0).collect::<Vec<_>>();
    assert_eq!([opening(0..16), opening(0..17)], [vec![0, 10], vec![0, 10, 20, 60]]);
    let (before, after) = (journey(&progress(0..16, 1)), journey(&progress(0..17, 1)));
    assert_eq!(
        before.why_shut(&levels()[60]).unwrap().english(),
        "Opens with 7 wins in the Castle. Still to win: 1."
    );
    assert_eq!(
        after.news_since(&before).english(),
        "A new world is open: Harbour. A new world is open: Canyon."
    );
}

#[test]
fn the_way_on_follows_the_world_that_was_played_last() {
    let mut tab = Tab::at("");
    for (won, next) in [("look-down", "tall-order"), ("heave-ho", "cargo"), ("tall-order", "stepping-stone")]
    {
        tab.unix_ms += 60_000;
        tab.win_level(won);
        assert_eq!(tab.journey().unwrap().next().map(|level| level.id), Some(next));
    }
}

#[test]
fn the_finale_leads_to_the_ending_by_name_and_the_map_keeps_the_way_to_it() {
    let mut tab = Tab::at("");
    assert!(!tab.journey().unwrap().has_ended());
    tab.win_level("crater");
    assert_eq!(tab.result().next.english(), "Journey’s end");
    tab.act(Action::Confirm);
    assert!(tab.dialog() == Some(Dialog::Ending) && tab.journey().unwrap().has_ended());
}

#[test]
fn the_news_is_what_has_just_opened() {
    let news = |before, after| journey(&after).news_since(&journey(&before)).english();
    assert_eq!(news(progress(0..6, 1), progress(0..7, 1)), "A new world is open: Castle.");
    assert_eq!(news(progress(0..7, 1), progress(0..8, 1)), "");
}

#[test]
fn two_tabs_and_an_import_keep_the_better_result() {
    let storage = MemoryStorage::default();
    let (mut one, mut other) = (Tab::on(&storage).visiting(""), Tab::on(&storage).visiting(""));
    one.store.add_progress(progress([0, 1], 2));
    other.store.add_progress(progress([1, 2], 1));
    let (now, mut elsewhere) = (one.now(), MemoryStorage::default().open());
    elsewhere.add_progress(progress([0], 3));
    let imported = elsewhere.import_at_once(one.store.export(now).as_bytes(), now).unwrap();
    assert_eq!([0, 1, 2, 3].map(|place| elsewhere.progress().stars(levels()[place].id)), [3, 2, 1, 0]);
    assert_eq!(imported.stars, 3);
}

#[test]
fn stars_that_cannot_be_saved_last_the_visit_and_are_saved_once_they_can_be() {
    let storage = MemoryStorage::default();
    let mut store = storage.open();
    storage.fail_writes(true);
    store.add_progress(progress([0], 3));
    assert!(store.next_trouble().is_some());
    assert_eq!(store.progress(), progress([0], 3));
    storage.fail_writes(false);
    store.add_progress(progress([1], 3));
    assert_eq!(storage.open().progress(), progress([0, 1], 3));
}

#[test]
fn the_first_format_of_progress_still_opens() {
    let (mut store, now) = (MemoryStorage::default().open(), Tab::at("").now());
    store.import_at_once(include_bytes!("../../../tests/frozen/export-v1-journey.txt"), now).unwrap();
    let progress = store.progress();
    assert_eq!((progress.stars("first-bites"), progress.stars("garden-door")), (3, 1));
    assert_eq!(store.settings().outfit, Outfit::Flower);
}

#[test]
fn a_level_stays_itself_when_it_is_reloaded_raced_or_watched() {
    let level = &levels()[0];
    let moves = winning_moves(level.id);
    let mut tab = Tab::at(&level.route().fragment());
    moves[..9].iter().for_each(|&way| tab.step(way));
    tab.reload();
    assert_eq!((tab.level_id(), tab.steps()), (Some(level.id), 9));
    moves[9..].iter().for_each(|&way| tab.step(way));
    assert_eq!(tab.session.earned_stars(), Some(3));
    tab.race_best();
    moves.iter().for_each(|&way| tab.step(way));
    assert_eq!((tab.level_id(), tab.session.earned_stars()), (Some(level.id), Some(3)));
    tab.watch();
    assert_eq!((tab.level_id(), tab.session.earned_stars()), (Some(level.id), None));
}

#[test]
fn a_link_to_no_level_says_so() {
    assert!(Tab::at("#journey?level=nowhere").has_refused(LinkError::NoSuchLevel));
}

#[test]
fn a_lost_level_is_not_hailed_as_a_best() {
    let mut tab = Tab::playing("goal: 5/stars: 9 5/>A*./..../..../....");
    (0..4).for_each(|_| tab.step(Direction::Right));
    assert_eq!((tab.session.score(), tab.headline().as_str()), (1, "Game over"));
}
