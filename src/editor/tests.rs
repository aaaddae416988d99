use super::{flaw::Flaw, model::Editor, tool::Tool};
use crate::{
    grid::{Cell, Size},
    rules::{Fault, Goal, Rules, description},
    testing::seeded,
};
use proptest::{collection::vec, prelude::*};
use strum::VariantArray;

/// Rows are joined by `/` here, as in a link.
fn editor(text: &str) -> Editor {
    Editor::new(description::read(&text.replace('/', "\n")).unwrap().setup)
}

fn shown(editor: &Editor) -> String {
    editor.map().to_string().trim_end().replace('\n', "/")
}

fn stroke(editor: &mut Editor, tool: Tool, points: &[(u8, u8)]) {
    editor.press(tool, Cell::new(points[0].0, points[0].1));
    points.iter().for_each(|&(x, y)| editor.drag(Cell::new(x, y)));
    editor.release();
}

#[test]
fn a_fast_drag_paints_every_cell_and_passes_over_the_snake() {
    let mut editor = editor("...../.>A../...../.....");
    stroke(&mut editor, Tool::Wall, &[(0, 1), (4, 1), (4, 200)]);
    assert_eq!(shown(&editor), "...../#>A##/....#/....#");
}

#[test]
fn pressing_on_what_the_tool_paints_rubs_it_out() {
    let mut editor = editor("##*!/>A../..../....");
    stroke(&mut editor, Tool::Wall, &[(0, 0), (1, 0)]);
    stroke(&mut editor, Tool::Poison, &[(2, 0)]);
    stroke(&mut editor, Tool::Poison, &[(3, 0)]);
    assert_eq!(shown(&editor), "..!./>A../..../....");
}

#[test]
fn a_drag_from_the_end_of_a_wall_draws_on_and_one_along_it_takes_only_wall() {
    let mut editor = editor("###../.>A../..*../.....");
    stroke(&mut editor, Tool::Wall, &[(2, 0), (2, 3)]);
    assert_eq!(shown(&editor), "###../.>A../..#../..#..");
    stroke(&mut editor, Tool::Wall, &[(2, 3), (2, 0)]);
    assert_eq!(shown(&editor), "##.../.>A../...../.....");
}

#[test]
fn a_cancelled_stroke_leaves_nothing() {
    let mut editor = editor(">A../..../..../....");
    editor.press(Tool::Wall, Cell::new(0, 2));
    editor.drag(Cell::new(3, 2));
    editor.cancel();
    assert_eq!((shown(&editor).as_str(), editor.can_undo()), (">A../..../..../....", false));
}

#[test]
fn shifting_makes_room_at_the_top_and_the_left_and_loses_nothing() {
    let mut editor = editor("feed: 0,1/>A#./..../*.../...!");
    stroke(&mut editor, Tool::Shift, &[(2, 2), (3, 3)]);
    assert_eq!(
        (shown(&editor).as_str(), editor.setup().feed),
        ("!.../.>A#/..../.*..", vec![Cell::new(1, 2)])
    );
}

#[test]
fn the_eraser_takes_a_snake_whole() {
    let mut editor = editor(">>A./..../.B<</....");
    stroke(&mut editor, Tool::Erase, &[(1, 0)]);
    assert_eq!(shown(&editor), "..../..../.B<</....");
}

#[test]
fn portals_pair_up_and_a_lone_one_is_pointed_at() {
    let mut editor = editor(">A../..../..../....");
    [0, 1, 2].into_iter().for_each(|x| stroke(&mut editor, Tool::Portal, &[(x, 2), (x, 3)]));
    assert_eq!(shown(&editor), ">A../..../112./....");
    let flaw = editor.flaw().unwrap();
    assert!(matches!(&flaw, Flaw::Refused(error) if error.fault == Fault::UnpairedPortal(2)));
    assert_eq!(flaw.cells(), [Cell::new(2, 2)]);
}

#[test]
fn the_snake_is_drawn_from_tail_to_head_and_replaces_the_old_one() {
    let mut editor = editor(">A../..../..../...#");
    stroke(&mut editor, Tool::Snake, &[(3, 1), (1, 1), (1, 3), (3, 3), (1, 3)]);
    assert_eq!(shown(&editor), "..../.v<</.v../.A.#");
    stroke(&mut editor, Tool::Snake, &[(0, 0)]);
    assert_eq!(shown(&editor), ">>A./..../..../...#");
}

#[test]
fn a_stroke_is_one_undo_and_a_new_one_ends_redo() {
    let mut editor = editor(">A../..../..../....");
    stroke(&mut editor, Tool::Erase, &[(3, 3)]);
    assert!(!editor.can_undo(), "nothing changed");
    stroke(&mut editor, Tool::Food, &[(0, 3), (3, 3)]);
    editor.undo();
    assert_eq!(shown(&editor), ">A../..../..../....");
    editor.redo();
    assert_eq!(shown(&editor), ">A../..../..../****");
    editor.undo();
    stroke(&mut editor, Tool::Wall, &[(0, 2)]);
    assert!(!editor.can_redo());
}

#[test]
fn resizing_keeps_the_corner_and_drops_what_is_cut() {
    let mut editor = editor("feed: 4,0 1,2/#..../..>>A/....*/.....");
    editor.resize(Size { width: 4, height: 5 });
    assert_eq!(
        (shown(&editor), editor.setup().feed),
        ("#.../..../..../..../....".into(), vec![Cell::new(1, 2)])
    );
    editor.undo();
    assert_eq!(shown(&editor), "#..../..>>A/....*/.....");
}

#[test]
fn what_cannot_be_reached_is_pointed_at() {
    assert_eq!(editor(">A#*/..#./..##/....").flaw(), Some(Flaw::UnreachableFood(vec![Cell::new(3, 0)])));
    assert_eq!(editor(">A#./..##/..../....").flaw(), Some(Flaw::SealedCells(vec![Cell::new(3, 0)])));
    assert_eq!(editor("edges: wrap/>A#*/..##/..../....").flaw(), None);
    assert_eq!(editor(">A#*/..#1/1.##/....").flaw(), None);
}

#[test]
fn a_description_without_a_map_is_drawn_out_and_keeps_its_keys() {
    let editor = editor("mode: arcade/board: 10x10/maze: rooms/portals: 1/feed: 9,9");
    let rules = Rules::new(editor.setup()).unwrap();
    assert_eq!((rules.layout().board.walls().len(), rules.layout().snakes[0].len()), (20, 3));
    assert_eq!((rules.setup().tick, rules.setup().portals), (Some(100), 1));
}

#[test]
fn a_map_without_a_snake_keeps_its_start() {
    assert_eq!(editor("start: 2,3/#.../..../..../....").setup().start, Some(Cell::new(2, 3)));
}

#[test]
fn every_piece_can_be_painted_and_rubbed_out_with_its_own_tool() {
    let mut editor = editor("........./>A......./........./.........");
    let tools = || (0..).zip(Tool::VARIANTS.iter().filter(|tool| tool.piece().is_some()));
    tools().for_each(|(x, &tool)| stroke(&mut editor, tool, &[(x, 2)]));
    assert_eq!(shown(&editor), "........./>A......./KL$OGE%H@/.........");
    tools().for_each(|(x, &tool)| stroke(&mut editor, tool, &[(x, 2)]));
    assert_eq!(shown(&editor), "........./>A......./.....S.U./.........");
}

#[test]
fn a_one_way_turns_with_each_press_and_follows_a_drag() {
    let mut editor = editor(">A../..../..../....");
    let turns = [(); 5].map(|()| {
        stroke(&mut editor, Tool::OneWay, &[(3, 0)]);
        editor.map().get(Cell::new(3, 0)).symbol()
    });
    assert_eq!(turns, ['E', 'S', 'W', 'N', '.']);
    stroke(&mut editor, Tool::OneWay, &[(3, 3), (1, 3), (1, 0)]);
    assert_eq!(shown(&editor), ">A../.N../.N../.NWW");
}

#[test]
fn a_box_and_a_plate_share_a_cell() {
    let mut editor = editor(">A../$OQQ/..../....");
    for (x, tool) in (0..).zip([Tool::Plate, Tool::Box, Tool::Plate, Tool::Box]) {
        stroke(&mut editor, tool, &[(x, 1)]);
    }
    assert_eq!(shown(&editor), ">A../QQ$O/..../....");
}

#[test]
fn the_goal_comes_and_goes_with_the_exit() {
    let mut editor = editor(">A.../...../...../.....");
    stroke(&mut editor, Tool::Exit, &[(4, 0)]);
    assert_eq!((editor.setup().goal, editor.flaw()), (Goal::Exit, None));
    editor.resize(Size { width: 4, height: 4 });
    assert_eq!((editor.setup().goal, editor.flaw()), (Goal::Fill, None));
    editor.undo();
    stroke(&mut editor, Tool::Wall, &[(4, 0)]);
    assert_eq!(editor.setup().goal, Goal::Fill);
}

#[test]
fn pieces_that_cannot_work_are_pointed_at() {
    let flaw = |rows: &str| editor(&format!("goal: exit/{rows}/######/######")).flaw();
    let at = |x| vec![Cell::new(x, 0)];
    assert_eq!(flaw(">A.LK@/######"), Some(Flaw::NoKey(at(3))));
    assert_eq!(flaw(">A.GO@/######"), Some(Flaw::UnreachablePlates(at(4))));
    assert_eq!(flaw(">A.W.@/######"), Some(Flaw::UnreachableExit(at(5))));
    assert_eq!(flaw(">A.@.*/######"), Some(Flaw::UnreachableFood(at(5))));
    assert!(
        matches!(flaw(">A.G.@/######"), Some(Flaw::Refused(error)) if error.fault == Fault::GateWithoutPlate)
    );
    assert_eq!(flaw(">AOGKL/.####@"), None);
    assert_eq!(flaw(">A.E.@/#####.").or(flaw(">A.G.@/####Q#")), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_edits_can_be_saved_read_back_and_undone(edits in vec((0..30usize, 0..9u8, 0..9u8), 0..40)) {
        let mut editor = editor("edges: wrap/>A1.../....../1B.C<./.....^");
        let first = editor.setup();
        for (edit, x, y) in edits {
            match edit {
                0..16 => editor.press(Tool::VARIANTS[edit], Cell::new(x, y)),
21 => editor.cancel(),
16 | 22 => editor.resize(Size { width: x.max(4), height: y.max(4) }),
                17 | 18 => editor.undo(),
                19 | 20 => editor.redo(),
                _ => editor.drag(Cell::new(x, y)),
            }
            let draft = description::print(&editor.setup());
            prop_assert_eq!(description::read(&draft).unwrap().setup.map, editor.setup().map);
            let flaw = editor.flaw();
            prop_assert!(flaw.iter().flat_map(Flaw::cells).all(|&cell| editor.map().size().contains(cell)));
        }
        (0..41).for_each(|_| editor.undo());
        prop_assert_eq!(editor.setup(), first);
    }
}
