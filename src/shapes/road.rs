//! The road across a world on the map. It is 100 wide and 100 high, and is stretched to its place.

/// Where each level stands. The road comes in at the top left, and leaves at the bottom right.
const STOPS: [(i32, i32); 10] =
    [(13, 19), (37, 14), (61, 20), (86, 24), (75, 51), (50, 47), (24, 52), (35, 83), (61, 79), (87, 84)];

/// Every other world is mirrored, so that one road runs through them all.
pub fn stop(place: usize, is_mirrored: bool) -> (i32, i32) {
    let (x, y) = STOPS[place];
    (if is_mirrored { 100 - x } else { x }, y)
}

/// A smooth line from the top, through the first so many `stops`. Past the last of them it goes on to the bottom.
pub fn road(stops: usize, is_mirrored: bool) -> String {
    let at = |place| stop(place, is_mirrored);
    let points: Vec<_> =
        [(at(0).0, 0)].into_iter().chain((0..STOPS.len()).map(at)).chain([(at(9).0, 100)]).collect();
    let point = |index: usize| points[index.min(points.len() - 1)];
    let mut path = format!("M{} 0", points[0].0);
    for index in 0..stops {
        let (before, from, to, after) =
            (point(index.saturating_sub(1)), point(index), point(index + 1), point(index + 2));
        let pull = |at: (i32, i32), one: (i32, i32), other: (i32, i32)| {
            format!("{} {}", at.0 + (other.0 - one.0) / 5, at.1 + (other.1 - one.1) / 5)
        };
        path += &format!("C{} {} {} {}", pull(from, before, to), pull(to, after, from), to.0, to.1);
    }
    path
}
