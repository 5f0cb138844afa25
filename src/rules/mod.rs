//! What a rule says, and how packs of rules combine. Knows no campaign.

mod ability;
mod book;
mod catalogue;
mod change;
mod class;
mod element;
mod gear;
mod land;
mod layer;
mod library;
pub mod mechanism;
mod monster;
mod pack;
pub mod property;
mod skill;
mod spell;
mod table;

pub use ability::{Abilities, Ability, Save, Saves};
pub use book::{Rulebook, Selection};
pub use catalogue::{Catalogue, Entry, Ruled};
pub use change::Change;
pub use class::{Alignment, Class, ClassLayer, Magic, Prime, Training, Turns};
pub use element::{
    Activity, Condition, Credit, Effect, Element, Event, Need, Relief, Stat, Task, Test,
};
pub use gear::{ArmourWeight, Capacity, Gear, GearLayer, Kind, Quality, Shelf};
pub use land::{Symbol, Terrain, Weather};
pub use library::{Library, Listed, Source};
pub use monster::{Attack, Monster};
pub use pack::{Pack, Rule};
pub use skill::{Chance, Mishap, Points, Skill, SkillSet, Track, Use};
pub use spell::{Form, Lasts, Reversed, Spell, Spells, Unit, Working};
pub use table::{Bands, Row, Table};
