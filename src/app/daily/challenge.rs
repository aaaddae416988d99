//! What a day's challenge is called, where it is set, and its one line.

use crate::{
    rules::{
        World::{self, *},
        daily::{DailyPuzzle, Day},
        description,
    },
    words::{self as w, Phrase, Text, ToPhrase, challenges::*},
};

/// By [`Day::theme`].
const THEMES: [(World, Text, Text); 29] = [
    (Meadow, HARVEST, HARVEST_LINE),
    (Castle, COURTYARD_DASH, COURTYARD_DASH_LINE),
    (Mine, CAVE_IN, CAVE_IN_LINE),
    (Cosmos, WEIGHTLESS, WEIGHTLESS_LINE),
    (Harbour, WHIRLPOOL, WHIRLPOOL_LINE),
    (Canyon, STAMPEDE, STAMPEDE_LINE),
    (Forest, FAIRY_RING, FAIRY_RING_LINE),
    (Mine, LAMPLIGHT, LAMPLIGHT_LINE),
    (Glacier, ICE_MAZE, ICE_MAZE_LINE),
    (Volcano, ERUPTION, ERUPTION_LINE),
    (Castle, GRAND_TOUR, GRAND_TOUR_LINE),
    (Forest, WINDFALLS, WINDFALLS_LINE),
    (Glacier, DOWNHILL, DOWNHILL_LINE),
    (Castle, LOCK_AND_KEY, LOCK_AND_KEY_LINE),
    (Glacier, SKATING, SKATING_LINE),
    (Cosmos, SPACE_LANES, SPACE_LANES_LINE),
    (Forest, STALKING, STALKING_LINE),
    (Harbour, TRADE_WINDS, TRADE_WINDS_LINE),
    (Mine, NIGHT_SHIFT, NIGHT_SHIFT_LINE),
    (Forest, FORAGING, FORAGING_LINE),
    (Meadow, HEDGEHOG_LANE, HEDGEHOG_LANE_LINE),
    (Cosmos, TOPSY_TURVY, TOPSY_TURVY_LINE),
    (Volcano, LAVA_FLOW, LAVA_FLOW_LINE),
    (Canyon, ROUND_UP, ROUND_UP_LINE),
    (Castle, SECRET_PASSAGES, SECRET_PASSAGES_LINE),
    (Harbour, SMUGGLING, SMUGGLING_LINE),
    (Meadow, GROWING_SEASON, GROWING_SEASON_LINE),
    (Glacier, CURLING, CURLING_LINE),
    (Canyon, WILD_CHASE, WILD_CHASE_LINE),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Challenge {
    pub name: Text,
    /// With the number that the day's puzzle has too, or before there were any, the date.
    pub title: Phrase,
    pub line: Phrase,
    pub world: World,
}

impl Challenge {
    pub fn of(day: Day) -> Self {
        let (world, name, line) = THEMES[day.theme()];
        let number = DailyPuzzle::on(day).map_or(day.phrase(), |puzzle| puzzle.number().phrase());
        let extra =
            day.extra_key().and_then(|key| description::read(key).ok()).map(|it| w::rule_lines(&it.setup));
        let line = Phrase::sentences([line.phrase()].into_iter().chain(extra.into_iter().flatten()));
        Self { name, title: DAILY_TITLE.fill(&[&number, &name]), line, world }
    }
}
