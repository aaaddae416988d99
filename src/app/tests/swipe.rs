use crate::{
    app::input::swipe::Swipe,
    grid::Direction::{self, *},
};

fn turns(points: impl IntoIterator<Item = (i32, i32)>) -> Vec<Direction> {
    let mut swipe = Swipe::new((0, 0));
    points.into_iter().filter_map(|point| swipe.move_to(point)).collect()
}

#[test]
fn a_swipe_turns_once_before_the_finger_lifts() {
    for (direction, (x, y)) in [(Up, (0, -1)), (Right, (1, 0)), (Down, (0, 1)), (Left, (-1, 0))] {
        assert_eq!(turns([(x * 14, y * 14)]), [direction]);
        assert_eq!(turns((1..200).map(|far| (x * far, y * far))), [direction]);
    }
}

#[test]
fn a_tremble_is_a_tap() {
    let mut swipe = Swipe::new((50, 50));
    assert_eq!(swipe.move_to((63, 45)), None);
    assert!(swipe.is_tap());
}

#[test]
fn one_drag_makes_several_turns() {
    let right = (0..100).map(|x| (x, 0));
    let down = (0..60).map(|y| (100, y));
    let left = (0..60).map(|x| (100 - x, 60));
    assert_eq!(turns(right.chain(down).chain(left)), [Right, Down, Left]);
}

#[test]
fn neither_the_curl_of_a_flick_nor_a_wobbly_diagonal_turns_again() {
    assert_eq!(turns([(20, 0), (60, 2), (64, 20)]), [Right]);
    assert_eq!(turns((1..60).map(|n| (n * 5 + n % 2 * 3, n * 5))).len(), 1);
}
