/// How well the rivals play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    Easy,
    Medium,
    Hard,
}
