//! A result knows whose it is, and what kind of game it ends.

use super::tab::{CLASSIC, Tab, setup};
use crate::app::play::pace::Clock;
use crate::{
    app::{
        editor::EditorEvent,
        page::Offer,
        play::{announcement::Speech, screen::PlayModel},
    },
    grid::Direction::{Right, Up},
    session::Action,
    words as w,
};

fn told(tab: &Tab) -> String {
    PlayModel::of(tab).introduction.english()
}

/// The player runs into the top edge, and both bots go on.
fn lost_to_bots() -> Tab {
    let mut tab = Tab::playing("rivals: 2/rounds: 2/board: 20x20/seed: 1");
    tab.step(Up);
    tab.play_out();
    assert!(tab.session.game().snakes()[1..].iter().all(|bot| bot.is_alive()));
    tab
}

#[test]
fn the_solvers_moves_are_the_solvers_when_shared_watched_or_raced() {
    let mut maker = Tab::at("#edit");
    maker.bring_in(setup("tick: step/goal: exit/>A.@/..../..../...."));
    maker.solve(EditorEvent::Check);
    maker.send(EditorEvent::ShowSolution);
    let share = maker.share();
    assert_eq!(
        share.message.english(),
        "These are the solver’s moves. Snake, Level: 2 moves. Watch it, or race it:"
    );

    let mut friend = Tab::at(&share.fragment);
    assert!(told(&friend).contains("These are the solver’s moves."));
    friend.send(Offer::RaceThis);
    friend.reload();
    assert!(told(&friend).contains("The ghost is the solver’s."), "{}", told(&friend));
}

#[test]
fn a_race_against_the_autopilot_says_so_and_the_racers_own_run_goes_back_as_theirs() {
    let mut tab = Tab::playing("goal: 2");
    tab.act(Action::TogglePilot);
    tab.play_out();
    let mut friend = Tab::at(&tab.share().fragment);
    friend.send(Offer::RaceThis);
    friend.end_with(0);
    assert!(friend.report().cause.english().ends_with("The ghost is the autopilot’s."));
    assert!(!told(&Tab::at(&friend.share().fragment)).contains("autopilot"));
}

#[test]
fn both_sides_are_told_of_a_level_that_check_found_impossible() {
    let mut maker = Tab::at("#edit");
    maker.bring_in(setup("goal: exit/>A#@/..#./..#./..#."));
    maker.solve(EditorEvent::Check);
    maker.back();
    maker.send(EditorEvent::Share);
    let (share, warning) = (maker.page.share.clone().unwrap(), w::FOUND_IMPOSSIBLE.english());
    assert!(maker.told() == [warning] && share.message.english().starts_with(warning));
    assert!(told(&Tab::at(&share.fragment)).starts_with(warning));
}

#[test]
fn a_bot_takes_the_round_that_the_last_player_loses() {
    let mut tab = lost_to_bots();
    assert!(tab.headline() == "Ziggy wins", "{}", tab.headline());
    assert_eq!(tab.session.identity.tally().unwrap().0[1..].iter().sum::<u16>(), 1);
}

#[test]
fn a_watched_round_tells_who_won_it_and_racing_it_adds_to_no_tally() {
    let mut tab = lost_to_bots();
    let winner = tab.headline();
    tab.watch();
    assert!(told(&tab).starts_with("A round of 0:0") && told(&tab).contains(&winner), "{}", told(&tab));

    tab.send(Offer::RaceThis);
    tab.step(Up);
    tab.play_out();
    assert_eq!((tab.session.identity.tally(), tab.result().next), (None, w::PLAY_AGAIN));
}

#[test]
fn a_replay_is_not_about_you() {
    let mut tab = Tab::at(CLASSIC);
    tab.end_with(0);
    tab.watch();
    tab.play_out();
    assert_eq!(PlayModel::of(&tab).ending.english(), "The player ran into the edge.");
}

#[test]
fn nobody_is_out_eaten_in_a_draw_or_at_a_shared_keyboard() {
    let cause = |description: &str| {
        let mut tab = Tab::playing(&format!("brawl: on/edges: wrap/goal: 1s/tick: 500/{description}"));
        tab.act(Action::Confirm);
        tab.play_out();
        [tab.headline(), tab.report().cause.english()]
    };
    assert_eq!(cause("players: 2/>A..../#####./>B*.../######"), ["Player two wins", "Time’s up!"]);
    assert_eq!(cause("rounds: 3/>A..../######/>B*#../######/>C*#../######"), ["A draw", "Time’s up!"]);
}

#[test]
fn a_brawl_of_the_journey_is_a_level() {
    for id in ["neighbour", "picnic"] {
        let mut tab = Tab::at(&format!("#journey?level={id}"));
        tab.step(Up);
        tab.play_out();
        let result = tab.result();
        assert_eq!(
            (tab.scores().is_match, result.next, tab.headline().as_str()),
            (false, w::PLAY_AGAIN, "Game over")
        );
        assert!(
            [w::RIVAL_FIRST, w::RIVAL_HAS_MORE].iter().any(|it| result
                .report
                .cause
                .english()
                .contains(it.english())),
            "{id}"
        );
        assert!(!result.offers.contains(&Offer::ChangeSeats));

        tab.win_level(id);
        assert_eq!((tab.result().next, tab.progress.stars(id), tab.tables().len()), (w::NEXT_LEVEL, 3, 1));
    }
}

#[test]
fn a_clock_counts_up_beside_targets_that_are_times_and_down_beside_scores() {
    let clock = |id| Clock::of(&Tab::at(&format!("#journey?level={id}")).session).time;
    assert_eq!(["neighbour", "picnic"].map(clock), ["0:00.0", "0:30"]);
}

#[test]
fn a_win_tells_its_next_target_from_its_best_and_par_from_under_par() {
    let won = |par| {
        let mut tab =
            Tab::playing(&format!("tick: step/bump: on/goal: exit/par: {par}/>A..@/...../...../....."));
        (0..3).for_each(|_| tab.step(Right));
        let result = tab.result();
        (result.stars.unwrap().1.english(), result.report.figures[0].1.english())
    };
    assert_eq!(won(2), ("The next star is at 2 moves.".into(), "Moves".into()));
    assert_eq!([won(3).0, won(4).0], ["That’s par.", "That’s under par."]);
}

#[test]
fn a_level_is_spoken_with_its_name_its_moves_and_its_stars() {
    let mut tab = Tab::at("#journey?level=porch");
    let said = |tab: &Tab| Speech::of(tab, &Speech::default()).words.english();
    let line = tab.level.unwrap().line.english();
    assert!(said(&tab).starts_with(&format!("1-4 Porch. {line}")), "{}", said(&tab));

    tab.step(super::player::winning_moves("porch")[0]);
    assert!(said(&tab).contains(" 1 move. "), "{}", said(&tab));
    tab.finish_level("porch");
    assert!(
        said(&tab).contains(&format!("3 of 3 stars. That’s par. {} moves.", tab.steps())),
        "{}",
        said(&tab)
    );
}
