//! A pack as it is written: a named list of rules.

use std::fmt;

use serde::Deserialize;

use super::mechanism::Answers;
use super::{Activity, Class, Condition, Element, Gear, Monster, Table, Terrain, Weather};
use crate::units::Name;

/// One file of a pack. A pack's other files repeat its `name` and add rules.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pack {
    #[serde(rename = "format")]
    _format: u32,
    pub name: Name,
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub summary: String,
    /// The title of the work that the figures come from.
    #[serde(default)]
    pub credit: String,
    /// A base pack lies under every campaign.
    #[serde(default)]
    pub base: bool,
    pub rules: Vec<Rule>,
}

#[serde_with::apply(Vec => #[serde(default)], bool => #[serde(default)])]
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    pub id: Name,
    pub title: String,
    pub area: Area,
    #[serde(default)]
    pub handling: Handling,
    pub summary: String,
    /// Our own choices, where the source is silent.
    pub rulings: Vec<String>,
    /// Off, even with its pack on, until a campaign names it.
    pub optional: bool,
    #[serde(default)]
    pub sets: Answers,
    pub elements: Vec<Element>,
    pub classes: Vec<Class>,
    pub gear: Vec<Gear>,
    pub monsters: Vec<Monster>,
    pub conditions: Vec<Condition>,
    pub terrains: Vec<Terrain>,
    pub weather: Vec<Weather>,
    pub tables: Vec<Table>,
    pub activities: Vec<Activity>,
}

/// Where the referee meets a rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Area {
    #[default]
    Roster,
    Combat,
    Travel,
    Downtime,
}

/// How much of a rule the app runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub enum Handling {
    #[default]
    Automatic,
    Prompted,
    Reminder,
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["roster", "combat", "travel", "downtime"][*self as usize])
    }
}

impl fmt::Display for Handling {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["automatic", "prompted", "reminder"][*self as usize])
    }
}
