//! Pieces on the page: how they are drawn, told and measured, and that they go wherever a game goes.

use super::{
    announcement,
    tab::{Tab, rules},
};
use crate::{
    app::{
        board::{
            facts::CellLists,
            pieces::{Scene, Sprite, bare_foods, ghost_boxes, spent},
        },
        page::Command,
        play::{
            announcement::{announcement, surroundings},
            introduction,
            introduction::introduction,
            scores::Scores,
        },
    },
    formats::Route,
    game::Game,
    grid::{
        Cell, Direction,
        Direction::{Down, Right, Up},
    },
    rules::Piece,
    session::{Action, Cue},
    shapes::{WHOLE, list},
    words as w,
    words::Text,
    words::ToPhrase,
};

/// Twelve steps to the right cross every piece but the patrol, and win.
const COURSE: &str = "tick: step/goal: exit/>AKL%E*.G....@/..Q.........../.......H....../..............";
/// One step pushes the box on to the plate, and the gate is then round the corner.
const YARD: &str = "tick: step/goal: exit/>A$O#/.K..#/##G##/##%L@";

fn after(description: &str, ways: &[Direction]) -> Tab {
    let mut tab = Tab::playing(description);
    ways.iter().for_each(|&way| tab.step(way));
    tab
}

fn scene(tab: &Tab) -> Scene {
    Scene::of(tab.session.game(), &tab.session.events, None)
}

/// Each still drawing, with its cells.
fn drawn(tab: &Tab) -> Vec<String> {
    let scene = scene(tab);
    let told = |sprite: Sprite| format!("{} {}", sprite.href, list(scene.cells(sprite).unwrap().iter()));
    scene.sprites().into_iter().map(told).collect()
}

fn lists(tab: &Tab) -> CellLists {
    CellLists::of(tab.session.game())
}

#[test]
fn a_piece_is_drawn_as_it_stands() {
    let mut tab = after(YARD, &[]);
    assert_eq!(
        drawn(&tab),
        ["#exit 4,3", "#gate 2,2", "#ice 2,3", "#key 1,1", "#lock 3,3", "#plate 3,0", "#box 2,0"]
    );
    [Right, Down].into_iter().for_each(|way| tab.step(way));
    assert_eq!(
        drawn(&tab)[1..],
        ["#gate-open 2,2", "#ice 2,3", "#key 1,1", "#lock 3,3", "#plate-pressed 3,0", "#box-on-plate 3,0"]
    );

    let course = drawn(&after(COURSE, &[Right; 4]));
    assert!(course.contains(&"#exit-shut 13,0".into()) && course.contains(&"#ice 4,0".into()), "{course:?}");
    assert!(drawn(&after(COURSE, &[Right; 6])).contains(&"#hole 4,0".into()));
}

#[test]
fn every_drawing_is_among_the_sprites() {
    let twists = ["locks: on", "boxes: on", "locks: on/boxes: on"]
        .map(|twist| after(&format!("{twist}/feed: 9,4"), &[]));
    let played = (0..7)
        .flat_map(|steps| [after(COURSE, &vec![Right; steps]), after(YARD, &[Right, Down][..steps % 3])]);
    let in_play = played.chain(twists).flat_map(|tab| scene(&tab).sprites());
    let mut hrefs = Vec::from_iter(in_play.chain(Piece::ALL.map(Sprite::of)).map(|sprite| sprite.href));
    hrefs.sort_unstable();
    hrefs.dedup();
    assert_eq!(hrefs.len(), 17, "{hrefs:?}");
    for href in hrefs {
        assert!(
            include_str!("../../../assets/sprites.svg").contains(&format!("id=\"{}\"", &href[1..])),
            "{href}"
        );
    }
}

#[test]
fn a_food_that_is_shut_in_is_drawn_once_with_what_holds_it() {
    let tab = after("locks: on/boxes: on/feed: 9,4", &[]);
    assert!(bare_foods(tab.session.game()).is_empty());
    let holders = Vec::from_iter(scene(&tab).sprites().into_iter().filter(|sprite| sprite.holds_food));
    assert_eq!(Vec::from_iter(holders.iter().map(|sprite| sprite.href)), ["#boxed-and-locked"]);
    assert_eq!((lists(&tab).locks.as_str(), lists(&tab).boxes.as_str()), ("9,4", "9,4"));
}

#[test]
fn a_pushed_box_and_a_patrol_glide_without_a_jump() {
    let path = |tab: &Tab| [0, WHOLE].map(|glide| scene(tab).movers[0].at(glide).to_string());
    assert_eq!(path(&after(YARD, &[Right])), ["250 50", "350 50"]);
    let beat = [0, 1, 2, 3].map(|steps| path(&after(COURSE, &vec![Right; steps])));
    assert_eq!(
        beat.concat(),
        ["750", "750", "750", "766", "766", "850", "850", "866"].map(|x| format!("{x} 250"))
    );
}

#[test]
fn a_key_and_a_lock_linger_for_the_step_that_takes_them() {
    let gone = [1, 2, 3].map(|steps| spent(&after(COURSE, &vec![Right; steps]).session));
    assert_eq!(gone, [vec![(Cell::new(2, 0), Sprite::KEY)], vec![(Cell::new(3, 0), Sprite::LOCK)], vec![]]);
}

#[test]
fn each_piece_is_heard() {
    let cues = |description: &str, steps: usize| {
        let mut tab = Tab::playing(description);
        let commands = (0..steps).flat_map(|_| tab.send(Action::Steer(0, Right)));
        Vec::from_iter(
            commands
                .filter_map(|command| if let Command::Sound(cue, _) = command { Some(cue) } else { None }),
        )
    };
    use Cue::*;
    assert_eq!(cues(COURSE, 6), [Key, Unlock, OneWay, ExitOpen, IceBreak]);
    assert_eq!(cues("tick: step/>A$.../.....*/....../......", 1), [Push]);
    assert_eq!(cues("tick: step/>AO.../G....*/....../......", 3), [GatesOpen, GatesShut]);
    assert_eq!(cues("tick: step/>AO.../G.O..*/....../......", 1), [Plate]);
    assert_eq!(cues("tick: step/>A..../..H..*/....../......", 2), [Patrol]);
}

#[test]
fn the_nearest_pieces_and_what_lies_each_way_are_told() {
    let around = |description: &str| surroundings(&Game::new(&rules(description), 1), 0).english();
    assert_eq!(
        around(YARD),
        "Key: Down 1. Lock: Right 2, Down 3. Box: Right 1. Plate: Right 2. Exit: Right 3, Down 3. \
         Right: Box in 1. Up: Edge in 1. Down: Key in 1, then Wall in 2."
    );
    for (row, outlook) in [
        (">A.L..", "Lock in 2"),
        (">AKLL.", "Key in 1, then Lock in 3"),
        (">A$#..", "Stuck box in 1"),
        (">A.G..", "Shut gate in 2"),
        (">AE.W.", "One-way in 1, then Wrong way in 3"),
        (">A%...", "Thin ice in 1, then Edge in 5"),
        (">A..U.", "Patrol in 3"),
        (">A...@", "Shut exit in 4"),
    ] {
        let told = around(&format!("goal: exit/{row}/....../....../O*...@"));
        assert!(told.contains(&format!(" Right: {outlook}.")), "{told}");
    }
    assert!(around("locks: on/feed: 9,7").starts_with("Locked food: Right 5. Key: "));
    assert!(around(COURSE).contains("Patrol (Right): Right 6, Down 2."));
}

#[test]
fn what_the_pieces_do_is_announced() {
    let said = |steps| announcement(&after(COURSE, &vec![Right; steps]).session).english();
    assert!(said(1).ends_with("Keys carried: 1. Gates open. 1 move. Score 0."), "{}", said(1));
    assert!(said(2).starts_with("Unlocked. Food: Right 3."), "{}", said(2));
    assert!(
        said(4).contains("No turning on a one-way. Right: ") && !said(4).contains("Down: "),
        "{}",
        said(4)
    );
    assert!(
        said(6).starts_with("Ice broke.") && said(6).ends_with("Exit open. 6 moves. Score 1."),
        "{}",
        said(6)
    );

    let clocked = after(&COURSE.replace("step", "135"), &[Right]);
    assert_eq!(announcement(&clocked.session).english(), "Keys carried: 1. Gates open. Score 0.");
}

#[test]
fn a_map_explains_its_pieces() {
    let intro = |description| introduction(&Tab::playing(description).session, None).english();
    assert_eq!(
        intro("goal: exit/>AKL@/...../...../....."),
        "Eat all the food, then reach the exit. A key opens one lock."
    );
    assert!(intro(COURSE).contains("lock") && intro(COURSE).contains("patrol"));
}

#[test]
fn the_first_key_never_starts_with_a_crash_into_a_piece() {
    let mut tab = Tab::playing("foods: 1/.L../>A../..../....");
    tab.act(Action::Steer(0, Up));
    assert!(!tab.session.is_mid_run());
}

#[test]
fn an_exit_without_a_clock_ranks_by_moves() {
    let room = "tick: step/goal: exit/>A.@/..../..../....";
    let mut tab = after(room, &[Down, Right, Right, Up]);
    let figure = |figure: &str, caption: Text| (figure.to_owned(), caption.phrase());
    assert_eq!(tab.report().figures, [figure("4", w::MOVES)]);
    assert_eq!(tab.report().cause.english(), "Out through the door!");

    tab.act(Action::Restart);
    tab.step(Right);
    let scores = tab.scores();
    assert_eq!([scores.progress.english(), scores.best_time.english()], ["Exit open · 1 move", "4 moves"]);
    tab.step(Right);
    assert_eq!(tab.report().cause.english(), "Out through the door! A new best.");
    assert_eq!(tab.tables(), ["Level · No clock · Goal Exit: 2 moves"]);
}

#[test]
fn an_exit_with_a_clock_ranks_by_time() {
    let mut tab = after(&COURSE.replace("step", "100"), &[Right]);
    assert_eq!(tab.scores().progress.english(), "0/1");
    tab.play_out();
    assert_eq!(tab.report().figures, [("0:01.20".into(), w::TIME.phrase())]);
    assert_eq!(tab.tables(), ["Level · 100 ms a step · Goal Exit: 0:01.20"]);
}

#[test]
fn a_saved_run_a_link_and_a_rewind_carry_the_pieces() {
    let states = Vec::from_iter((0..=7).map(|steps| lists(&after(COURSE, &vec![Right; steps]))));
    let mut tab = after(COURSE, &[Right]);
    tab.kill_and_reload();
    assert_eq!((lists(&tab), tab.session.game().snakes()[0].keys()), (states[1].clone(), 1));

    [Right; 5].into_iter().chain([Up]).for_each(|way| tab.step(way));
    let friend = &mut Tab::at(&tab.share().fragment);
    friend.act(Action::Seek(6));
    assert_eq!((lists(friend), states[6].holes.as_str()), (states[6].clone(), "4,0"));

    tab.act(Action::Rewind);
    assert_eq!((tab.steps(), lists(&tab)), (1, states[1].clone()));
}

#[test]
fn a_ghost_pushes_boxes_of_its_own() {
    let ghost = after(YARD, &[Right, Up]).page.session.code.unwrap();
    let mut tab = Tab::at(&Route::Race(ghost).fragment());
    tab.step(Down);
    assert_eq!(
        (lists(&tab).boxes, list(ghost_boxes(&tab.session).unwrap().iter())),
        ("2,0".into(), "3,0".into())
    );
}
