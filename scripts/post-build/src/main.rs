//! Trunk's `post_build` hook. It splits a release build into parts, and gives it the first board, a name of its own,
//! a Content-Security-Policy and a service worker. Any build fails here if its files don't fit together.
//!
//! It is written in Rust because Cargo is the one tool that every user of Trunk has, on every system.

mod check;
mod naming;
mod offline;
mod page;
mod relays;
mod site;
mod split;
mod tools;

use eyre::{Result, WrapErr};
use site::{PAGE, PROGRAM, Site};
use std::{env, process::ExitCode};

fn main() -> ExitCode {
    let Err(error) = run() else { return ExitCode::SUCCESS };
    eprintln!("error: scripts/post-build could not make a working site: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    // Given a folder, it brings a release build up to date with what has been edited there.
    if let Some(folder) = env::args_os().nth(1) {
        return finish(&Site::at(folder));
    }

    let from_trunk =
        |name| env::var(name).wrap_err_with(|| format!("there is no folder to work on, and no {name}"));
    let site = Site::at(from_trunk("TRUNK_STAGING_DIR")?);
    relays::write(&site)?;
    // The policy would block the live reload of `trunk serve`, and the worker would hide each edit.
    if from_trunk("TRUNK_PROFILE")? != "release" {
        return check::check(&site);
    }

    split::split(&site)?;
    for script in ["snake.js", split::LOADER].map(|script| format!("{PROGRAM}/{script}")) {
        site.write(&script, &page::without_remarks(&site.read(&script)?)?)?;
    }
    let html =
        page::with_first_board(&page::without_remarks(&site.read(PAGE)?)?, &tools::draw_first_board()?)?;
    site.write(PAGE, &page::with_preloaded(&html, split::LOADER)?)?;
    finish(&site)
}

/// Each step hashes what the one before has written.
fn finish(site: &Site) -> Result<()> {
    naming::name_program(site)?;
    let mut html = page::with_policy(&site.read(PAGE)?, &relays::origins(site)?)?;
    if let Ok(address) = env::var("SNAKE_SITE_URL") {
        html = page::with_absolute_preview(&html, &address);
    }
    site.write(PAGE, &html)?;
    offline::write_worker(site)?;
    check::check(site)
}
