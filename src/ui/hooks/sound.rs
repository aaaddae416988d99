use leptos::ev;

use super::listen::listen;
use crate::{
    browser::audio,
    play::Command,
    ui::context::{use_session, use_settings},
};

/// Plays the game's cues.
pub fn use_sound() {
    let settings = use_settings();
    let wake = move || {
        if !settings.with(|settings| settings.muted) {
            audio::wake();
        }
    };
    listen(ev::keydown, move |_| wake());
    listen(ev::pointerdown, move |_| wake());
    listen(ev::pointerup, move |_| wake());

    use_session().on_command(move |command| {
        if let Command::Play(cue) = command {
            settings.with(|settings| audio::cue(cue, settings));
        }
    });
}
