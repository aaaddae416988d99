//! How a player can make the snake their own.

use strum::{Display, EnumString, VariantArray};

/// Each is a `wear-…` drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Outfit {
    #[default]
    Bare,
    Flower,
    Bow,
    Glasses,
    Scarf,
    Horns,
    Feelers,
    Wings,
    Crown,
    Cap,
    Moustache,
    Party,
    Headphones,
    Halo,
    Topper,
}

/// Each is a `colour-…` class of `style/snake.css`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    #[default]
    Violet,
    Green,
    Blue,
    Teal,
    Pink,
    Orange,
}

/// Each is a `food-…` drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Fruit {
    #[default]
    Apple,
    Cherries,
    Strawberry,
    Tangerine,
    Pear,
    Melon,
}
