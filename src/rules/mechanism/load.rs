//! The ways of counting what a character carries.

use serde::{Deserialize, Serialize};

use super::Rounding;
use crate::rules::Bands;
use crate::units::{Fraction, Name};

/// Speeds are in feet a turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Load {
    /// By total weight in coins. `gear` is the flat weight of all things without their own.
    Weight { gear: u16, speed: Bands<u16>, most: u16, more_per_strength: u16 },
    /// By armour worn, each as (without treasure, with treasure).
    Armour {
        unarmoured: (u16, u16),
        light: (u16, u16),
        heavy: (u16, u16),
        treasure_from: u16,
        most: u16,
    },
    /// By the slots equipped and the slots packed, whichever is slower. STR shifts the packed bands.
    Slots { equipped: Bands<u16>, packed: Bands<u16>, weakness_counts: bool, count: Counting },
    /// By points, from armour, from each oversized thing, and from the number of other items.
    Points {
        medium_armour: u8,
        heavy_armour: u8,
        free_items: u8,
        items_a_point: u8,
        levels: Bands<(String, u16)>,
        count: Counting,
    },
    /// Armour sets the speed, and its descending AC sets how much can be packed.
    ArmourClass {
        over_ac: u8,
        readied: u8,
        unarmoured: u16,
        light: u16,
        medium: u16,
        heavy: u16,
        encumbered: Fraction,
        overburdened: Fraction,
        count: Counting,
    },
    /// Equipment, accessories and load each hold so many items, and nothing slows their bearer.
    Lists { each: u8, speed: u16, count: Counting },
}

/// What makes one item. Part of a bundle always does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Counting {
    /// Of coins and gems. With 0, they are free.
    pub coins: u16,
    pub part_coins: Rounding,
    /// Of tiny things. With 0, they are free.
    pub tiny: u16,
    /// In place of the number that a shop sells together.
    #[serde(default)]
    pub bundles: Vec<(Name, u16)>,
    #[serde(default)]
    pub free: Vec<Name>,
    #[serde(default)]
    pub reaching: Reaching,
}

/// What it costs to get at something packed, in a fight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reaching {
    #[default]
    Free,
    Round,
    /// The referee is asked each time.
    MaybeRound,
}

impl Load {
    /// `None` where load is a weight.
    pub fn counting(&self) -> Option<&Counting> {
        match self {
            Self::Weight { .. } | Self::Armour { .. } => None,
            Self::Slots { count, .. }
            | Self::Points { count, .. }
            | Self::ArmourClass { count, .. }
            | Self::Lists { count, .. } => Some(count),
        }
    }
}
