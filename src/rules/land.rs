//! Terrain and weather.

use serde::Deserialize;

use super::Bands;
use crate::dice::Dice;
use crate::units::{Fraction, Name};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Terrain {
    pub name: Name,
    pub colour: (u8, u8, u8),
    pub symbol: Symbol,
    /// The share of full speed. "0" cannot be crossed on foot.
    pub pace: Fraction,
    /// Chances in 6, each day.
    pub lost: u8,
    pub encounter: u8,
    /// The table that encounters are rolled on.
    pub table: Option<Name>,
}

/// What the map draws on a terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Symbol {
    Grass,
    Fields,
    Trees,
    Palms,
    Hills,
    Peaks,
    Reeds,
    Dunes,
    Rocks,
    Waves,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub name: Name,
    /// Tomorrow's weather, by a roll of `dice`.
    pub dice: Dice,
    pub next: Bands<Name>,
}
