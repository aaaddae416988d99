use strum::{EnumString, VariantNames};

/// How well the rivals play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Strength {
    Easy,
    Medium,
    Hard,
}
