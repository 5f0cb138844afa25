//! The answers that fights need.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::rules::{Bands, Saves};
use crate::units::{Fraction, Name, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourClass {
    /// Ascending.
    pub unarmoured: u8,
    pub from: AcFrom,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AcFrom {
    Armour,
    /// With the weapon's and the shield's `parry` against melee.
    Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AcShown {
    /// With the ascending figure in brackets.
    Descending,
    Ascending,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Damage {
    Flat { weapon: Dice, unarmed: Dice },
    ByWeapon { unarmed: Dice },
}

/// What happens to a character at 0 HP. Monsters die there under every rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Dying {
    Dead,
    /// HP stops at 0, where each blow is a save against death. Whoever is brought round has a
    /// condition for some days, and dies on falling again with it.
    DeathSave {
        aftermath: Name,
        days: Dice,
    },
    /// HP drains below 0 until someone tends the wound, and then creeps back to 1.
    Bleed {
        per_round: NonZeroU8,
        dead_at: i8,
        mends_per_turn: NonZeroU8,
    },
    /// As `Bleed`, but CON checks decide the bleeding and the waking, and only magic stops it.
    Checked(ConChecks),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ConChecks {
    pub check: Dice,
    pub per_round: NonZeroU8,
    pub dead_at: i8,
    /// A passed check below 0 holds for this share of CON, in rounds.
    pub holds_for: Fraction,
    /// How long each of the two conditions lasts, less a turn for each point of CON bonus.
    pub turns: u8,
    pub coma: Name,
    pub wounded: Name,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    pub surprise_in_six: u8,
    /// Feet underground, and yards outdoors.
    pub dungeon_distance: Dice,
    pub outdoor_distance: Dice,
    pub surprised_outdoor_distance: Dice,
    pub reaction_dice: Dice,
    pub reactions: Bands<String>,
    pub initiative: Dice,
    /// The least time that an encounter takes.
    pub lasts: Span,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    pub dice: Dice,
    /// Checks fall due at the first death, and when this share of the side is down.
    pub losses: Fraction,
    /// After so many passes, a side fights to the end.
    pub passes: u8,
}

/// Each table is by `HitDice::rank`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HitDiceTables {
    pub sides: u8,
    pub attack: Bands<i8>,
    pub saves: Bands<Saves>,
    /// The base, and the bonus for each star.
    pub xp: Bands<(u16, u16)>,
    /// Past so many hit dice, each adds this to both.
    pub xp_past: (u8, u16),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turning {
    pub dice: Dice,
    /// The hit dice affected.
    pub affects: Dice,
    /// The table's column, by whole hit dice.
    pub columns: Bands<u8>,
    /// With a special ability, a monster of these hit dice is in the next column.
    pub starred: u8,
    /// By the column less the turner's level.
    pub by_gap: Bands<Turned>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Turned {
    Destroyed,
    Always,
    On(u8),
    Never,
}
