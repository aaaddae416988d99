//! Carries out what the page's reducer asks for.

use super::{audio, files, focus, install, offline, page, share, solver};
use crate::app::page::{Command, Reply};
use leptos::{prelude::window, task::spawn_local};
use web_sys::Event;

/// `cause` is the browser's event that led to the command. An answer goes to `reply`, later.
pub fn carry_out(command: Command, cause: Option<&Event>, reply: impl Fn(Reply) + Copy + 'static) {
    match command {
        Command::PreventDefault => cause.into_iter().for_each(prevent),
        Command::WakeSound => audio::wake(move |is_awake| reply(Reply::SoundAwake(is_awake))),
        Command::Sound(cue, volume) => audio::play(cue, volume),
        Command::Vibrate(cue) => audio::vibrate(cue),
        Command::Focus(focus_move) => focus::make_move(focus_move),
        Command::ToggleFullScreen => page::toggle_full_screen(),
        Command::Solve(code) => solver::ask(&code, move |answer| reply(Reply::Solved(answer))),
        Command::StopSolving => solver::stop(),
        Command::OpenShareSheet { message, link } => {
            spawn_local(async move { reply(Reply::SheetClosed(share::by_sheet(&message, &link).await)) })
        }
        Command::Copy(text) => {
            spawn_local(async move { reply(Reply::Copied(share::by_clipboard(&text).await)) })
        }
        Command::SaveFile { name, text } => files::download(&name, &text),
        Command::Install => install::ask(),
        Command::Reload => _ = window().location().reload(),
        Command::Update => spawn_local(async { _ = offline::update().await }),
    }
}

fn prevent(event: &Event) {
    event.prevent_default();
    // A button's own handler is no default action, so a click must not reach it.
    if event.type_() == "click" {
        event.stop_propagation();
    }
}
