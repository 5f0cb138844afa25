//! A character, as facts that any rule can read.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::Item;
use crate::rules::Abilities;
use crate::units::{Coins, Moment, Money, Name, is_default};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    #[serde_with(skip_apply)]
    pub name: Name,
    #[serde_with(skip_apply)]
    pub class: Name,
    pub player: String,
    pub retainer: bool,
    /// Left out, it follows `xp`.
    pub level: Option<NonZeroU8>,
    pub xp: u32,
    pub abilities: Abilities,
    /// Left out, it is the average.
    pub max_hp: Option<u16>,
    /// Left out, it is `max_hp`.
    pub hp: Option<i32>,
    /// Recorded, so that a change of dying rule raises nobody.
    pub dead: bool,
    pub care: Option<Care>,
    pub conditions: Vec<Borne>,
    pub coins: Coins,
    pub debt: Money,
    pub equipped: Vec<Item>,
    pub packed: Vec<Item>,
    pub animals: Vec<Item>,
    pub light: Option<Light>,
    pub overrides: Overrides,
    /// Left out, it is the first party.
    pub party: Option<Name>,
    /// Left out, it is the party's.
    pub date: Option<Moment>,
    pub notes: String,
}

/// What keeps someone at or below 0 HP from bleeding.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Care {
    Stanched,
    Holding { until: Moment },
    Mending { next: Moment },
}

/// A condition that someone has.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Borne {
    #[serde_with(skip_apply)]
    pub name: Name,
    /// Left out, it is 1.
    pub level: Option<NonZeroU8>,
    pub until: Option<Moment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub item: Name,
    pub until: Moment,
}

/// Derived numbers that the referee has fixed.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Overrides {
    /// Ascending.
    pub ac: Option<i16>,
    pub attack_bonus: Option<i16>,
    pub speed: Option<u16>,
}

/// One of a character's lists of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Equipped,
    Packed,
    Animals,
}

impl Place {
    pub const ALL: [Self; 3] = [Self::Equipped, Self::Packed, Self::Animals];

    /// The field's name in the file.
    pub fn word(self) -> &'static str {
        ["equipped", "packed", "animals"][self as usize]
    }
}

impl Borne {
    pub fn levels(&self) -> u8 {
        self.level.map_or(1, NonZeroU8::get)
    }
}

impl Character {
    pub fn items(&self, place: Place) -> &[Item] {
        match place {
            Place::Equipped => &self.equipped,
            Place::Packed => &self.packed,
            Place::Animals => &self.animals,
        }
    }

    pub fn items_mut(&mut self, place: Place) -> &mut Vec<Item> {
        match place {
            Place::Equipped => &mut self.equipped,
            Place::Packed => &mut self.packed,
            Place::Animals => &mut self.animals,
        }
    }

    /// Everything owned, each with its place and its position there.
    pub fn belongings(&self) -> impl Iterator<Item = (Place, usize, &Item)> {
        let of = |place| {
            self.items(place).iter().enumerate().map(move |(index, item)| (place, index, item))
        };
        Place::ALL.into_iter().flat_map(of)
    }

    pub fn carried(&self) -> impl Iterator<Item = &Item> {
        self.equipped.iter().chain(&self.packed)
    }

    pub fn has_condition(&self, name: &Name) -> bool {
        self.conditions.iter().any(|borne| borne.name == *name)
    }
}
