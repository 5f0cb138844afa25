//! What is done between adventures.

use serde::{Deserialize, Serialize};

use super::Effect;
use crate::dice::Dice;
use crate::units::{Coin, Name};

/// Something that a character pays for between adventures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Activity {
    pub name: Name,
    pub summary: String,
    pub cost: (Dice, Coin),
    #[serde(default)]
    pub credit: Credit,
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// Whether what a character cannot pay becomes a debt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Credit {
    #[default]
    Never,
    Always,
    UnlessInDebt,
}
