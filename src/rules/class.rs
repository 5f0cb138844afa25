//! Character classes.

use serde::Deserialize;

use super::{Abilities, Ability, Bands, Element, Gear, Kind, Quality, Saves};
use crate::units::Name;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Name,
    #[serde(default)]
    pub requires: Vec<(Ability, u8)>,
    pub prime: Prime,
    /// The sides of the hit die.
    pub hit_die: u8,
    /// The last level that brings a hit die, and the flat hit points of each level after it.
    pub last_hit_die: u8,
    pub hp_after: u8,
    #[serde(default)]
    pub arms: Arms,
    #[serde(default)]
    pub languages: Vec<Name>,
    /// The XP that each level after the first begins at.
    pub xp: Vec<u32>,
    pub attack: Bands<i8>,
    pub saves: Bands<Saves>,
    /// Spell slots, one list for each class level.
    #[serde(default)]
    pub spells: Vec<Vec<u8>>,
    #[serde(default)]
    pub elements: Vec<Element>,
}

/// How ability scores change the XP that a class earns.
#[derive(Clone, Debug, Deserialize)]
pub enum Prime {
    /// By the game's table for this one score.
    One(Ability),
    /// The best percentage whose minimum scores are all met.
    Best(Vec<(i8, Vec<(Ability, u8)>)>),
}

/// What a class may fight with. A list that is left out allows anything.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arms {
    /// Shields count as armour here.
    pub armour: Option<Vec<Name>>,
    pub weapons: Option<Vec<Name>>,
    pub weapons_must_be: Option<Quality>,
    pub never: Vec<Name>,
}

impl Class {
    pub fn top_level(&self) -> u8 {
        u8::try_from(self.xp.len() + 1).unwrap_or(u8::MAX)
    }

    pub fn level_at(&self, xp: u32) -> u8 {
        u8::try_from(self.xp.partition_point(|needed| *needed <= xp) + 1).unwrap_or(u8::MAX)
    }

    /// The XP that a level begins at, if the class goes so far.
    pub fn xp_for(&self, level: u8) -> Option<u32> {
        level.checked_sub(2).map_or(Some(0), |index| self.xp.get(usize::from(index)).copied())
    }

    /// The first minimum score that these abilities miss.
    pub fn unmet(&self, abilities: Abilities) -> Option<(Ability, u8)> {
        self.requires.iter().copied().find(|(ability, least)| abilities.score(*ability) < *least)
    }

    pub fn may_use(&self, gear: &Gear) -> bool {
        let lists = |names: &Option<Vec<Name>>| {
            names.as_ref().is_none_or(|names| names.contains(&gear.name))
        };
        !self.arms.never.contains(&gear.name)
            && match &gear.kind {
                Kind::Armour { .. } | Kind::Shield { .. } => lists(&self.arms.armour),
                Kind::Weapon => {
                    lists(&self.arms.weapons)
                        && self.arms.weapons_must_be.is_none_or(|quality| gear.is(quality))
                }
                _ => true,
            }
    }
}
