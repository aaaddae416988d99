use super::{Setup, description};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Classic,
    Dots,
    Super,
    Rush,
    Roam,
    Arcade,
}

impl Preset {
    pub const ALL: [Self; 6] = [Self::Classic, Self::Dots, Self::Super, Self::Rush, Self::Roam, Self::Arcade];
    pub const NAMES: [&str; 6] = ["classic", "dots", "super", "rush", "roam", "arcade"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The setup that a description with this `mode` starts from.
    pub fn setup(self) -> Setup {
        let setup = match self.description() {
            "" => Setup::default(),
            text => description::read_resolved(text).expect("the presets are tested").setup,
        };
        Setup { mode: self, start_is_presets: setup.start.is_some(), ..setup }
    }

    fn description(self) -> &'static str {
        match self {
            Self::Classic => "",
            Self::Dots => "board: 50x50\ntick: 200\nlength: 2\nstart: 1,0\nmargin: on\ngrace: off",
            Self::Super => "board: 15x25\ntick: 500\nstart: 2,0\nmargin: on\ngrace: off",
            Self::Rush => "board: 20x30\ntick: 300\nstart: 2,10\nspeedup: 10\ntail: solid\ngrace: off",
            Self::Roam => {
                "board: fit\ntick: 100\nlength: 2\nstart: 1,0\nedges: wrap\nbody: pass\nreach: on\ngrace: off"
            }
            Self::Arcade => "board: 30x30\ntick: 100\nstart: 2,0\ngrace: off",
        }
    }
}
