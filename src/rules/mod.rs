//! What a rule says, and how packs of rules combine. Knows no campaign.

mod ability;
mod book;
mod catalogue;
mod class;
mod element;
mod gear;
mod land;
mod library;
pub mod mechanism;
mod monster;
mod pack;
mod table;

pub use ability::{Abilities, Ability, Save, Saves};
pub use book::{Rulebook, Selection};
pub use catalogue::{Catalogue, Entry, Ruled};
pub use class::{Class, Prime};
pub use element::{Activity, Condition, Credit, Effect, Element, Event, Relief, Stat, Test};
pub use gear::{ArmourWeight, Gear, Kind, Quality, Shelf};
pub use land::{Symbol, Terrain, Weather};
pub use library::{Library, Listed, Source};
pub use monster::{Attack, Monster};
pub use pack::{Pack, Rule};
pub use table::{Bands, Row, Table};
