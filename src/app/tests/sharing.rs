//! What goes to a friend.

use super::tab::{CLASSIC, Tab, rules, setup};
use crate::{
    app::{
        page::Offer,
        play::{introduction, introduction::introduction},
        sharing::share::{Share, file_name},
    },
    formats::Route,
    session::Action,
    words as w,
};

#[test]
fn a_run_goes_as_a_replay_once_it_has_ended() {
    let mut tab = Tab::at(CLASSIC);
    tab.score(2);
    assert_eq!(Share::of_run(&tab.session, &Default::default(), true), None);
    tab.end_with(2);
    let (share, time) = (tab.share(), w::duration(tab.session.game().elapsed_ms()));
    assert_eq!(
        (share.message.english(), share.file_name.as_str()),
        (format!("Snake, Classic on 17x15: 2 in {time}. Watch it, or race it:"), "snake-run.txt")
    );

    let mut friend = Tab::at(&share.fragment);
    friend.play_out();
    assert_eq!(friend.session.game().to_string(), tab.session.game().to_string());
    assert_eq!(friend.storage.items(), []);
}

#[test]
fn a_daily_goes_as_a_challenge_which_can_be_sent_back() {
    let mut tab = Tab::at("#daily");
    tab.end_with(2);
    let time = w::duration(tab.session.game().elapsed_ms());
    assert_eq!(
        tab.share().message.english(),
        format!("Snake daily 2026-12-26 · Harvest\n⚪⚪⚪ 2 in {time}\n🐍▃💥\nFirst try\nStreak 1. Race me:")
    );

    let mut friend = Tab::at(&tab.share().fragment);
    friend.end_with(3);
    assert_eq!(friend.result().offers[0], Offer::SendBack);
    tab.visit(&friend.share().fragment);
    assert!(introduction(&tab.session, None).english().starts_with("The ghost scored 3 in"));
}

#[test]
fn a_rewound_daily_is_no_challenge_and_its_link_says_why() {
    let mut tab = Tab::at("#daily");
    tab.end_with(1);
    tab.act(Action::Rewind);
    tab.end_with(3);
    let share = tab.share();
    assert!(share.message.english().starts_with("This run was rewound. Snake, Daily 26: Harvest: 3 in"));
    let friend = Tab::at(&share.fragment);
    assert!(
        friend.session.is_watching()
            && introduction(&friend.session, None).english().contains("was rewound.")
    );
}

#[test]
fn a_large_level_goes_as_a_short_link_or_as_a_file_with_its_name() {
    let stripes = format!("/{}", ".#".repeat(50)).repeat(99);
    let striped = rules(&format!("name: Stripes/>A{}{stripes}", ".".repeat(98)));
    let share = Share::of_rules(&striped);
    assert!(share.fragment.len() < 1_000 && !share.is_too_long());
    assert_eq!(Route::parse(&share.fragment), Ok(Route::Play(striped.clone())));
    assert_eq!((share.level.unwrap().parse(), share.file_name.as_str()), (Ok(striped), "stripes-level.txt"));
}

#[test]
fn a_files_name_has_only_letters_and_digits() {
    let names =
        ["Tight: corner?", "窄 2", "..\\*"].map(|name| file_name(&setup(&format!("name: {name}")), "level"));
    assert_eq!(names, ["tight-corner-level.txt", "窄-2-level.txt", "snake-level.txt"]);
}
