//! The board of a first visit, as markup. `scripts/post-build` puts it in `index.html`, so that it is on screen before
//! the WebAssembly has come. A browser test compares it with the live board, pixel by pixel.

use super::look::Look;
use crate::{
    app::{
        games::{catalogue::Card, choices::Preferences, first_food},
        input::{
            hints::{Controls, Device, Hint, Moment},
            keys::{KeyMap, Layout},
        },
        page::PHONE_WIDTH_PX,
    },
    game::Game,
    grid::Size,
    rules::Rules,
    shapes::{Ends, FACE, Outline, Pose, WHOLE, place, stripes, view_box},
    store::{Language, Records, Settings, Theme},
    words::ToPhrase,
};
use strum::VariantArray;

/// Any nearer, and the snake would look hungry.
const FOOD_OUT_OF_SIGHT: usize = 6;

/// The contents of the page's `<template>`, for this crate's own build.
#[doc(hidden)]
pub fn first_board() -> String {
    let [wide, tall] = [false, true].map(|is_upright_phone| {
        Preferences::of_window(&Records::default(), is_upright_phone).apply(Card::classic())
    });
    let suits = |rules: &Rules, seed| first_food::has_food_ahead(&Game::new(rules, seed), FOOD_OUT_OF_SIGHT);
    let seed = (0..).find(|&seed| suits(&wide, seed) && suits(&tall, seed)).unwrap_or_default();
    let [wide, tall] = [wide, tall].map(|rules| Game::new(&rules, seed));

    // The window may be turned or resized while the game is on its way.
    let styles = format!(
        "@media (width<{PHONE_WIDTH_PX}px) and (aspect-ratio<1){{{}}}\
         @media (width>={PHONE_WIDTH_PX}px) or (aspect-ratio>=1){{{}}}",
        showing(&tall, "wide"),
        showing(&wide, "tall"),
    );
    let languages = Language::VARIANTS.iter().filter(|&&language| language != Language::Auto);
    let docks: String = languages.copied().map(dock).collect();
    format!(
        r##"<style>{styles}</style><main id="first-board" data-seed="{seed}"><div class="play">
<header><svg class="drawing wordmark" aria-hidden="true"><use href="#wordmark"/></svg></header>
<div class="stage">{}{}</div>{docks}<div class="toolbar"><p class="introduction"></p></div></div></main>"##,
        board(&wide, "wide"),
        board(&tall, "tall"),
    )
}

/// What the game is and how to start it, which the player may do at once. `waiting.js` keeps one language.
fn dock(language: Language) -> String {
    let hints = |device| -> String {
        let keys = KeyMap::new(&Settings::default(), &Layout::default());
        let hints = Controls { device, keys, has_two_buttons: false }.hints(Moment::FIRST);
        let hint = |Hint { keys, does }| match (keys.translate(language), does.phrase().translate(language)) {
            (keys, does) if keys.is_empty() => format!("<span>{does}</span>"),
            (keys, does) => format!("<span><kbd>{keys}</kbd> {does}</span>"),
        };
        hints.into_iter().map(hint).collect()
    };
    format!(
        r#"<div class="dock" lang="{}"><p class="introduction"><span>{}</span></p>
<p class="hints for-keys">{}</p><p class="hints for-touch">{}</p></div>"#,
        language.tag(),
        Card::classic().blurb.phrase().translate(language),
        hints(Device::Keyboard),
        hints(Device::Touch),
    )
}

/// Lays the screen out for `game`, and hides the `other` board.
fn showing(game: &Game, other: &str) -> String {
    let Size { width, height } = game.board().size();
    format!(
        "#first-board .play{{--columns:{width};--rows:{height};--letters:0}}#first-board .{other}{{display:none}}"
    )
}

/// What the components of `ui/board` draw for a lone, short, round snake on a bare board.
fn board(game: &Game, class: &str) -> String {
    let (size, snake) = (game.board().size(), &game.snakes()[0]);
    let (view_box, lawn) = (view_box(size), stripes(size));
    let sprite = Look::new(Theme::Auto, game.setup().mode, false).food();
    let foods: String =
        game.foods().map(|cell| format!(r#"<use href="{sprite}" transform="{}"/>"#, place(cell))).collect();
    let Outline { body: [body, _], markings: [markings, _], markings_offset, head_position, head_angle } =
        Pose::new(&Ends::of(snake), WHOLE).outline(false);
    format!(
        r##"<div class="board {class}">
<svg class="ground" viewBox="{view_box}" aria-hidden="true"><path class="lawn" d="{lawn}"/>{foods}</svg>
<svg class="actors" viewBox="{view_box}" aria-hidden="true"><g class="snake-0 round">
<g class="shade"><path class="ends" d="{body}"/></g><g class="skin"><path class="ends" d="{body}"/></g>
<path class="markings" stroke-dashoffset="{markings_offset}" d="{markings}"/>
<g transform="{head_position} rotate({head_angle})"><g class="head">
<use href="#crest-0"/><use href="#head-round"/>{FACE}</g></g></g></svg></div>"##
    )
}
