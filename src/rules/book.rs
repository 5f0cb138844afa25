//! The rules in force at one table.

use std::ops::Deref;
use std::sync::Arc;

use super::mechanism::Mechanisms;
use super::{
    Activity, Catalogue, Class, Condition, Gear, Library, Listed, Monster, Rule, Source, Table,
    Terrain, Weather,
};
use crate::units::Name;

/// What a campaign says about its rules.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection<'a> {
    /// Packs and single rules, over the base. Later ones win.
    pub with: &'a [Name],
    pub without: &'a [Name],
    pub monsters: &'a [Monster],
    pub tables: &'a [Table],
}

/// Dereferences to its mechanisms: `rules.dying` is the dying rule that won.
#[derive(Debug)]
pub struct Rulebook {
    pub library: Arc<Library>,
    /// Earliest first.
    pub in_force: Vec<Source>,
    mechanisms: Mechanisms,
    pub activities: Catalogue<Activity>,
    pub classes: Catalogue<Class>,
    pub conditions: Catalogue<Condition>,
    pub gear: Catalogue<Gear>,
    pub monsters: Catalogue<Monster>,
    pub tables: Catalogue<Table>,
    pub terrains: Catalogue<Terrain>,
    pub weather: Catalogue<Weather>,
}

impl Rulebook {
    /// Names that the library does not know are passed over; loading a file reports them.
    pub fn new(library: Arc<Library>, selection: Selection<'_>) -> Result<Self, String> {
        let mut in_force = selection.rules_in(&library);
        let is_off = |rule: &&Source| !in_force.iter().any(|on| on.id == rule.id);
        let dormant: Vec<Source> = library.rules().filter(is_off).cloned().collect();
        let mechanisms = Mechanisms::settle(&in_force).map_err(|question| {
            format!("That leaves no rule for {question}, and the game needs one.")
        })?;
        in_force.push(selection.own_rule());
        Ok(Self {
            mechanisms,
            activities: Catalogue::gather(&in_force, &dormant),
            classes: Catalogue::gather(&in_force, &dormant),
            conditions: Catalogue::gather(&in_force, &dormant),
            gear: Catalogue::gather(&in_force, &dormant),
            monsters: Catalogue::gather(&in_force, &dormant),
            tables: Catalogue::gather(&in_force, &dormant),
            terrains: Catalogue::gather(&in_force, &dormant),
            weather: Catalogue::gather(&in_force, &dormant),
            in_force,
            library,
        })
    }

    pub fn is_on(&self, id: &Name) -> bool {
        self.in_force.iter().any(|rule| rule.id == *id)
    }

    /// The questions that a rule in force answers in vain, each with the later rule that wins it.
    pub fn displaced(&self, rule: &Listed) -> Vec<(&'static str, &Source)> {
        let winner = |question| {
            let answers =
                |other: &&Source| other.rule.sets.questions().any(|asked| asked == question);
            let winner = self.in_force.iter().rfind(answers)?;
            (winner.id != rule.id).then_some((question, winner))
        };
        rule.rule.sets.questions().filter(|_| self.is_on(&rule.id)).filter_map(winner).collect()
    }
}

impl Deref for Rulebook {
    type Target = Mechanisms;

    fn deref(&self) -> &Mechanisms {
        &self.mechanisms
    }
}

impl Selection<'_> {
    fn rules_in(&self, library: &Library) -> Vec<Source> {
        let base = library.packs().iter().filter(|pack| pack.base).map(|pack| &pack.name);
        // Naming a base pack again must not lay it over the house rules.
        let chosen =
            self.with.iter().filter(|name| library.pack(name).is_none_or(|pack| !pack.base));
        let mut rules: Vec<Source> = Vec::new();
        for name in base.chain(chosen) {
            let of_pack = library.rules_of(name).filter(|listed| !listed.rule.optional);
            for rule in of_pack.chain(library.rule(name)) {
                rules.retain(|earlier| earlier.id != rule.id);
                rules.push(Arc::clone(rule));
            }
        }
        rules.retain(|rule| !self.without.contains(&rule.id) && !self.without.contains(&rule.pack));
        rules
    }

    /// The campaign's own monsters and tables, as a last rule that outranks the packs'.
    fn own_rule(&self) -> Source {
        let rule = Rule {
            title: "Your own".into(),
            monsters: self.monsters.to_vec(),
            tables: self.tables.to_vec(),
            ..Rule::default()
        };
        Arc::new(Listed {
            id: Name::default(),
            pack: Name::default(),
            pack_title: "this campaign".into(),
            rule,
        })
    }
}
