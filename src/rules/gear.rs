//! Things that can be bought and carried.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::Element;
use crate::dice::Dice;
use crate::units::{Money, Name, Span};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gear {
    pub name: Name,
    /// Other names that it answers to.
    #[serde(default)]
    pub also: Vec<Name>,
    #[serde(default)]
    pub kind: Kind,
    /// For a whole bundle.
    pub price: Money,
    #[serde(default = "one")]
    pub bundle: NonZeroU16,
    /// In coins, each. Without one it is part of the flat weight of gear.
    pub weight: Option<u16>,
    /// Whatever has this can be attacked with, even if it is not mainly a weapon.
    pub damage: Option<Dice>,
    #[serde(default)]
    pub qualities: Vec<Quality>,
    /// Short, medium and long range in feet. Whatever has this can be shot or thrown.
    pub range: Option<(u16, u16, u16)>,
    pub light: Option<Flame>,
    #[serde(default)]
    pub elements: Vec<Element>,
}

fn one() -> NonZeroU16 {
    NonZeroU16::MIN
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Kind {
    #[default]
    Ordinary,
    Weapon,
    /// `ac` is the wearer's ascending AC.
    Armour {
        ac: u8,
        weight: ArmourWeight,
    },
    Shield {
        better_by: u8,
    },
    Ammunition,
    /// A day's food for one. The catalogue lists the kind to eat first, first.
    Ration,
    Animal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ArmourWeight {
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Quality {
    Blunt,
    Brace,
    Charge,
    Melee,
    Metal,
    Reload,
    Slow,
    Splash,
    TwoHanded,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Flame {
    pub burns: Span,
    /// What one lighting uses up, which for a torch is the torch.
    pub fuel: Name,
}

/// Where a shop keeps a thing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shelf {
    #[default]
    Weapons,
    Armour,
    Supplies,
    Animals,
}

impl Gear {
    pub fn is(&self, quality: Quality) -> bool {
        self.qualities.contains(&quality)
    }

    pub fn shelf(&self) -> Shelf {
        match self.kind {
            Kind::Weapon | Kind::Ammunition => Shelf::Weapons,
            Kind::Armour { .. } | Kind::Shield { .. } => Shelf::Armour,
            Kind::Ordinary | Kind::Ration => Shelf::Supplies,
            Kind::Animal => Shelf::Animals,
        }
    }

    /// The price of so many single things, rounded up to the copper.
    pub fn price_of(&self, count: u32) -> Money {
        let bundle = i64::from(self.bundle.get());
        let all_but_a_fraction =
            self.price.share(count.into(), 1) + crate::units::Coin::Cp.times(bundle - 1);
        all_but_a_fraction.share(1, bundle)
    }
}

impl Kind {
    /// Whether the two are the same sort of thing, whatever their figures.
    pub fn is_like(self, other: Self) -> bool {
        std::mem::discriminant(&self) == std::mem::discriminant(&other)
    }
}

impl Quality {
    pub fn word(self) -> &'static str {
        match self {
            Self::Blunt => "blunt",
            Self::Brace => "brace",
            Self::Charge => "charge",
            Self::Melee => "melee",
            Self::Metal => "metal",
            Self::Reload => "reload",
            Self::Slow => "slow",
            Self::Splash => "splash",
            Self::TwoHanded => "two-handed",
        }
    }
}
