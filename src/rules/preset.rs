use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames};

/// A `mode`: the setup that a description starts from. Run codes hold its position.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, EnumCount, EnumString, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Preset {
    Classic,
    Dots,
    Super,
    Rush,
    Roam,
    Arcade,
}

impl Preset {
    pub const ALL: [Self; Self::COUNT] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();
    pub const NAMES: [&str; Self::COUNT] = *<Self as VariantNames>::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }
}
