//! One file for each piece, with all of its rules. [`entry`] asks them what a head meets.

pub(super) mod boxes;
pub(super) mod entry;
pub(super) mod exit;
pub(super) mod gate;
pub(super) mod ice;
pub(super) mod lock;
pub(super) mod one_way;
pub(super) mod patrol;
