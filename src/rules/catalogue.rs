//! Named things that rules add, where a later one replaces an earlier namesake.

use std::collections::HashMap;
use std::ops::Deref;
use std::sync::Arc;

use super::{Activity, Class, Condition, Gear, Monster, Rule, Source, Table, Terrain, Weather};
use crate::units::{Name, Named, no_such};

/// A value, and the rule that it comes from.
#[derive(Debug)]
pub struct Ruled<T> {
    value: T,
    pub source: Source,
}

/// A kind of thing that rules list.
pub trait Entry: Named + Clone {
    /// In the referee's words.
    const KIND: &'static str;

    fn in_rule(rule: &Rule) -> &[Self];

    fn other_names(&self) -> &[Name] {
        &[]
    }
}

/// Things whose rule is switched off are dormant: still found by name, but not offered.
#[derive(Debug)]
pub struct Catalogue<T> {
    entries: Vec<Ruled<T>>,
    /// The entries before this one are in force.
    first_dormant: usize,
    by_name: HashMap<Name, usize>,
}

impl<T> Ruled<T> {
    pub(super) fn new(value: T, source: &Source) -> Self {
        Self { value, source: Arc::clone(source) }
    }
}

impl<T> Deref for Ruled<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Entry> Catalogue<T> {
    pub(super) fn gather(in_force: &[Source], dormant: &[Source]) -> Self {
        let mut catalogue = Self { entries: Vec::new(), first_dormant: 0, by_name: HashMap::new() };
        catalogue.add(in_force);
        catalogue.first_dormant = catalogue.entries.len();
        catalogue.add(dormant);
        for (index, entry) in catalogue.entries.iter().enumerate() {
            let name = entry.name();
            let plurals = [format!("{name}s").into(), format!("{name}es").into()];
            for other in entry.other_names().iter().cloned().chain(plurals) {
                catalogue.by_name.entry(other).or_insert(index);
            }
        }
        catalogue
    }

    fn add(&mut self, rules: &[Source]) {
        for source in rules {
            for value in T::in_rule(&source.rule) {
                let entry = Ruled::new(value.clone(), source);
                match self.by_name.get(value.name()) {
                    Some(&index) if index >= self.first_dormant => self.entries[index] = entry,
                    Some(_) => {}
                    None => {
                        self.by_name.insert(value.name().clone(), self.entries.len());
                        self.entries.push(entry);
                    }
                }
            }
        }
    }

    /// By its name, another of its names, or a plural. Finds dormant things too.
    pub fn get(&self, name: &Name) -> Option<&Ruled<T>> {
        self.by_name.get(name).map(|index| &self.entries[*index])
    }

    /// As `get`, with a message that offers the nearest name.
    pub fn require(&self, name: &Name) -> Result<&Ruled<T>, String> {
        self.get(name).ok_or_else(|| no_such(T::KIND, name, self.names()))
    }

    pub fn is_dormant(&self, name: &Name) -> bool {
        self.by_name.get(name).is_some_and(|index| *index >= self.first_dormant)
    }

    /// What is in force, in the order that the rules list it.
    pub fn offered(&self) -> &[Ruled<T>] {
        &self.entries[..self.first_dormant]
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.offered().iter().map(|entry| entry.name())
    }
}

macro_rules! entries {
    ($($entry:ty: $field:ident, $kind:literal $(, $also:ident)?;)*) => {$(
        impl Named for $entry {
            fn name(&self) -> &Name {
                &self.name
            }
        }

        impl Entry for $entry {
            const KIND: &'static str = $kind;

            fn in_rule(rule: &Rule) -> &[Self] {
                &rule.$field
            }

            $(fn other_names(&self) -> &[Name] {
                &self.$also
            })?
        }
    )*};
}

entries! {
    Activity: activities, "downtime activity";
    Class: classes, "class";
    Condition: conditions, "condition";
    Gear: gear, "item", also;
    Monster: monsters, "monster";
    Table: tables, "table";
    Terrain: terrains, "terrain";
    Weather: weather, "weather";
}
