//! The games that the mode picker offers, and what to call a game.

use super::words::{self as w, Text};
use crate::rules::{Key, Preset, Rules, Setup, description};

pub struct Card {
    pub title: &'static str,
    pub blurb: &'static str,
    pub rules: Rules,
}

/// A title, a line about the game, and its description.
type Offer = (Text, Text, &'static str);

const COMBINATIONS: [Offer; 8] = [
    (w::WORMHOLES, w::WORMHOLES_BLURB, "portals: 3\nfoods: 2"),
    (w::BRICKYARD, w::BRICKYARD_BLURB, "bricks: on\nbonus: on"),
    (w::HEDGES, w::HEDGES_BLURB, "maze: random\nedges: wrap"),
    (w::TWO_HEADS, w::TWO_HEADS_BLURB, "flip: on\ntick: 150"),
    (w::HUNT, w::HUNT_BLURB, "flee: on\npoison: on\nfoods: 3"),
    (w::MIDNIGHT, w::MIDNIGHT_BLURB, "dark: on\nmaze: courtyard"),
    (w::SPRINT, w::SPRINT_BLURB, "goal: 25\nfoods: 3\ntick: 100"),
    (w::FEAST, w::FEAST_BLURB, "goal: 60s\nfoods: 20\nreach: on\nbody: pass\nedges: wrap"),
];

const COMPANY: [Offer; 2] = [
    (w::TWO_PLAYERS, w::TWO_PLAYERS_BLURB, "players: 2\nboard: 23x19\nfoods: 3"),
    (w::RIVALS, w::RIVALS_BLURB, "rivals: 2\nboard: 23x19\nfoods: 3"),
];

pub fn presets() -> Vec<Card> {
    let card = |preset: Preset| {
        let (title, blurb) = w::preset(preset);
        Some(Card { title, blurb, rules: Rules::new(preset.setup()).ok()? })
    };
    Preset::ALL.into_iter().filter_map(card).collect()
}

pub fn combinations() -> Vec<Card> {
    cards(&COMBINATIONS)
}

pub fn company() -> Vec<Card> {
    cards(&COMPANY)
}

/// A card's game is named in English, so that its link reads well in any language.
fn cards(offers: &[Offer]) -> Vec<Card> {
    let card = |(title, blurb, description): &Offer| {
        let rules = format!("name: {}\n{description}", title.english()).parse().ok()?;
        Some(Card { title: title.get(), blurb: blurb.get(), rules })
    };
    offers.iter().filter_map(card).collect()
}

pub fn title(setup: &Setup) -> String {
    let is_tweak = |key: &Key| {
        matches!(key, Key::Mode | Key::Board | Key::Seed | Key::Tick | Key::Foods | Key::Start | Key::Pilot)
    };
    let offer = COMBINATIONS.iter().chain(&COMPANY).find(|offer| offer.0.english() == setup.name);
    match offer {
        Some(offer) => offer.0.get(),
        None if !setup.name.is_empty() => &setup.name,
        None if setup.map.is_some() => w::LEVEL.get(),
        None if description::changes(setup).iter().all(|(key, _)| is_tweak(key)) => w::preset(setup.mode).0,
        None => w::CUSTOM.get(),
    }
    .into()
}

/// The card or the preset that `setup` was made from, which is what "normal" means for it.
pub fn usual(setup: &Setup) -> Setup {
    let card = combinations().into_iter().chain(company()).find(|card| card.rules.setup().name == setup.name);
    card.map_or_else(|| setup.mode.setup(), |card| card.rules.setup().clone())
}
