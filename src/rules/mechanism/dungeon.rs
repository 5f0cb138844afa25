//! The answers that dungeons need.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::dice::Dice;
use crate::rules::{Ability, Bands};
use crate::units::{Name, Span, is_default};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delving {
    pub check_every: Span,
    pub in_six: u8,
    /// By level.
    pub tables: Bands<Name>,
    /// One turn in each of these is for rest, or the condition follows.
    pub rest_every: Span,
    pub unrested: Name,
    /// The chance in 6 of forcing one, by STR.
    pub doors: Bands<u8>,
    /// That a trap goes off, when something triggers it.
    pub trap_in_six: u8,
}

/// Looking or listening for something, as a chance in 6.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seeking {
    #[serde_with(skip_apply)]
    pub in_six: u8,
    /// Classes with a chance of their own.
    pub keen: Vec<(Name, u8)>,
    /// Its modifier is added, and the chance stays within 1 to 5.
    pub plus: Option<Ability>,
    /// Each is used in place of the chance, if it is better.
    pub skills: Vec<Name>,
    /// These classes roll twice, and keep the better.
    pub twice: Vec<Name>,
    pub takes: Span,
    /// A full search cannot fail, and each searcher covers this much wall in a turn.
    pub feet_a_turn: Option<NonZeroU16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stocking {
    pub dice: Dice,
    /// Each with its chance in 6 of treasure.
    pub rooms: Bands<(Stock, u8)>,
    /// By level, where there is no monster with a hoard of its own.
    pub treasure: Bands<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stock {
    Empty,
    Monster,
    /// What it is called, and the table that it is rolled on.
    Feature(String, Name),
}
