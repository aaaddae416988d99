use leptos::prelude::*;

use super::sweeper::page_signal;
use crate::{app::form::Typed, rules::Setup};

/// What has been entered under Custom. It outlives its dialog, so a slip that closes that loses nothing.
#[derive(Clone, Copy)]
pub struct CustomGame {
    /// `None` until something is changed.
    pub setup: RwSignal<Option<Setup>>,
    pub typed: RwSignal<Typed>,
}

pub fn provide_custom_game() {
    provide_context(CustomGame { setup: page_signal(None), typed: page_signal(Typed::default()) });
}

pub fn use_custom_game() -> CustomGame {
    expect_context()
}
