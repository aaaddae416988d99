//! Two fingers zoom and pan the level. Points are in CSS pixels from the centre of the level as it lies unzoomed.

const MOST_SCALE: f64 = 8.0;

type Point = [f64; 2];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Zoom {
    pub scale: f64,
    /// Where the level's centre is.
    pub centre: Point,
    fingers: Vec<(i32, Point)>,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { scale: 1.0, centre: [0.0; 2], fingers: Vec::new() }
    }
}

impl Zoom {
    pub fn is_pinching(&self) -> bool {
        self.fingers.len() > 1
    }

    pub fn put_down(&mut self, id: i32, at: Point) {
        self.lift(id);
        self.fingers.push((id, at));
    }

    pub fn lift(&mut self, id: i32) {
        self.fingers.retain(|finger| finger.0 != id);
    }

    /// What lies between two fingers stays between them, as far as a level of this unzoomed `size` reaches.
    pub fn drag(&mut self, id: i32, to: Point, size: Point) {
        let before = self.grip();
        self.fingers.iter_mut().filter(|finger| finger.0 == id).for_each(|finger| finger.1 = to);
        let (Some((from, was_apart)), Some((to, apart))) = (before, self.grip()) else { return };
        let scale = (self.scale * apart / was_apart).clamp(1.0, MOST_SCALE);
        self.centre = [0, 1].map(|axis| {
            let reach = size[axis] * (scale - 1.0) / 2.0;
            (to[axis] - (from[axis] - self.centre[axis]) * scale / self.scale).clamp(-reach, reach)
        });
        self.scale = scale;
    }

    /// As CSS.
    pub fn transform(&self) -> Option<String> {
        let Self { scale, centre: [x, y], .. } = self;
        (*scale > 1.0).then(|| format!("translate({x:.1}px, {y:.1}px) scale({scale:.3})"))
    }

    /// The point between the first two fingers, and how far apart they are.
    fn grip(&self) -> Option<(Point, f64)> {
        let [(_, [x, y]), (_, [other_x, other_y]), ..] = self.fingers[..] else { return None };
        Some(([x.midpoint(other_x), y.midpoint(other_y)], (x - other_x).hypot(y - other_y).max(1.0)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIZE: Point = [300.0, 300.0];

    fn pinched(from: [Point; 2], to: [Point; 2]) -> Zoom {
        let mut zoom = Zoom::default();
        [0, 1].into_iter().for_each(|id| zoom.put_down(id, from[id as usize]));
        [0, 1].into_iter().for_each(|id| zoom.drag(id, to[id as usize], SIZE));
        zoom
    }

    #[test]
    fn what_is_between_the_fingers_stays_there() {
        let zoom = pinched([[40.0, 60.0], [60.0, 60.0]], [[20.0, 60.0], [80.0, 60.0]]);
        assert_eq!(zoom.transform().unwrap(), "translate(-100.0px, -120.0px) scale(3.000)");
    }

    #[test]
    fn the_level_is_never_smaller_than_its_place_and_never_leaves_it() {
        assert_eq!(pinched([[-90.0, 0.0], [90.0, 0.0]], [[0.0, 0.0], [0.0, 0.0]]).transform(), None);
        let zoom = pinched([[0.0, 0.0], [1.0, 0.0]], [[9000.0, 0.0], [20000.0, 0.0]]);
        assert_eq!((zoom.scale, zoom.centre), (MOST_SCALE, [1050.0, 0.0]));
    }

    #[test]
    fn one_finger_moves_nothing() {
        let mut zoom = pinched([[-10.0, 0.0], [10.0, 0.0]], [[-20.0, 0.0], [20.0, 0.0]]);
        zoom.lift(1);
        let before = zoom.transform();
        zoom.drag(0, [70.0, 70.0], SIZE);
        assert_eq!((zoom.transform(), zoom.is_pinching()), (before, false));
    }
}
