//! The files of `assets/levels`, in the journey's order.

use super::level::Level;
use crate::{
    rules::{Rules, World},
    words::{Text, deep_levels::*, levels::*},
};
use std::sync::LazyLock;

/// A level's id, its file, its name, its line and any nudge.
type Listed = (&'static str, &'static str, Text, Text, &'static [Text]);

macro_rules! world {
    ($folder:literal: $($id:literal $name:ident $line:ident $($nudge:ident)?,)*) => {
        [$(($id, include_str!(concat!("../../../assets/levels/", $folder, "/", $id, ".txt")), $name, $line, &[$($nudge)?])),*]
    };
}

#[rustfmt::skip]
const WORLDS: [(World, [Listed; 10]); 9] = [
    (World::Meadow, world!("meadow":
        "first-bites" FIRST_BITES FIRST_BITES_LINE,
        "garden-door" GARDEN_DOOR GARDEN_DOOR_LINE,
        "detour" DETOUR DETOUR_LINE,
        "porch" PORCH PORCH_LINE PORCH_NUDGE,
        "orchard" ORCHARD ORCHARD_LINE,
        "potting-shed" POTTING_SHED POTTING_SHED_LINE POTTING_SHED_NUDGE,
        "growth-spurt" GROWTH_SPURT GROWTH_SPURT_LINE,
        "own-tail" OWN_TAIL OWN_TAIL_LINE,
        "runaways" RUNAWAYS RUNAWAYS_LINE,
        "full-house" FULL_HOUSE FULL_HOUSE_LINE,
    )),
    (World::Castle, world!("castle":
        "gatehouse" GATEHOUSE GATEHOUSE_LINE,
        "locksmith" LOCKSMITH LOCKSMITH_LINE,
        "two-doors" TWO_DOORS TWO_DOORS_LINE,
        "roundabout" ROUNDABOUT ROUNDABOUT_LINE,
        "back-stairs" BACK_STAIRS BACK_STAIRS_LINE,
        "dungeon" DUNGEON DUNGEON_LINE,
        "spare-room" SPARE_ROOM SPARE_ROOM_LINE SPARE_ROOM_NUDGE,
        "masons" MASONS MASONS_LINE,
        "the-keep" THE_KEEP THE_KEEP_LINE,
        "throne-room" THRONE_ROOM THRONE_ROOM_LINE,
    )),
    (World::Harbour, world!("harbour":
        "heave-ho" HEAVE_HO HEAVE_HO_LINE,
        "cargo" CARGO CARGO_LINE,
        "sluice" SLUICE SLUICE_LINE,
        "piers" PIERS PIERS_LINE,
        "ballast" BALLAST BALLAST_LINE BALLAST_NUDGE,
        "drawbridge" DRAWBRIDGE DRAWBRIDGE_LINE,
        "short-handed" SHORT_HANDED SHORT_HANDED_LINE,
        "ferry" FERRY FERRY_LINE,
        "market-day" MARKET_DAY MARKET_DAY_LINE,
        "high-tide" HIGH_TIDE HIGH_TIDE_LINE HIGH_TIDE_NUDGE,
    )),
    (World::Glacier, world!("glacier":
        "first-frost" FIRST_FROST FIRST_FROST_LINE,
        "frozen-lake" FROZEN_LAKE FROZEN_LAKE_LINE,
        "bridges" BRIDGES BRIDGES_LINE,
        "the-pole" THE_POLE THE_POLE_LINE,
        "crevasse" CREVASSE CREVASSE_LINE,
        "floes" FLOES FLOES_LINE,
        "sledge" SLEDGE SLEDGE_LINE SLEDGE_NUDGE,
        "avalanche" AVALANCHE AVALANCHE_LINE,
        "slalom" SLALOM SLALOM_LINE,
        "summit" SUMMIT SUMMIT_LINE SUMMIT_NUDGE,
    )),
    (World::Forest, world!("forest":
        "hedgehogs" HEDGEHOGS HEDGEHOGS_LINE,
        "crossing" CROSSING CROSSING_LINE,
        "after-you" AFTER_YOU AFTER_YOU_LINE AFTER_YOU_NUDGE,
        "neighbour" NEIGHBOUR NEIGHBOUR_LINE,
        "deer-paths" DEER_PATHS DEER_PATHS_LINE DEER_PATHS_NUDGE,
        "prickles" PRICKLES PRICKLES_LINE,
        "woodpile" WOODPILE WOODPILE_LINE,
        "picnic" PICNIC PICNIC_LINE,
        "stalker" STALKER STALKER_LINE,
        "the-lodge" THE_LODGE THE_LODGE_LINE,
    )),
    (World::Cosmos, world!("cosmos":
        "lift-off" LIFT_OFF LIFT_OFF_LINE,
        "hemispheres" HEMISPHERES HEMISPHERES_LINE,
        "slingshot" SLINGSHOT SLINGSHOT_LINE,
        "light-load" LIGHT_LOAD LIGHT_LOAD_LINE,
        "airlock" AIRLOCK AIRLOCK_LINE AIRLOCK_NUDGE,
        "four-moons" FOUR_MOONS FOUR_MOONS_LINE,
        "freight" FREIGHT FREIGHT_LINE,
        "comet" COMET COMET_LINE,
        "event-horizon" EVENT_HORIZON EVENT_HORIZON_LINE,
        "homecoming" HOMECOMING HOMECOMING_LINE,
    )),
    (World::Canyon, world!("canyon":
        "look-down" LOOK_DOWN LOOK_DOWN_LINE,
        "tall-order" TALL_ORDER TALL_ORDER_LINE,
        "stepping-stone" STEPPING_STONE STEPPING_STONE_LINE STEPPING_STONE_NUDGE,
        "run-up" RUN_UP RUN_UP_LINE RUN_UP_NUDGE,
        "doormat" DOORMAT DOORMAT_LINE DOORMAT_NUDGE,
        "windfall" WINDFALL WINDFALL_LINE WINDFALL_NUDGE,
        "abseil" ABSEIL ABSEIL_LINE ABSEIL_NUDGE,
        "doorstep" DOORSTEP DOORSTEP_LINE DOORSTEP_NUDGE,
        "rope-bridge" ROPE_BRIDGE ROPE_BRIDGE_LINE ROPE_BRIDGE_NUDGE,
        "cliff-edge" CLIFF_EDGE CLIFF_EDGE_LINE CLIFF_EDGE_NUDGE,
    )),
    (World::Mine, world!("mine":
        "footstool" FOOTSTOOL FOOTSTOOL_LINE FOOTSTOOL_NUDGE,
        "padlock" PADLOCK PADLOCK_LINE PADLOCK_NUDGE,
        "trapdoor" TRAPDOOR TRAPDOOR_LINE TRAPDOOR_NUDGE,
        "ore-chute" ORE_CHUTE ORE_CHUTE_LINE ORE_CHUTE_NUDGE,
        "lost-and-found" LOST_AND_FOUND LOST_AND_FOUND_LINE LOST_AND_FOUND_NUDGE,
        "piggyback" PIGGYBACK PIGGYBACK_LINE PIGGYBACK_NUDGE,
        "dead-weight" DEAD_WEIGHT DEAD_WEIGHT_LINE DEAD_WEIGHT_NUDGE,
        "false-floor" FALSE_FLOOR FALSE_FLOOR_LINE FALSE_FLOOR_NUDGE,
        "dumb-waiter" DUMB_WAITER DUMB_WAITER_LINE DUMB_WAITER_NUDGE,
        "pit-props" PIT_PROPS PIT_PROPS_LINE PIT_PROPS_NUDGE,
    )),
    (World::Volcano, world!("volcano":
        "vents" VENTS VENTS_LINE VENTS_NUDGE,
        "both-sides" BOTH_SIDES BOTH_SIDES_LINE BOTH_SIDES_NUDGE,
        "cellar" CELLAR CELLAR_LINE CELLAR_NUDGE,
        "sulphur" SULPHUR SULPHUR_LINE SULPHUR_NUDGE,
        "fire-escape" FIRE_ESCAPE FIRE_ESCAPE_LINE FIRE_ESCAPE_NUDGE,
        "loose-rock" LOOSE_ROCK LOOSE_ROCK_LINE LOOSE_ROCK_NUDGE,
        "juggler" JUGGLER JUGGLER_LINE JUGGLER_NUDGE,
        "obsidian" OBSIDIAN OBSIDIAN_LINE OBSIDIAN_NUDGE,
        "magma-chamber" MAGMA_CHAMBER MAGMA_CHAMBER_LINE MAGMA_CHAMBER_NUDGE,
        "crater" CRATER CRATER_LINE CRATER_NUDGE,
    )),
];

pub(crate) fn levels() -> &'static [Level] {
    static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let levels_of = |(world, levels): (World, [Listed; 10])| {
            levels.into_iter().enumerate().map(move |(place, (id, file, name, line, nudge))| {
                let rules: Rules = file.parse().expect("the tests play every level");
                Level {
                    id,
                    world,
                    place,
                    name,
                    line,
                    nudge: nudge.first().copied(),
                    kind: rules.kind(),
                    rules,
                }
            })
        };
        WORLDS.into_iter().flat_map(levels_of).collect()
    });
    &LEVELS
}

impl World {
    pub(crate) fn levels(self) -> impl Iterator<Item = &'static Level> {
        levels().iter().filter(move |level| level.world == self)
    }
}
