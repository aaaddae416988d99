//! What each component is told to show.

use super::tab::{CLASSIC, Tab, setup};
use crate::{
    app::{
        board,
        board::{
            face::{Face, Mood},
            fixed_parts::FixedParts,
            look::Look,
            marks::{Ending, meals},
        },
        games::choices,
        page::Offer,
        play::{introduction, introduction::introduction, pace::Clock, scores::Scores, screen::PlayModel},
        records,
        records::tables,
    },
    formats::Route,
    grid::{
        Cell,
        Direction::{Right, Up},
        Swerve,
    },
    rules::Preset,
    session::{Action, Phase},
    store::Theme,
    words as w,
    words::Text,
};

/// Going straight on eats on the third and the fourth step, and crashes on the eighth.
const LANE: &str = "feed: 0,3 1,3/........./>A..**.../........./.........";

fn figures(figures: Vec<(String, crate::words::Phrase)>) -> Vec<String> {
    figures.iter().map(|(figure, caption)| format!("{}: {figure}", caption.english())).collect()
}

fn progress(tab: &Tab) -> String {
    tab.scores().progress.english()
}

#[test]
fn a_result_has_its_cause_and_its_figures() {
    let mut tab = Tab::playing(LANE);
    (0..8).for_each(|_| tab.step(Right));
    tab.unix_ms += 40;
    tab.act(Action::Steer(0, Up));
    let report = tab.report();
    assert_eq!(report.cause.english(), "You ran into the edge. Up came 40 ms late.");
    assert_eq!(figures(report.figures), ["Score: 2"]);
    let ending = Ending { crashes: vec![(Cell::new(8, 1), Right)], trap: None, cheer: None };
    assert_eq!((Ending::of(&tab.session), PlayModel::of(&tab).row_in_focus), (Some(ending), 1));
    let totals = tables::totals(&tab.store.records());
    assert_eq!(Vec::from_iter(totals.iter().map(|total| &total.0)), ["1", "2", "4", "0:01"]);
}

#[test]
fn each_way_of_winning_is_told() {
    for (description, cause) in [
        (format!("goal: 2/{LANE}"), "All eaten!"),
        (format!("goal: 1s/tick: 500/{LANE}"), "Time’s up!"),
        (">A*#/####/####/####".into(), "Not a cell to spare!"),
        (">A...../......./#######/>B#..../###....".into(), "You’re the last one left!"),
    ] {
        let mut tab = Tab::playing(&description);
        tab.step(Right);
        tab.play_out();
        assert_eq!([tab.headline(), tab.report().cause.english()], ["You won", cause]);
        assert_eq!(Phase::of(&tab.session).status_name(), "won");
    }
}

#[test]
fn where_wins_rank_by_time_the_best_is_a_time() {
    let mut tab = Tab::playing(&format!("goal: 2/{LANE}"));
    (0..3).for_each(|_| tab.step(Right));
    assert_eq!([progress(&tab), Clock::of(&tab.session).time], ["1/2", "0:00.4"]);
    tab.step(Right);
    assert_eq!(figures(tab.report().figures), ["Time: 0:00.54"]);
    tab.act(Action::Restart);
    assert_eq!(tab.scores().best_time.english(), "0:00.54");
    (0..4).for_each(|_| tab.step(Right));
    assert!(!tab.report().is_new_best, "it is only as quick");
}

#[test]
fn the_meal_that_beats_the_best_is_marked_once() {
    let mut tab = Tab::at(CLASSIC);
    tab.end_with(1);
    tab.act(Action::Restart);
    let moments = [1, 2, 3].map(|score| {
        tab.score(score);
        let scores = tab.scores();
        (scores.best, scores.has_beaten_best, meals(&tab.session).unwrap()[0].beats_best)
    });
    assert_eq!(moments, [(1, false, false), (2, true, true), (3, true, false)]);
    assert_eq!(Face::of(&tab.session, 0).mood, Mood::Proud);
}

#[test]
fn a_meal_is_drawn_unless_the_next_would_replace_it_unseen() {
    let is_drawn = |rules: &str| {
        let mut tab = Tab::playing(&format!("{rules}/........./>A*....../........./........."));
        tab.step(Right);
        assert_eq!(tab.session.score(), 1);
        meals(&tab.session).is_some()
    };
    assert!(is_drawn("tick: 20") && is_drawn("foods: all/tick: 61"));
    assert!(!is_drawn("foods: all/tick: 60"));
}

#[test]
fn the_scoreboard_follows_the_ghost_the_clock_and_practice() {
    let mut tab = Tab::at("#daily");
    assert_eq!(Clock::of(&tab.session).time, "1:00");
    let mut racer = Tab::playing(LANE);
    (0..8).for_each(|_| racer.step(Right));
    racer.race_best();
    assert_eq!(progress(&racer), "Tied");
    [Up, Right, Right].into_iter().for_each(|way| racer.step(way));
    assert_eq!(progress(&racer), "1 behind");

    tab.act(Action::TogglePilot);
    while tab.session.score() == 0 {
        tab.tick();
    }
    assert!(progress(&tab) == "Practice" && tab.scores().best == 0);
}

#[test]
fn the_face_follows_what_lies_ahead() {
    let mut tab = Tab::playing(LANE);
    let moods = [(); 8].map(|()| {
        tab.step(Right);
        Face::of(&tab.session, 0).mood
    });
    use Mood::*;
    assert_eq!(moods, [Hungry, Hungry, Hungry, Calm, Calm, Worried, Worried, Dazed]);

    tab.act(Action::Restart);
    tab.step(Right);
    tab.act(Action::Steer(0, Up));
    assert_eq!(Face::of(&tab.session, 0).gaze, Swerve::Left);
}

#[test]
fn snakes_are_tagged_until_the_round_begins() {
    let tags = |tab: &Tab| Vec::from_iter(tab.marks().tags.iter().map(|tag| tag.2.english()));
    assert_eq!(tags(&Tab::playing("rivals: 2")), ["You", "Pip", "Ziggy"]);
    let mut tab = Tab::playing("players: 2/rivals: 1");
    tab.act(Action::Confirm);
    assert_eq!(
        (tags(&tab), Phase::of(&tab.session).status_name()),
        (vec!["P1".into(), "P2".into(), "Ziggy".into()], "ready")
    );
    (0..3).for_each(|_| tab.tick());
    assert_eq!((tags(&tab), Phase::of(&tab.session).status_name()), (vec![], "running"));
    let scores = tab.scores();
    assert_eq!(
        Vec::from_iter(scores.standings.iter().map(|snake| snake.name.english())),
        ["Player one", "Player two", "Ziggy"]
    );
}

#[test]
fn a_card_is_introduced_by_its_blurb_and_any_other_game_by_its_rules() {
    let told = ["portals: 3", "tick: step", "goal: 5/reach: on"]
        .map(|keys| introduction(&Tab::playing(keys).session, None).english());
    assert_eq!(told[..2], ["In at one, out at its twin.", "Each key makes one step."]);
    assert_eq!(told[2], "Eat 5 as fast as you can. Food beside the head is eaten too.");
}

#[test]
fn one_thing_is_offered_when_it_is_needed() {
    let mut tab = Tab::at(CLASSIC);
    assert_eq!(tab.offer(), None);
    tab.score(1);
    assert_eq!(tab.offer(), None);
    tab.act(Action::Pause);
    assert_eq!(tab.offer(), Some(Offer::NewGame));
    tab.go(Route::Daily(None));
    assert_eq!(tab.offer(), Some(Offer::Continue));
    tab.send(Offer::Continue);
    tab.end_with(1);
    tab.act(Action::Restart);
    assert_eq!(tab.offer(), Some(Offer::Daily { streak: 0 }));
}

#[test]
fn records_name_a_table_by_what_sets_it_apart() {
    let mut tab = Tab::playing("portals: 3/foods: 5/tick: 90");
    tab.score(1);
    assert_eq!(tab.tables(), ["Old Wormholes · 90 ms a step · Foods 5: 1"]);
}

#[test]
fn a_chosen_theme_goes_before_the_modes_and_only_garden_follows_the_system() {
    let looks = [(Theme::Auto, Preset::Classic), (Theme::Auto, Preset::Dots), (Theme::Night, Preset::Dots)];
    let seen = looks.map(|(theme, mode)| {
        let [by_day, by_night] = [false, true].map(|is_dark| Look::new(theme, mode, is_dark));
        (by_day.theme, by_day.scheme(), by_night.scheme())
    });
    assert_eq!(
        seen,
        [(Theme::Garden, "light", "dark"), (Theme::Dots, "light", "light"), (Theme::Night, "dark", "dark")]
    );
    for &theme in <Theme as strum::VariantArray>::VARIANTS {
        let sprite = format!("id=\"{}\"", &Look::new(theme, Preset::Classic, false).food()[1..]);
        assert!(include_str!("../../../assets/sprites.svg").contains(&sprite), "{sprite}");
    }
}

#[test]
fn whatever_is_on_the_board_has_a_line() {
    let told = |keys| introduction(&Tab::playing(keys).session, None).english();
    assert!(told("maze: split/foods: 2/goal: 25").contains(w::PORTALS_HELP.english()));
    let level = told("about: Mine./>AKL../.$.%../1.E!.1/......");
    for line in [w::KEY_HELP, w::BOX_HELP, w::ICE_HELP, w::ONE_WAY_HELP, w::PORTALS_HELP, w::POISON_HELP] {
        assert!(level.starts_with("Mine. ") && level.contains(line.english()), "{level}");
    }
}

#[test]
fn a_food_shows_what_it_adds_where_its_mode_would_not_suggest_that() {
    let growth = |link| FixedParts::of(&Tab::at(link)).growth;
    assert_eq!(
        ["#journey?level=growth-spurt", CLASSIC, "#play?mode=dots"].map(growth).map(|it| it.is_some()),
        [true, false, false]
    );
}

#[test]
fn a_card_whose_food_comes_with_pieces_is_not_offered_a_board_of_food() {
    let offers_all =
        |keys| choices::offered(&setup(keys)).iter().flat_map(|it| &it.options).any(|it| it.1 == "all");
    assert_eq!(["boxes: on", "locks: on", "bricks: on"].map(offers_all), [false, false, true]);
}

#[test]
fn records_list_the_latest_tables_and_the_one_that_is_chosen() {
    let mut tab = Tab::at("");
    for tick in [100, 110, 120] {
        tab.visit(&format!("#play?tick={tick}"));
        tab.end_with(1);
    }
    let all = tables::kinds(&tab.records, 9, "");
    assert_eq!(tables::kinds(&tab.records, 1, &all[2].0), [all[0].clone(), all[2].clone()]);
}
