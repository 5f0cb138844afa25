//! Skills, and tracks such as sanity.

use serde::{Deserialize, Serialize};

use super::{ArmourWeight, Bands, Element, Save};
use crate::units::{Name, is_default};

/// Of the rules that give a class skills, the last one holds, with all of its sets that apply.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SkillSet {
    /// Left out, it is for everyone.
    pub classes: Vec<Name>,
    pub points: Option<Points>,
    /// Each replaces any namesake in an earlier set.
    pub skills: Vec<Skill>,
}

/// Each point raises one skill by 1-in-6.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Points {
    pub at_first: u8,
    pub more: u8,
    pub every_levels: u8,
    pub best_rating: u8,
    /// The points count for nothing in armour this heavy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub lost_in: Option<ArmourWeight>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    #[serde_with(skip_apply)]
    pub name: Name,
    pub summary: String,
    pub chance: Chance,
    /// With more than one, the player is asked which.
    pub uses: Vec<Use>,
}

/// By level.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Chance {
    #[default]
    OneInSix,
    /// A rating of 6 fails only on a double six.
    InSix(Bands<u8>),
    Percent(Bands<u8>),
}

#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Use {
    pub name: String,
    pub tool: Option<Name>,
    /// Needs no roll.
    pub sure: bool,
    pub failure: String,
    /// A further chance in 6, after a failure, and what it brings.
    pub mishap: Option<(u8, Mishap)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mishap {
    Happens(String),
    BreaksTheTool,
}

/// A scale that a character moves along. Everyone begins on its first level.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Track {
    #[serde_with(skip_apply)]
    pub name: Name,
    #[serde_with(skip_apply)]
    pub levels: Vec<TrackLevel>,
    /// Made to resist a step. Without one, every test is a step.
    pub save: Option<Save>,
    /// A condition that each step brings.
    pub strain: Option<Name>,
    /// Offered as what a step was taken for.
    pub causes: Vec<String>,
}

/// Its elements replace those of the level before.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrackLevel {
    #[serde_with(skip_apply)]
    pub name: Name,
    pub summary: String,
    pub elements: Vec<Element>,
}

impl Points {
    pub fn at(self, level: u8) -> i64 {
        let rises = level.saturating_sub(1) / self.every_levels.max(1);
        i64::from(self.at_first) + i64::from(self.more) * i64::from(rises)
    }
}

impl Track {
    /// After so many steps, which stop at the last level.
    pub fn level(&self, steps: u8) -> Option<&TrackLevel> {
        self.levels.get(usize::from(steps)).or(self.levels.last())
    }
}
