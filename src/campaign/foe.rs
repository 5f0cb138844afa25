//! One monster in a fight, and what the tracker remembers of each combatant.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Borne, Phase};
use crate::rules::Monster;
use crate::units::words::listed;
use crate::units::{Moment, Name, is_default};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    #[serde_with(skip_apply)]
    pub name: Name,
    pub monster: Name,
    #[serde_with(skip_apply)]
    pub max_hp: u16,
    /// Left out, it is `max_hp`.
    pub hp: Option<i32>,
    pub weapon: Option<Name>,
    pub conditions: Vec<Borne>,
    /// The players do not know that it is there.
    pub hidden: bool,
    pub fate: Option<Fate>,
    /// When its fate wears off.
    pub until: Option<Moment>,
    /// Once for each use of a power.
    pub spent: Vec<Name>,
    /// A stat block of its own, in place of `monster`.
    pub stats: Option<Arc<Monster>>,
}

/// How a living foe stopped being one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Fled,
    Surrendered,
    Turned,
    /// Commanded or charmed, it fights for the party.
    Allied,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    #[serde_with(skip_apply)]
    pub who: Name,
    pub target: Option<Name>,
    /// What they last attacked with.
    pub with: Option<(Name, Reach)>,
    /// Those of that attack that are kept.
    pub tactics: Vec<Name>,
    /// This round.
    pub acted: bool,
    /// Hurt, or failed a save, before acting this round.
    pub disrupted: bool,
    /// The attacks on them this round.
    pub attacked: u8,
    /// This round: the rule of each rationed trigger that has fired, and each condition that has worked.
    pub used: Vec<Name>,
    /// A spell, and the round that it is for.
    pub declared: Option<(Name, u32)>,
    /// Each weapon, with the rounds that it still needs.
    pub loading: Vec<(Name, u8)>,
    /// Weapons that have misfired.
    pub fouled: Vec<Name>,
    pub turning: Option<Turning>,
    /// Killed outright, and so not for want of HP.
    pub slain: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reach {
    Melee,
    Missile,
}

/// Someone's last attempt to turn the undead.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turning {
    pub at: Moment,
    /// It worked, and left another kind untouched.
    #[serde(default)]
    pub again: bool,
}

impl Reach {
    pub fn phase(self) -> Phase {
        match self {
            Self::Melee => Phase::Melee,
            Self::Missile => Phase::Missiles,
        }
    }
}

impl Fate {
    pub fn word(self) -> &'static str {
        ["fled", "surrendered", "turned", "allied"][self as usize]
    }
}

impl Foe {
    /// "3 × Goblin and 1 × Ogre", without the beaten.
    pub fn summary(foes: &[Self]) -> String {
        let mut kinds: Vec<(&Name, usize)> = Vec::new();
        for kind in foes.iter().filter(|foe| !foe.is_beaten()).map(Self::kind) {
            match kinds.iter_mut().find(|(known, _)| *known == kind) {
                Some((_, count)) => *count += 1,
                None => kinds.push((kind, 1)),
            }
        }
        listed(kinds.iter().map(|(kind, count)| format!("{count} × {kind}")), "and")
    }

    pub fn kind(&self) -> &Name {
        self.stats.as_ref().map_or(&self.monster, |stats| &stats.name)
    }

    pub fn hp(&self) -> i64 {
        self.hp.map_or(self.max_hp.into(), i64::from)
    }

    pub fn is_beaten(&self) -> bool {
        self.hp() <= 0 || self.fate.is_some()
    }
}
