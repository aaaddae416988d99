//! Help: the controls, and each piece and twist as a picture with one line.

use crate::{
    app::input::hints::{Controls, Device, Hint},
    game::{Game, Turns, step},
    rules::{Key, Rules},
    store::Binding,
    words as w,
    words::{Phrase, Text, ToPhrase},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Topic {
    pub title: Text,
    pub line: Text,
    /// A small game that shows it, with `/` between the lines of its description.
    scene: &'static str,
    /// How many steps into that game the picture is taken.
    steps: u32,
}

pub(crate) const PIECES: [Topic; 2] = [
    Topic { title: w::FOOD, line: w::FOOD_HELP, scene: "...../>>A.*/...../.....", steps: 0 },
    Topic { title: w::WALL, line: w::WALL_HELP, scene: "*...#/>>A.#/....#/..###", steps: 0 },
];
/// What only a map has. A scene begins with a key, as a row of letters could be a level's name.
pub(crate) const MAP_PIECES: [Topic; 7] = [
    Topic::still(w::KEY_AND_LOCK, w::KEY_HELP, "foods: 1/...#./>A.L*/.K.#./...#."),
    Topic::still(w::BOX, w::BOX_HELP, "foods: 1/....*/>A$../...../...$."),
    Topic::still(w::PLATE_AND_GATE, w::GATE_HELP, "foods: 1/...#*/...G./>A$O#/...#."),
    Topic::still(w::ONE_WAY, w::ONE_WAY_HELP, "foods: 1/...../>AE.*/...../.N.W."),
    Topic { title: w::THIN_ICE, line: w::ICE_HELP, scene: "foods: 1/.....*/>A%%%%/..%%%%/......", steps: 3 },
    Topic::still(w::PATROL, w::PATROL_HELP, "foods: 1/....*/>A.../...../.H..."),
    Topic::still(w::EXIT, w::EXIT_HELP, "goal: exit/....#/>>A.@/....#/....#"),
];
/// The keys that put a piece on the board, and those that change how the game goes.
pub(crate) const PIECE_KEYS: [Key; 3] = [Key::Portals, Key::Poison, Key::Bonus];
pub(crate) const TWIST_KEYS: [Key; 15] = [
    Key::Gravity,
    Key::Edges,
    Key::Maze,
    Key::Bricks,
    Key::Flip,
    Key::Flee,
    Key::Dark,
    Key::Locks,
    Key::Boxes,
    Key::Arrows,
    Key::Patrols,
    Key::Reach,
    Key::Body,
    Key::Rivals,
    Key::Brawl,
];

impl Topic {
    const fn still(title: Text, line: Text, scene: &'static str) -> Self {
        Self { title, line, scene, steps: 0 }
    }

    pub fn of(key: Key) -> Self {
        let (scene, steps) = match key {
            Key::Portals => ("...../>>1../...../.1A.*", 0),
            Key::Poison => ("....*/>>A.!/...../.....", 0),
            Key::Bonus => {
                ("bonus: on/seed: 2/edges: wrap/body: pass/reach: on/feed: 0,3/..**./>A.*./..**./.....", 1)
            }
            Key::Gravity => ("gravity: on/tick: step/....*/>>A../#...#/#...#", 0),
            Key::Edges => ("edges: wrap/...../>A..>/...../..*..", 0),
            Key::Maze => (".###./.#*../.#.#./>>A#.", 0),
            Key::Bricks => ("bricks: on/#..#./>>A../....*/.#...", 0),
            Key::Flip => ("flip: on/feed: 0,3/.>v../..>A*/...../.....", 1),
            Key::Flee => ("....*/>>A../...../...*.", 0),
            Key::Dark => ("dark: on/......../.>A...../......../......../......../......*.", 0),
            Key::Locks => ("locks: on/feed: 4,3/>A..../....../....../....../......", 0),
            Key::Boxes => ("boxes: on/feed: 4,3/>A..../....../....../....../......", 0),
            Key::Arrows => ("arrows: on/...S./>AE../....*/.W...", 0),
            Key::Patrols => ("patrols: on/...U./>>A../....*/.H...", 0),
            Key::Reach => ("...*./>>A../...*./.....", 0),
            Key::Body => ("body: pass/v.v<./v.A^./>>>^./....*", 2),
            Key::Brawl => ("brawl: on/players: 2/**>>A/...../.*.../..B<<", 0),
            _ => (">>A../...*./...../..B<<", 0),
        };
        let (title, line) = w::key(key);
        Self { title, line, scene, steps }
    }

    pub fn picture(self) -> Game {
        let rules: Rules = self.scene.replace('/', "\n").parse().expect("every picture is tested");
        let mut game = Game::new(&rules, rules.seed().unwrap_or(1));
        for _ in 0..self.steps {
            step(&mut game, Turns::default());
        }
        game
    }
}

/// What each input does on the device in hand.
pub(crate) fn controls(controls: &Controls) -> Vec<Hint> {
    match controls.device {
        Device::Touch if controls.has_two_buttons => vec![Hint::new(w::TAP, w::TAP_A_SIDE_HELP)],
        Device::Touch => vec![Hint::new(w::SWIPE, w::SWIPE_HELP), Hint::new(w::TAP, w::TAP_HELP)],
        Device::Gamepad => vec![
            Hint::new(w::D_PAD, w::STEER),
            Hint::new("A", w::SPACE_HELP),
            Hint::new("Select", w::MENU),
            Hint::new("LB RB", w::BUMPERS_HELP),
            Hint::new("B", w::BACK),
        ],
        Device::Keyboard => {
            let either = |keys: [Option<Phrase>; 2]| Phrase::joined(keys.into_iter().flatten(), " / ");
            let mut hints = vec![
                Hint::new(either([1, 0].map(|seat| Some(controls.steering(seat)))), w::STEER),
                Hint::new(w::SPACE, w::SPACE_HELP),
                Hint::new(either([controls.keys.sign(Binding::Pause), Some("Esc".phrase())]), w::PAUSE),
            ];
            let named = [
                (Binding::Restart, w::NEW_GAME),
                (Binding::Undo, w::TAKE_BACK),
                (Binding::Redo, w::REDO),
                (Binding::Hint, w::HINT),
            ];
            hints.extend(
                named
                    .into_iter()
                    .filter_map(|(binding, does)| Some(Hint::new(controls.keys.sign(binding)?, does))),
            );
            hints
        }
    }
}
