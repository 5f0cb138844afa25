//! A fight in progress, whole enough to be picked up after a restart.

use serde::{Deserialize, Serialize};

use super::Borne;
use crate::units::{Name, is_default};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fight {
    pub setting: Setting,
    /// Feet underground, and yards outdoors.
    pub distance: u32,
    pub surprised: Option<Side>,
    pub reaction: String,
    /// 0 until the first round begins.
    pub round: u32,
    /// The sides still to act this round. The first is acting.
    pub order: Vec<Side>,
    pub morale: Nerve,
    pub foes: Vec<Foe>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Setting {
    #[default]
    Dungeon,
    Outdoors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Party,
    Foes,
}

/// The foes' morale checks so far.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Nerve {
    pub passes: u8,
    /// How many were down at the last check.
    pub losses: u32,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    #[serde_with(skip_apply)]
    pub name: Name,
    #[serde_with(skip_apply)]
    pub monster: Name,
    #[serde_with(skip_apply)]
    pub max_hp: u16,
    /// Left out, it is `max_hp`.
    pub hp: Option<i32>,
    pub weapon: Option<Name>,
    pub conditions: Vec<Borne>,
    pub fate: Option<Fate>,
}

/// How a living foe left the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Fled,
    Surrendered,
}

/// What the tracker remembers about one combatant.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    #[serde_with(skip_apply)]
    pub who: Name,
    pub target: Option<Name>,
    /// This round.
    pub acted: bool,
    /// The rule of each trigger that has fired for them this round.
    pub used: Vec<Name>,
}

impl Setting {
    pub fn unit(self) -> &'static str {
        match self {
            Self::Dungeon => "feet",
            Self::Outdoors => "yards",
        }
    }
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Foes,
            Self::Foes => Self::Party,
        }
    }

    pub fn word(self) -> &'static str {
        ["party", "foes"][self as usize]
    }

    pub fn turn_words(self) -> &'static str {
        match self {
            Self::Party => "The party's turn",
            Self::Foes => "The foes' turn",
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Party => "the party",
            Self::Foes => "the foes",
        }
    }
}

impl Fate {
    pub fn word(self) -> &'static str {
        match self {
            Self::Fled => "fled",
            Self::Surrendered => "surrendered",
        }
    }
}

impl Foe {
    pub fn hp(&self) -> i64 {
        self.hp.map_or(self.max_hp.into(), i64::from)
    }

    pub fn is_beaten(&self) -> bool {
        self.hp() <= 0 || self.fate.is_some()
    }
}

impl Fight {
    pub const MOST_FOES: usize = 500;

    pub fn foe(&self, name: &Name) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.name == *name)
    }

    pub fn foe_mut(&mut self, name: &Name) -> Option<&mut Foe> {
        self.foes.iter_mut().find(|foe| foe.name == *name)
    }

    pub fn acting(&self) -> Option<Side> {
        self.order.first().copied()
    }

    pub fn turn(&self, who: &Name) -> Option<&Turn> {
        self.turns.iter().find(|turn| turn.who == *who)
    }

    pub fn turn_mut(&mut self, who: &Name) -> &mut Turn {
        let index = self.turns.iter().position(|turn| turn.who == *who).unwrap_or_else(|| {
            self.turns.push(Turn { who: who.clone(), ..Turn::default() });
            self.turns.len() - 1
        });
        &mut self.turns[index]
    }

    pub fn has_acted(&self, who: &Name) -> bool {
        self.turn(who).is_some_and(|turn| turn.acted)
    }
}
