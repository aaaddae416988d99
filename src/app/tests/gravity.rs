//! Falls, as they are drawn, heard and spoken.

use super::tab::{Tab, setup};
use crate::{
    app::{
        board::{falls::Fall, model::BoardModel},
        games::form::changed,
        page::Command,
        play::announcement::{announcement, refusal, surroundings},
        puzzle::{PuzzleModel, reading::rows},
    },
    grid::Direction::{self, Down, Right},
    rules::Key,
    session::{Action, Cue},
    shapes::WHOLE,
    words::Phrase,
};

const PUZZLE: &str = "gravity: on/tick: step/bump: on/goal: exit";
/// Right is a fall of two, and two more are the drop.
const LEDGE: &str = ">A...@/#...../#...../###...";

fn after(map: &str, ways: &[Direction]) -> Tab {
    let mut tab = Tab::playing(&format!("{PUZZLE}/{map}"));
    ways.iter().for_each(|&way| tab.step(way));
    tab
}

fn sounds(tab: &mut Tab, way: Direction) -> Vec<Cue> {
    let cue = |command| if let Command::Sound(cue, _) = command { Some(cue) } else { None };
    tab.send(Action::Steer(0, way)).into_iter().filter_map(cue).collect()
}

fn rows_fallen(model: &BoardModel) -> Vec<u8> {
    model.falls.iter().map(|fall| fall.rows).collect()
}

#[test]
fn a_fall_is_drawn_heard_and_spoken_and_undo_shows_none() {
    let mut tab = after(LEDGE, &[]);
    assert_eq!(sounds(&mut tab, Right), [Cue::Fall]);
    assert_eq!(rows_fallen(&BoardModel::of(&tab, None)), [2]);
    assert!(announcement(&tab.session).english().starts_with("Fell 2. "));
    tab.step(Right);
    tab.act(Action::Undo(1));
    assert_eq!((tab.steps(), BoardModel::of(&tab, None).falls), (1, vec![Fall::default()]));
}

#[test]
fn a_move_into_the_drop_is_shown_and_told_but_not_made() {
    let mut tab = after(LEDGE, &[Right, Right]);
    assert_eq!(sounds(&mut tab, Right), [Cue::Plunge]);
    let (_, tumble) = BoardModel::of(&tab, None).tumble.unwrap();
    let heads = [tumble.snakes[0].1.head(), tab.session.snake().head()].map(|head| head.to_string());
    assert_eq!((heads, rows_fallen(&tumble), tab.steps()), (["4,3".into(), "3,2".into()], vec![1], 2));
    assert_eq!(refusal(&tab.session).english(), "That way ends in the drop.");
    assert_eq!(PuzzleModel::of(&after(">A...@/#.#.../#...../#.....", &[Down])).remark, refusal(&tab.session));
    tab.act(Action::Undo(1));
    assert_eq!(BoardModel::of(&tab, None).tumble, None);
}

#[test]
fn a_pushed_box_glides_and_then_falls_and_one_that_is_lost_falls_out_of_sight() {
    for (ground, place, rows, told) in
        [("######", "350 250", 2, "A box fell."), ("###...", "350 550", 5, "A box is gone.")]
    {
        let tab = after(&format!(">A$..@/###.../#...../{ground}"), &[Right]);
        let [mover] = BoardModel::of(&tab, None).scene.movers[..] else { panic!("one box has moved") };
        assert_eq!((mover.at(WHOLE).to_string(), mover.fall.rows), (place.into(), rows));
        assert_ne!(mover.at(0), mover.at(WHOLE));
        assert!(announcement(&tab.session).english().contains(told));
    }
}

#[test]
fn a_meal_is_drawn_where_it_was_eaten_and_not_where_the_fall_ends() {
    let tab = after(".>A..@/..*.../....../....../######", &[Down]);
    assert_eq!((tab.marks().meals[0].cell.to_string(), tab.session.snake().head().y), ("2,1".into(), 3));
}

#[test]
fn each_way_is_told_with_its_fall_and_the_board_row_by_row() {
    let told = |tab: &Tab| surroundings(tab.session.game(), 0).english();
    assert!(told(&after(LEDGE, &[])).contains("Right: a fall of 2."));
    assert!(told(&after(LEDGE, &[Right, Right])).contains("Right: the drop."));
    let rows: Vec<_> = rows(after(LEDGE, &[]).session.game()).iter().map(Phrase::english).collect();
    assert_eq!([&rows[0], &rows[3]], ["Snake, Head, Empty ×3, Exit", "Wall ×3, Empty ×3"]);
}

#[test]
fn a_snake_that_can_only_hop_has_no_move_left() {
    let tab = after("#.#.@/#A#../#^#../#####", &[]);
    assert_eq!(PuzzleModel::of(&tab).remark.english(), "No move is left. Undo, or restart.");
}

#[test]
fn without_bump_the_drop_ends_the_game_and_the_pilot_is_not_offered() {
    let mut tab = Tab::playing(&format!("gravity: on/tick: step/goal: exit/{LEDGE}"));
    assert!(!tab.session.can_toggle_pilot());
    [Right; 3].into_iter().for_each(|way| tab.step(way));
    assert_eq!(tab.report().cause.english(), "You fell over the drop.");
}

#[test]
fn turning_it_on_in_a_form_makes_a_puzzle() {
    let level = changed(&setup(&format!("goal: exit/{LEDGE}")), Key::Gravity, "on").unwrap();
    assert_eq!(level, setup(&format!("{PUZZLE}/{LEDGE}")));
}

#[test]
fn a_replay_leaves_time_for_each_fall_and_shows_it() {
    let mut tab = Tab::at("");
    tab.win_level("run-up");
    tab.watch();
    assert_eq!(tab.session.period_ms(), Some(400));
    tab.tick();
    assert_eq!(rows_fallen(&BoardModel::of(&tab, None)), [3]);
}
