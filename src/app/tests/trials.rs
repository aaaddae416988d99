//! A level goes to a friend with its maker's result to beat.

use super::{
    levels::{set, stroke},
    tab::{Tab, setup},
};
use crate::{
    app::{
        editor::{
            draft::{Saved, level_in_play},
            trials,
        },
        page::Offer,
        play::{introduction, introduction::introduction, scores::Scores},
        sharing::share::Share,
    },
    editor::{Editor, Tool},
    formats::{Link, Route},
    game::Run,
    grid::{
        Cell, Direction,
        Direction::{Down, Right, Up},
    },
    rules::{Key, Rules},
    session::Action,
    store::memory::MemoryStorage,
    words as w,
    words::ToPhrase,
};

const ROOM: &str = "name: Room/tick: step/goal: exit/>A.@/..../..../....";
const SHORT_WAY: [Direction; 2] = [Right, Right];
const LONG_WAY: [Direction; 4] = [Down, Right, Right, Up];

fn making(description: &str) -> Tab {
    let mut tab = Tab::at("#edit");
    tab.bring_in(setup(description));
    tab
}

fn try_it(tab: &mut Tab, ways: &[Direction]) {
    tab.go(Link::to_level(Route::Try, tab.draft.id));
    ways.iter().for_each(|&way| tab.step(way));
    tab.go(Link::to_level(Route::Edit, tab.draft.id));
}

fn shared(tab: &mut Tab) -> Share {
    let (id, rules) = (tab.draft.id, Rules::new(tab.draft.editor.setup()).unwrap());
    let mut share = Share::of_level(&rules, trials::best(id, &rules, &mut tab.store));
    share.sign(None);
    share
}

/// The steps of the run that the level's link has, if it has one.
fn steps_to_beat(tab: &mut Tab) -> Option<u32> {
    Run::verify(&shared(tab).fragment).ok().map(|run| run.game().steps())
}

#[test]
fn a_friend_gets_the_goal_and_the_result_to_beat_and_can_beat_it() {
    let mut maker = making(ROOM);
    try_it(&mut maker, &LONG_WAY);
    let share = shared(&mut maker);
    assert_eq!(share.message.english(), "I made a Snake level, “Room”. My result: 4 moves. Beat it:");

    let mut friend = Tab::at(&share.fragment);
    let intro = introduction(&friend.session, None).english();
    assert!(intro.starts_with("To beat: 4 moves. ") && intro.contains("reach the exit"), "{intro}");
    assert_eq!((friend.title().as_str(), friend.offer()), ("Room", Some(Offer::Keep)));
    assert_eq!(friend.scores().progress.english(), "Beat 4 moves · Exit open · 0 moves");
    SHORT_WAY.into_iter().for_each(|way| friend.step(way));
    assert_eq!(friend.report().figures[1], ("4".into(), w::GHOST.phrase()));
    assert_eq!((friend.headline().as_str(), friend.offer()), ("You beat the ghost", Some(Offer::Keep)));
    assert_eq!(friend.share().message.english(), "Snake, Room: 2 moves. Your turn:");
    assert_eq!(Editor::new(level_in_play(&friend.session)).text(), maker.draft.editor.text());
}

#[test]
fn only_the_best_unaided_run_counts_and_it_outlives_a_reload_and_an_export() {
    let mut maker = making(ROOM);
    try_it(&mut maker, &[Up]);
    assert_eq!(steps_to_beat(&mut maker), None);
    try_it(&mut maker, &LONG_WAY);
    maker.go(Link::to_level(Route::Try, maker.draft.id));
    maker.step(Up);
    maker.act(Action::Rewind);
    SHORT_WAY.into_iter().for_each(|way| maker.step(way));
    assert_eq!((maker.headline().as_str(), steps_to_beat(&mut maker)), ("You won", Some(4)));

    try_it(&mut maker, &SHORT_WAY);
    try_it(&mut maker, &LONG_WAY);
    maker.reload();
    assert_eq!(steps_to_beat(&mut maker), Some(2));

    let (mut elsewhere, now) = (Tab::at(""), maker.now());
    elsewhere.store.import_at_once(maker.store.export(now).as_bytes(), now).unwrap();
    elsewhere.visit(&Link::to_level(Route::Edit, maker.draft.id).fragment());
    assert_eq!(shared(&mut elsewhere), shared(&mut maker));
}

#[test]
fn a_result_goes_with_a_new_name_but_not_with_a_changed_level() {
    let mut maker = making(ROOM);
    try_it(&mut maker, &LONG_WAY);
    set(&mut maker, Key::Name, "Hall");
    let run = Run::verify(&shared(&mut maker).fragment).unwrap();
    assert_eq!((run.game().setup().name.as_str(), run.game().winner()), ("Hall", Some(0)));

    stroke(&mut maker, Tool::Wall, Cell::new(2, 1));
    assert_eq!(shared(&mut maker), Share::of_rules(&Rules::new(maker.draft.editor.setup()).unwrap()));
    maker.edit(Editor::undo);
    assert_eq!(steps_to_beat(&mut maker), Some(4));
}

#[test]
fn with_storage_full_a_result_lasts_for_the_visit_and_the_level_stays() {
    let mut maker = making(ROOM);
    maker.storage.leave_room_for(0);
    try_it(&mut maker, &SHORT_WAY);
    assert_eq!(steps_to_beat(&mut maker), Some(2));
    maker.reload();
    assert_eq!((maker.draft.saved, maker.draft.editor.setup().name.as_str()), (Saved::Yes, "Room"));
}

#[test]
fn eight_walls_and_a_result_make_a_short_link() {
    let row = |y| if y == 3 { "....########....." } else { "................." };
    let mut maker = making(&format!("feed: 6,7/{}", Vec::from_iter((0..15).map(row)).join("/")));
    let plain = shared(&mut maker).fragment;
    assert!(introduction(&Tab::at(&plain).session, None).english().starts_with("Eat all you can."));
    maker.go(Link::to_level(Route::Try, maker.draft.id));
    maker.end_with(10);
    let challenge = shared(&mut maker).fragment;
    assert!(
        challenge.starts_with("#race") && plain.len() <= 90 && challenge.len() <= 140,
        "{plain} {challenge}"
    );
    assert_eq!(maker.share().fragment, challenge);
}
