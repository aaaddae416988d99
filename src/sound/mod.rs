//! Every sound, as samples. Nothing is recorded, and the browser only plays them.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod benchmark;
mod effects;
mod synth;
mod tunes;

pub(crate) use self::{
    effects::effect,
    synth::SAMPLE_RATE,
    tunes::{Note, Tune},
};
