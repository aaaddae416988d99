//! A game stays what it is through Watch, Race, Share, Back, a reload and Records.

use super::tab::{CLASSIC, DAY_MS, TODAY, Tab, rules};
use crate::{
    app::{
        navigation::opening::{game_like, race_against},
        page::{Browser, Offer},
    },
    formats::{GameType, Link, Practice, Route},
    grid::Direction::{Down, Up},
    session::{Action, Status},
};

/// Player one crashes by going up, and player two by going down.
const DUEL: &str = "players: 2/........../.>A......./........../........../.......B<./..........";

fn win_round(tab: &mut Tab, seat: usize) {
    if tab.session.has_result() {
        tab.act(Action::Restart);
    }
    tab.act([Action::Steer(1, Down), Action::Steer(0, Up)][seat]);
    tab.play_out();
}

#[test]
fn a_race_against_the_days_best_is_the_daily() {
    let mut tab = Tab::at("#daily");
    tab.end_with(2);
    tab.race_best();
    tab.end_with(5);
    assert_eq!([tab.title(), tab.headline()], ["Daily 26: Harvest", "You beat the ghost"]);
    assert_eq!(tab.today().best.unwrap(), "5");
    assert_eq!(tab.tables(), ["Daily · 2026-12-26: 5"]);
}

#[test]
fn a_friends_link_to_the_daily_counts_however_it_is_spelled() {
    let mut friend = Tab::at("#daily");
    friend.end_with(1);
    for link in [friend.share().fragment, Route::Play(TODAY.rules()).fragment()] {
        let mut tab = Tab::at(&link);
        tab.end_with(3);
        let today = tab.today();
        assert_eq!(
            (tab.title().as_str(), today.best.as_deref(), today.streak),
            ("Daily 26: Harvest", Some("3"), 1)
        );
        assert_eq!(tab.store.settings().last_game, "", "tomorrow it would be a custom game");
    }
}

#[test]
fn a_watched_daily_leads_on_to_its_day() {
    let mut tab = Tab::at("#daily?date=2026-12-13");
    tab.end_with(1);
    tab.watch();
    assert_eq!(tab.title(), "Daily 13: Harvest");
    for link in [game_like(&tab.session), race_against(&tab.session)] {
        tab.go(link);
        assert_eq!(tab.session.identity.day(), Some(TODAY.before(13)));
    }
}

#[test]
fn days_with_one_challenge_each_have_their_own_best() {
    let mut tab = Tab::at("#daily");
    tab.end_with(4);
    tab.visit("#daily?date=2026-12-13");
    assert_eq!(tab.session.best.score, 0);
    tab.end_with(1);
    tab.race_best();
    assert_eq!(tab.session.ghost().unwrap().run.game().snakes()[0].score(), 1);
    assert_eq!(tab.tables(), ["Daily · 2026-12-13: 1", "Daily · 2026-12-26: 4"]);
}

#[test]
fn back_from_watch_is_the_result_and_counts_nothing_twice() {
    for start in ["", CLASSIC, "#daily"] {
        let mut tab = Tab::at(start);
        tab.end_with(3);
        let (report, share, records) = (tab.report(), tab.share(), tab.store.records());
        tab.watch();
        tab.play_out();
        tab.back();
        assert!(
            tab.session.has_result() && tab.result_offers().contains(&Offer::Rewind) && report.is_new_best,
            "{start}"
        );
        assert_eq!((tab.report(), tab.share()), (report, share));

        tab.act(Action::Rewind);
        tab.step_well();
        tab.reload();
        assert_eq!(tab.store.records(), records);
    }
}

#[test]
fn a_dailys_result_outlasts_midnight_in_the_history() {
    let mut tab = Tab::at("#daily");
    tab.end_with(2);
    tab.watch();
    tab.unix_ms += DAY_MS;
    tab.back();
    assert_eq!((tab.session.has_result(), tab.session.identity.day()), (true, Some(TODAY)));
    tab.act(Action::Restart);
    assert_eq!(tab.session.identity.day(), Some(TODAY.after(1)));
}

#[test]
fn a_race_keeps_its_ghost_through_a_reload_back_and_a_restart() {
    let mut tab = Tab::at(CLASSIC);
    tab.end_with(3);
    tab.race_best();
    tab.score(1);
    let steps = tab.steps();
    tab.reload();
    assert_eq!((tab.steps(), tab.session.ghost().unwrap().shown.steps()), (steps, steps));
    tab.end_with(2);
    tab.watch();
    tab.back();
    assert_eq!(tab.headline(), "The ghost wins");
    tab.act(Action::Restart);
    assert_eq!((tab.steps(), tab.session.ghost().unwrap().shown.steps()), (0, 0));
}

#[test]
fn a_match_keeps_its_tally() {
    let mut tab = Tab::playing(DUEL);
    [0, 1, 0].into_iter().for_each(|seat| win_round(&mut tab, seat));
    assert_eq!(tab.headline(), "Player one wins");
    let watch_to_the_end = |tab: &mut Tab| {
        tab.watch();
        tab.play_out();
    };
    let reload_mid_round = |tab: &mut Tab| {
        tab.act(Action::Confirm);
        (0..4).for_each(|_| tab.tick());
        tab.reload();
        assert_eq!(tab.steps(), 1);
    };
    for detour in [watch_to_the_end, Tab::back, Tab::reload, reload_mid_round] {
        detour(&mut tab);
        assert_eq!(tab.session.identity.tally().unwrap().to_string(), "2-1");
    }
    assert_eq!((tab.session.identity.practice, tab.tables()), (None, vec![]));
}

#[test]
fn a_name_in_a_link_does_not_rename_a_cards_table() {
    let mut tab = Tab::at("#play?name=Another+name");
    tab.end_with(1);
    assert_eq!((tab.title(), tab.tables()), ("Another name".into(), vec!["Classic: 1".into()]));
}

#[test]
fn a_race_that_the_autopilot_played_says_so_everywhere() {
    let mut tab = Tab::playing("goal: 3");
    tab.end_with(1);
    tab.race_best();
    tab.act(Action::TogglePilot);
    tab.play_out();
    tab.watch();
    assert_eq!(tab.session.identity.practice, Some(Practice::Autopilot));
    tab.back();
    assert_eq!(tab.headline(), "The autopilot beat the ghost");
    assert!(tab.share().message.english().starts_with("The autopilot played. Snake, Custom on 17x15: 3 in "));
    assert_eq!(tab.tables(), ["Custom · Goal 3: 1"]);
}

#[test]
fn a_win_stays_with_whoever_steered_last() {
    let mut piloted = Tab::playing("goal: 2");
    piloted.act(Action::TogglePilot);
    piloted.play_out();
    let mut taken_over = Tab::playing("goal: 2/pilot: on");
    taken_over.act(Action::Confirm);
    taken_over.score(2);
    for (mut tab, headline) in [(piloted, "The autopilot won"), (taken_over, "You won")] {
        assert_eq!(tab.headline(), headline);
        tab.watch();
        tab.back();
        assert_eq!(tab.headline(), headline);
    }
}

#[test]
fn a_replay_of_the_autopilots_win_is_not_the_viewers() {
    let mut tab = Tab::playing("goal: 2");
    tab.act(Action::TogglePilot);
    tab.play_out();
    let mut friend = Tab::at(&tab.share().fragment);
    friend.play_out();
    assert_eq!(friend.headline(), "The autopilot won");
}

#[test]
fn practice_lasts_through_a_reload_and_ends_with_its_run() {
    let mut tab = Tab::at("#daily");
    tab.score(2);
    tab.act(Action::TogglePilot);
    (0..3).for_each(|_| tab.tick());
    tab.reload();
    assert_eq!(
        (tab.title().as_str(), tab.session.identity.practice),
        ("Daily 26: Harvest", Some(Practice::Autopilot))
    );
    tab.end_with(4);
    assert_eq!(tab.today().best.unwrap(), "2");
    tab.act(Action::Restart);
    assert!(tab.session.sets_records());
}

#[test]
fn a_new_best_is_the_headline_of_a_loss_to_a_rival() {
    let mut tab = Tab::playing("rivals: 1/........../.>A*....../........../........../.......B<./..........");
    tab.end_with(1);
    assert_eq!((tab.session.game().winner(), tab.headline().as_str()), (Some(1), "A new best"));
}

#[test]
fn roam_has_one_best_and_a_seeded_link_names_its_board() {
    let mut tab = Tab::at("#play?mode=roam");
    tab.score(2);
    let (board, score) = (tab.board(), tab.session.score());
    tab.window = (1920, 1080);
    tab.reload();
    assert_eq!(tab.board(), board, "a run keeps its board");
    tab.act(Action::Restart);
    assert_eq!((tab.board().as_str(), tab.session.best.score), ("32x18", score));
    assert_eq!(tab.tables(), [format!("Roam: {score}")]);

    tab.visit("#play?mode=roam&seed=5");
    assert_eq!(tab.browser.fragment(), "#play?mode=roam&board=32x18&seed=5");
    assert_eq!(Tab::at(&tab.browser.fragment()).board(), "32x18");
}

#[test]
fn a_trial_stays_its_levels_and_sets_no_record() {
    let mut tab = Tab::at("");
    let id = tab.bring_in(rules("name: Lane/....../>A*.../....../......").setup().clone());
    tab.go(Link::to_level(Route::Try, id));
    tab.score(1);
    tab.reload();
    assert_eq!((tab.session.status, tab.browser.fragment().as_str()), (Status::Paused, "#edit?try"));
    tab.end_with(1);
    assert!(!tab.share().fragment.contains("level="));
    tab.watch();
    assert_eq!((tab.title().as_str(), tab.offer()), ("Lane", Some(Offer::BackToEditor(id))));
    for link in [game_like(&tab.session), race_against(&tab.session)] {
        tab.go(link);
        assert_eq!(tab.session.identity.game_type, GameType::Level(id));
    }
    assert_eq!(tab.tables(), [""; 0]);
}

#[test]
fn a_stray_restart_can_be_taken_back() {
    let mut tab = Tab::at(CLASSIC);
    tab.score(4);
    let steps = tab.steps();
    tab.act(Action::Restart);
    tab.step(Down);
    tab.act(Action::Pause);
    assert_eq!(tab.offer(), Some(Offer::BackToRun(4)));
    tab.send(Offer::BackToRun(4));
    assert_eq!((tab.steps(), tab.session.score(), tab.session.sets_records()), (steps, 4, true));
    tab.end_with(5);
    assert_eq!((tab.store.records().totals().games, tab.tables()), (2, vec!["Classic: 5".into()]));
}

#[test]
fn a_run_that_two_tabs_play_on_at_once_keeps_its_better_score() {
    let mut first = Tab::playing("feed: 5,7 5,6 0,0");
    first.score(1);
    first.act(Action::Pause);
    let mut second = Tab::on(&first.storage).visiting("");
    first.storage.delay_replication();
    first.step(Up);
    first.act(Action::Pause);
    second.end_with(1);
    first.storage.replicate();
    assert_eq!(first.store.records().tables().map(|table| table.best_score()).max(), Some(2));
}
