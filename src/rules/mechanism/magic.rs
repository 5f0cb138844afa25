//! The answers about spells.

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::rules::Bands;
use crate::units::{Name, Span};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellBooks {
    /// First-level spells to begin with, by INT.
    pub starting: Bands<u8>,
    pub picked: Picked,
    /// In every new book besides.
    pub given: Vec<Name>,
    /// A book holds as many spells of a level as can be prepared, and each new slot brings one.
    pub follows_slots: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Picked {
    Chosen,
    AtRandom,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Study {
    pub takes: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scrolls {
    /// One of a book caster's list must first be read by magic.
    Deciphered,
    Plain,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Recasting {
    /// A book caster keeps a spell on these dice, plus its level and its earlier castings, at or under INT.
    Retention(Dice),
    /// A spent spell works again if the caster resists a step along this track.
    Overcasting { track: Name, cause: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sensing {
    pub takes: Span,
    pub within_feet: u16,
}

/// For the spells of other book casters' lists.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Traditions {
    pub levels_higher: u8,
    pub prepared_a_level: u8,
    pub top_level: u8,
}
