//! The answers that journeys and nights need.

use std::num::{NonZeroU8, NonZeroU16};

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::rules::Bands;
use crate::rules::mechanism::Counting;
use crate::units::{Fraction, Name, Span, is_default};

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
pub enum Pace {
    /// By the slowest member's speed, changed by terrain.
    BySpeed {
        /// The speed, in feet a turn, that covers one clear hex in a watch.
        speed_per_hex: NonZeroU16,
        /// In place of the terrain's own pace.
        road: Fraction,
        flying: Fraction,
        #[serde(default)]
        weather: Vec<(Name, Fraction)>,
        part_hexes: PartHexes,
        told_in: Measure,
    },
    /// In hexes a day, whatever the terrain.
    ByConveyance {
        on_foot: u8,
        mounted: u8,
        flying: u8,
        rowed: u8,
        sailed: u8,
        /// Animals and vessels with a figure of their own.
        except: Vec<(Name, u8)>,
        /// Taken off, but not on the water.
        weather: Vec<(Name, u8)>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PartHexes {
    Kept,
    LostOnResting,
}

/// How a table speaks of pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Measure {
    MilesADay,
    HexesAWatch,
}

/// How an animal's load is counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Beasts {
    /// As a character's is. A rider weighs so many coins, besides what they carry.
    AsCharacters { rider: u16 },
    /// A rider is so many points, besides their own.
    Points { coins_a_point: NonZeroU16, items_a_point: NonZeroU8, rider: u8, count: Counting },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wilderness {
    pub hex_miles: NonZeroU8,
    /// The watch in which the day's encounter check falls.
    pub check_watch: Dice,
    /// In place of the terrain's chance, for a party that flies.
    pub aloft_in_six: u8,
    /// The conditions for a day without food, and without water.
    pub hungry: Name,
    pub thirsty: Name,
    /// It holds a day's water for one.
    pub waterskin: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foraging {
    pub in_six: u8,
    pub feeds: Dice,
    /// Of travel.
    pub once_a: Period,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Period {
    Watch,
    Day,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hunting {
    pub in_six: u8,
    /// A day is the watches that could have been travel.
    pub takes_a: Period,
    pub table: Name,
    pub meals_a_hit_die: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayTrips {
    pub step: Span,
    /// After dawn. A trip that is still out then becomes a journey.
    pub nightfall: Span,
}

/// HP regained without magic.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rest {
    /// For an unbroken day of rest.
    pub day: Option<Dice>,
    pub day_needs_a_haven: bool,
    /// For a night's sleep in the wild, and somewhere safe.
    pub night: Option<Dice>,
    pub safe_night: Option<Dice>,
    /// Somewhere safe has them all.
    pub needs: Vec<Comfort>,
    /// How long a short rest takes, and what it heals. There is one between fights.
    pub short: Option<(Span, Dice)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Comfort {
    Meal,
    Own(Name),
    /// Anyone in the party may have it.
    Shared(Name),
    /// The camp is not woken.
    Quiet,
    /// No watch on guard. The guards can then face danger alone.
    OffDuty,
}

/// Travel by boat. Chances are in 6 unless they are named as percent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waters {
    /// On open water, with a navigator or in sight of land. Otherwise it is certain.
    pub lost: u8,
    pub sight_miles: u8,
    /// On a river, unless `wilder` has its terrain.
    pub encounter: u8,
    pub wilder: Vec<(Name, u8)>,
    pub river_table: Name,
    /// In miles a day.
    pub current: Dice,
    /// What is left of a leaking vessel's speed.
    pub leaking: Fraction,
    pub wrecked_percent: u8,
    pub sunk_percent: u8,
    /// On a shore that is not clear ground.
    pub beached: u8,
    /// By how many feet a round slower those who flee are.
    pub escape_percent: Bands<u8>,
    pub least_gain_feet: NonZeroU8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Winds {
    pub dice: Dice,
    pub bands: Bands<Wind>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    pub name: Name,
    pub sails: Fraction,
    pub oars: Fraction,
    /// For a seaworthy vessel, and for another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leak_percent: (u8, u8),
    #[serde(default, skip_serializing_if = "is_default")]
    pub storm: bool,
}

/// What a generated region has besides its terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Regions {
    pub hexes_a_settlement: NonZeroU16,
    pub hexes_a_river: NonZeroU16,
    /// A settlement's name is one of each.
    pub name_starts: Vec<String>,
    pub name_ends: Vec<String>,
}
