//! Names in links, and what a shared result owns up to.

use super::tab::{CLASSIC, PHONE, TODAY, Tab};
use crate::{
    app::{
        board::fixed_parts::FixedParts,
        editor::EditorEvent,
        navigation::Dialog,
        page::{Command, Offer},
        sharing::ShareEvent,
        together::lineup::Lineup,
    },
    formats::{Best, Link, LinkError, Name, Route, RunError, Tries},
    game::Run,
    rules::Key,
    session::Action,
    store::memory::MemoryStorage,
};

fn name_in(fragment: &str) -> Option<String> {
    Link::parse(fragment).unwrap().byline.name().map(Name::to_string)
}

#[test]
fn a_name_is_asked_for_once_and_the_share_then_goes_on() {
    for (typed, name) in [("  Mia ", Some("Mia")), ("", None)] {
        let mut tab = Tab::at(CLASSIC);
        tab.end_with(1);
        assert_eq!((tab.send(Offer::Share), tab.dialog()), (vec![], Some(Dialog::Name)));
        let first = tab.send(ShareEvent::Named(typed.into()));
        let [Command::OpenShareSheet { link, .. }] = &first[..] else { panic!("{first:?}") };
        assert_eq!(name_in(&link[link.find('#').unwrap()..]).as_deref(), name);
        assert_eq!((tab.send(Offer::Share), tab.dialog()), (first, None));
    }
}

#[test]
fn a_share_that_is_pressed_before_the_download_goes_on_after_it() {
    let mut tab = Tab { holds_download: true, ..Tab::on(&MemoryStorage::default()) }.visiting(CLASSIC);
    tab.end_with(1);
    tab.send(Offer::Share);
    tab.download();
    assert_eq!(tab.location.dialogs, [Dialog::Name]);
}

#[test]
fn any_name_comes_through_a_link_as_one_short_line() {
    let long = "가".repeat(30);
    let cases = [
        ("Mia!", "Mia!"),
        ("a&run=b #c", "a&run=b #c"),
        ("<b>\u{202e}x\n y", "<b>x y"),
        (&long, &long[..60]),
    ];
    for (typed, read) in cases {
        let mut tab = Tab::named(typed);
        tab.try_daily(5);
        tab.send(ShareEvent::Daily(TODAY));
        assert_eq!(
            name_in(&format!("{}.", tab.page.share.as_ref().unwrap().fragment)).as_deref(),
            Some(read)
        );
    }
    assert_eq!([name_in("#play?by=Mia)."), name_in("#play?by=%E2%80%8B+")], [Some("Mia".into()), None]);
}

#[test]
fn a_name_goes_only_on_the_players_own_runs() {
    let (mut mia, mut tom) = (Tab::named("Mia"), Tab::named("Tom"));
    mia.end_with(1);
    let sent = mia.share().fragment;
    assert_eq!(name_in(&mia.replay_link().unwrap().fragment()), None);
    mia.watch();
    assert_eq!(mia.share().fragment, sent);

    tom.visit(&sent);
    assert_eq!(name_in(&tom.share().fragment).as_deref(), Some("Mia"));
    tom.send(Offer::RaceThis);
    tom.end_with(2);
    assert_eq!(
        (tom.headline().as_str(), tom.report().figures[1].1.english().as_str()),
        ("You beat Mia", "Mia")
    );
    assert_eq!(FixedParts::of(&tom).ghost_costumes[0].label, Some((0, Name::new("Mia").unwrap())));
    assert_eq!(name_in(&tom.share().fragment).as_deref(), Some("Tom"));
    assert_eq!(name_in(&tom.replay_link().unwrap().fragment()), None);
}

#[test]
fn a_shared_score_opens_the_senders_board_and_says_so() {
    let mut phone = Tab { window: PHONE, ..Tab::on(&MemoryStorage::default()) }.visiting("");
    phone.end_with(1);
    let fragment = phone.share().fragment;
    assert!(
        Tab::at(&fragment)
            .introduction()
            .english()
            .ends_with("This is the board that it was played on, 13x19.")
    );
    let mut desktop = Tab::at(&format!("{fragment}&by=Mia"));
    desktop.send(Offer::PlayThis);
    assert_eq!(desktop.board(), "13x19");
    assert!(desktop.introduction().english().ends_with("This is Mia’s board, 13x19."));
}

#[test]
fn a_level_says_who_made_it() {
    let mut maker = Tab::named("Mia");
    maker.go(Route::Edit);
    maker.send(EditorEvent::Share);
    assert!(
        Tab::at(&maker.page.share.as_ref().unwrap().fragment)
            .introduction()
            .english()
            .starts_with("A level by Mia.")
    );
}

#[test]
fn a_dailys_share_has_the_best_run_the_first_try_and_the_count_of_forty() {
    let mut tab = Tab::named("Mia");
    tab.go(Route::Daily(None));
    for score in [1, 3].into_iter().chain([0; 38]) {
        tab.unix_ms += 1000;
        tab.act(Action::Restart);
        tab.end_with(score);
    }
    tab.reload();
    tab.send(ShareEvent::Daily(TODAY));
    let share = tab.page.share.clone().unwrap();
    assert!(share.message.english().contains("\n40 tries, the first got 1\n"), "{}", share.message.english());
    let tries = Tries { count: 40, first: Best { score: 1, time_ms: None } };
    assert_eq!(Link::parse(&share.fragment).unwrap().byline.tries, Some(tries));
    assert_eq!(Run::verify(&share.fragment).unwrap().game().snakes()[0].score(), 3);
    assert!(share.fragment.len() < 90, "{}", share.fragment);
}

#[test]
fn a_try_that_is_left_and_taken_up_again_is_one_try() {
    let mut tab = Tab::at("#daily");
    tab.score(1);
    tab.reload();
    tab.end_with(2);
    assert_eq!(tab.records.tries(TODAY), Some(Tries { count: 1, first: Best { score: 2, time_ms: None } }));
}

#[test]
fn a_puzzles_link_keeps_its_answer_until_it_is_asked_for() {
    for link in ["#puzzle", "#journey?level=porch"] {
        let mut mia = Tab::named("Mia").visiting(link);
        mia.finish_puzzle();
        let mut tom = Tab::at(&mia.share().fragment);
        assert!(FixedParts::of(&tom).ghost_costumes.is_empty() && !tom.session.is_watching());
        assert!(tom.introduction().english().starts_with(&format!("Mia: {} moves.", mia.steps())));

        tom.send(Offer::TheirWay);
        tom.play_out();
        assert_eq!(tom.session.game().to_string(), mia.session.game().to_string());
        tom.back();
        tom.finish_puzzle();
        assert_eq!((tom.headline().as_str(), tom.session.identity.hints), ("Level with Mia", 1));
    }
}

#[test]
fn a_dailys_link_that_is_cut_or_altered_is_refused_and_changes_nothing() {
    let mut mia = Tab::named("Mia");
    mia.try_daily(40);
    mia.send(ShareEvent::Daily(TODAY));
    let whole = mia.page.share.clone().unwrap().fragment;
    let cut = (whole.find("&by=").unwrap() + 4..whole.len()).map(|length| whole[..length].to_owned());
    for link in cut.chain([whole.replace("12-26", "12-25"), whole.replace("#daily", "#puzzle")]) {
        let tab = Tab::at(&link);
        assert!(tab.has_refused(LinkError::Run(RunError::Damaged)), "{link}");
        assert_eq!(tab.storage.items(), []);
    }
}

#[test]
fn a_touch_screen_offers_two_seats() {
    let mut tab = Tab::playing("players: 4");
    tab.system.has_touch_screen = true;
    let lineup = Lineup::like(tab.session.rules.setup(), tab.page.browser.window(), tab.most_players());
    let players = lineup.choices().into_iter().find(|choice| choice.key == Key::Players).unwrap();
    assert_eq!((players.options.len(), lineup.setup().players), (2, 2));
}
