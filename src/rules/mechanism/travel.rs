//! The answers that journeys and nights need.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::units::{Fraction, Name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Marching {
    pub travel_watches: u8,
    /// Further watches, each of which brings the `tired` condition.
    pub forced_watches: u8,
    pub tired: Name,
    /// Travelling more days than this in a row brings `tired` too.
    pub days_between_rests: Option<u8>,
    /// Making camp, before a night in the wild.
    #[serde(default)]
    pub camp_watches: u8,
    pub sleep_watches: u8,
    /// The condition for a day in the wild with less sleep than that.
    pub sleepless: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// The speed, in feet a turn, that covers one clear hex in a watch.
    pub speed_per_hex: NonZeroU16,
    /// In place of the terrain's own pace.
    pub road: Fraction,
    #[serde(default)]
    pub weather: Vec<(Name, Fraction)>,
    pub part_hexes: PartHexes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartHexes {
    Kept,
    LostOnResting,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wilderness {
    /// The watch in which the day's encounter check falls.
    pub check_watch: Dice,
    /// The condition for a day without food.
    pub hungry: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rest {
    /// HP for an unbroken day of rest.
    pub day: Dice,
}
