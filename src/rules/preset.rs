/// A `mode`: the setup that a description starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}
