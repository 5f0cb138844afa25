//! The six abilities and the five saving throws.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ability {
    Str,
    Int,
    Wis,
    Dex,
    Con,
    Cha,
}

/// A score that is left out is 10.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_average")])]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Abilities {
    str: u8,
    int: u8,
    wis: u8,
    dex: u8,
    con: u8,
    cha: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Save {
    Death,
    Wands,
    Paralysis,
    Breath,
    Spells,
}

/// The number to reach on a d20, for each save.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saves {
    death: u8,
    wands: u8,
    paralysis: u8,
    breath: u8,
    spells: u8,
}

const AVERAGE: u8 = 10;

fn is_average(score: &u8) -> bool {
    *score == AVERAGE
}

impl Ability {
    pub const ALL: [Self; 6] = [Self::Str, Self::Int, Self::Wis, Self::Dex, Self::Con, Self::Cha];
    /// Room for curses and magic on both sides of 3 to 18.
    pub const SCORES: std::ops::RangeInclusive<u8> = 1..=30;

    pub fn out_of_range(self) -> String {
        format!("{self} is a score from {} to {}.", Self::SCORES.start(), Self::SCORES.end())
    }

    pub fn abbreviation(self) -> &'static str {
        ["STR", "INT", "WIS", "DEX", "CON", "CHA"][self as usize]
    }
}

impl Default for Abilities {
    fn default() -> Self {
        Self { str: AVERAGE, int: AVERAGE, wis: AVERAGE, dex: AVERAGE, con: AVERAGE, cha: AVERAGE }
    }
}

impl Abilities {
    pub fn score(mut self, ability: Ability) -> u8 {
        *self.score_mut(ability)
    }

    pub fn score_mut(&mut self, ability: Ability) -> &mut u8 {
        match ability {
            Ability::Str => &mut self.str,
            Ability::Int => &mut self.int,
            Ability::Wis => &mut self.wis,
            Ability::Dex => &mut self.dex,
            Ability::Con => &mut self.con,
            Ability::Cha => &mut self.cha,
        }
    }
}

impl Save {
    pub const ALL: [Self; 5] =
        [Self::Death, Self::Wands, Self::Paralysis, Self::Breath, Self::Spells];

    pub fn word(self) -> &'static str {
        ["death", "wands", "paralysis", "breath", "spells"][self as usize]
    }
}

impl From<[u8; 5]> for Saves {
    fn from([death, wands, paralysis, breath, spells]: [u8; 5]) -> Self {
        Self { death, wands, paralysis, breath, spells }
    }
}

impl Saves {
    pub fn with_death(self, death: u8) -> Self {
        Self { death, ..self }
    }

    pub fn against(self, save: Save) -> u8 {
        [self.death, self.wands, self.paralysis, self.breath, self.spells][save as usize]
    }
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.abbreviation())
    }
}

/// "STR 9, INT 12", and so on.
impl fmt::Display for Abilities {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = Ability::ALL.map(|ability| format!("{ability} {}", self.score(ability)));
        f.write_str(&scores.join(", "))
    }
}

impl fmt::Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.word())
    }
}
