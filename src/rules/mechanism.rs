//! Mechanisms: the questions that have one answer at a table. The last rule to answer one wins it.

use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::{Bands, Ruled, Saves, Source};
use crate::dice::Dice;
use crate::units::{Coin, Fraction, Name, Span};

/// Declares each question once: as a field a rule may set, and as a field that always has a winner.
macro_rules! questions {
    ($($field:ident: $answer:ty = $words:literal,)*) => {
        /// The questions that one rule answers.
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct Answers {
            $(pub $field: Option<$answer>,)*
        }

        /// The winning answer to every question.
        #[derive(Debug)]
        pub struct Mechanisms {
            $(pub $field: Ruled<$answer>,)*
        }

        impl Answers {
            /// In the referee's words.
            pub fn questions(&self) -> impl Iterator<Item = &'static str> {
                [$(self.$field.as_ref().map(|_| $words),)*].into_iter().flatten()
            }
        }

        impl Mechanisms {
            /// Fails with a question that none of the rules answers.
            pub(super) fn settle(rules: &[Source]) -> Result<Self, &'static str> {
                Ok(Self {
                    $($field: (rules.iter().rev())
                        .find_map(|source| Some(Ruled::new(source.rule.sets.$field.clone()?, source)))
                        .ok_or($words)?,)*
                })
            }
        }
    };
}

questions! {
    abilities: AbilityTables = "ability modifiers",
    creation: Creation = "new characters",
    armour_class: ArmourClass = "armour class",
    ac_shown: AcShown = "how AC is shown",
    damage: Damage = "weapon damage",
    load: Load = "load and speed",
    dying: Dying = "0 HP",
    meeting: Meeting = "meeting monsters",
    morale: Morale = "morale",
    hit_dice: HitDiceTables = "monsters' hit dice",
    marching: Marching = "the travelling day",
    pace: Pace = "distance in a watch",
    wilderness: Wilderness = "the wilderness",
    rest: Rest = "natural healing",
    experience: Experience = "experience",
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AbilityTables {
    pub modifier: Bands<i8>,
    pub reactions: Bands<i8>,
    /// Percent added to XP, by prime requisite.
    pub xp: Bands<i8>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creation {
    pub ability: Dice,
    pub money: (Dice, Coin),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArmourClass {
    /// Ascending.
    pub unarmoured: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum AcShown {
    /// With the ascending figure in brackets.
    Descending,
    Ascending,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Damage {
    Flat { weapon: Dice, unarmed: Dice },
    ByWeapon { unarmed: Dice },
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Load {
    /// Speed by total weight in coins. `gear` is the flat weight of all things without their own.
    ByCoins { gear: u16, speed: Bands<u16> },
    /// Speed by armour worn, each as (without treasure, with treasure).
    ByArmour {
        unarmoured: (u16, u16),
        light: (u16, u16),
        heavy: (u16, u16),
        treasure_from: u16,
        most: u16,
    },
}

/// What happens to a character at 0 HP. Monsters die there under every rule.
#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Morale {
    pub dice: Dice,
    /// Checks fall due at the first death, and when this share of the side is down.
    pub losses: Fraction,
    /// After so many passes, a side fights to the end.
    pub passes: u8,
}

/// Each table is by `HitDice::rank`.
#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum PartHexes {
    Kept,
    LostOnResting,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wilderness {
    /// The watch in which the day's encounter check falls.
    pub check_watch: Dice,
    /// The condition for a day without food.
    pub hungry: Name,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rest {
    /// HP for an unbroken day of rest.
    pub day: Dice,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Experience {
    /// The coin that is worth one XP as treasure.
    pub coin: Coin,
    /// What a retainer keeps of a full share of XP.
    pub retainer_xp: Fraction,
    /// A retainer's share of treasure, against a player character's.
    pub retainer_treasure: Fraction,
}
