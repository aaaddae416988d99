//! Drawings on a cell 100 wide, centred on the origin and facing right. Themes colour their classes.
//!
//! They are set as inner HTML, so nothing of a player's goes in but a checked [`Picture`].

use crate::store::{Picture, Theme};

pub const WALL: &str = concat!(
    r#"<path class="mortar" d="M-50-50h100v100h-100z"/>"#,
    r#"<path class="brick" d="M-46-46h92v42h-92zM-50 4h46v42h-46zM4 4h46v42h-46z"/>"#,
);

/// A toadstool with a cross on its cap.
pub const POISON: &str = concat!(
    r#"<path class="stalk" d="M-13 4h26l4 32q-17 9-34 0z"/>"#,
    r#"<path class="cap" d="M-42 8c0-62 84-62 84 0q-42 12-84 0z"/>"#,
    r#"<path class="cross" d="M-10-24l20 20m0-20l-20 20"/>"#,
);

pub const BONUS: &str =
    r#"<path class="star" d="M0-32l10 21 23 3-17 16 5 23-21-11-21 11 5-23-17-16 23-3z"/>"#;

/// A piece of a map's snake that belongs to no head.
pub const STRAY: &str = r#"<circle class="hide" r="30"/>"#;

const APPLE: &str = concat!(
    r#"<ellipse class="shadow" cy="36" rx="28" ry="9"/>"#,
    r#"<path class="fruit" d="M0-20c-18-15-40-2-37 22 3 26 20 42 37 34 17 8 34-8 37-34 3-24-19-37-37-22z"/>"#,
    r#"<path class="leaf" d="M0-24q0-22 24-21-1 21-24 21z"/><path class="gleam" d="M-24 2q0-11 8-13"/>"#,
);

const EGG: &str = concat!(
    r#"<ellipse class="shadow" cy="38" rx="28" ry="8"/>"#,
    r#"<path class="fruit shell" d="M0-42c18 0 32 28 32 48a32 33 0 0 1-64 0c0-20 14-48 32-48z"/>"#,
    r#"<path class="speckles" d="M10-10h1M16 12h1M-2 20h1"/>"#,
);

const BERRY: &str = r#"<circle class="fruit" r="42"/>"#;

const PIXELS: &str =
    r#"<path class="fruit" d="M-14-42h28v28h28v28h-28v28h-28v-28h-28v-28h28v28h28v-28h-28z"/>"#;

const ROUND_HEAD: &str = concat!(
    r#"<path class="tongue" d="M44 0h26l10-9m-10 9l10 9"/>"#,
    r#"<path class="hide" d="M-34-30c20-22 86-22 86 30s-66 52-86 30q-16-30 0-60z"/>"#,
    r#"<path class="mouth" d="M49-19q-24 0-24 19t24 19q6-19 0-38z"/>"#,
    r#"<path class="nostrils" d="M39-10h1M39 10h1"/>"#,
);

const SQUARE_HEAD: &str = r#"<path class="hide" d="M-47-47h70l26 24v46l-26 24h-70z"/>"#;

const EYES: &str = concat!(
    r#"<g class="eyes"><circle cx="6" cy="-21" r="17"/><circle cx="6" cy="21" r="17"/>"#,
    r#"<path class="pupils" d="M11-21h1M11 21h1"/></g>"#,
    r#"<path class="daze" d="M-3-30l18 18m0-18l-18 18M-3 12l18 18m0-18l-18 18"/>"#,
);

/// So that each snake differs by shape: plain, ears, horns and a frill.
const CRESTS: [&str; 4] = [
    "",
    r#"<path class="crest" d="M-26-40h1M-26 40h1"/>"#,
    r#"<path class="hide" d="M8-38l-48-26 10 40zM8 38l-48 26 10-40z"/>"#,
    r#"<path class="hide" d="M-16-58l-22 8 6 18-18 6v52l18 6-6 18 22 8 14-20v-76z"/>"#,
];

/// Square themes have a snake of blocks, which moves cell by cell.
pub fn is_square(theme: Theme) -> bool {
    matches!(theme, Theme::Dots | Theme::Super | Theme::Lcd)
}

pub fn food(theme: Theme, picture: Option<&Picture>) -> String {
    match (picture, theme) {
        (Some(picture), _) => photo(picture, 46),
        (_, Theme::Rush) => EGG.into(),
        (_, Theme::Dots | Theme::Roam) => BERRY.into(),
        (_, Theme::Lcd) => PIXELS.into(),
        _ => APPLE.into(),
    }
}

pub fn head(theme: Theme, snake: usize) -> String {
    [CRESTS[snake], if is_square(theme) { SQUARE_HEAD } else { ROUND_HEAD }, EYES].concat()
}

pub fn photo(picture: &Picture, radius: u32) -> String {
    format!(
        r#"<image href="{}" x="-{radius}" y="-{radius}" width="{1}" height="{1}"/>"#,
        picture.url(),
        radius * 2
    )
}
