//! The places that a game can be set in. They change its look, and nothing else.

use strum::{Display, EnumString, VariantArray};

/// Each is a folder of `assets/levels`, a look in `style/worlds.css`, a scene in `assets/scenery.svg` and a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum World {
    Meadow,
    Castle,
    Harbour,
    Glacier,
    Forest,
    Cosmos,
    Canyon,
    Mine,
    Volcano,
}
