//! Checking the names inside elements, tests and effects.

use super::{Checker, Path};
use crate::rules::{Effect, Element, Need, Skill, Stat, Test};

impl Checker<'_> {
    pub(super) fn elements(&mut self, elements: &[Element], bearer: &Path<'_>) {
        self.each(elements, bearer, "elements", Self::element);
    }

    fn element(&mut self, element: &Element, path: &Path<'_>) {
        let rules = self.rules;
        match element {
            Element::When(tests, inner) => {
                tests
                    .iter()
                    .enumerate()
                    .for_each(|(index, test)| self.test(test, &path.item(0).item(index)));
                inner
                    .iter()
                    .enumerate()
                    .for_each(|(index, inner)| self.element(inner, &path.item(1).item(index)));
            }
            Element::Modifier { to, when, .. } => {
                self.each(when, path, "when", Self::test);
                if let Stat::Resisting(track) = to {
                    self.refers(&rules.tracks, track, &path.field("to"));
                }
            }
            Element::Trigger { when, then, .. } => {
                self.each(when, path, "when", Self::test);
                self.each(then, path, "then", Self::effect);
            }
            Element::ImmuneTo(condition) => self.refers(&rules.conditions, condition, path),
            Element::Knack(skill) => self.skill(skill, &path.item(0)),
            Element::Needs(_, Need::Item(item)) => self.refers(&rules.gear, item, path),
            Element::Needs(_, Need::Spell(spell)) | Element::Gift { spell, .. } => {
                self.refers_to_spells([spell], path)
            }
            Element::Converts(spells) => self.refers_to_spells(spells, &path.item(0)),
            Element::ReadsScrolls { mishaps, .. } => {
                self.refers_to_each(&rules.tables, mishaps, &path.field("mishaps"))
            }
            _ => {}
        }
    }

    pub(super) fn skill(&mut self, skill: &Skill, path: &Path<'_>) {
        self.each(&skill.uses, path, "uses", |this, way, path| {
            this.refers_to_each(&this.rules.gear, &way.tool, &path.field("tool"));
        });
    }

    fn test(&mut self, test: &Test, path: &Path<'_>) {
        match test {
            Test::Wielding(weapon) => self.refers(&self.rules.gear, weapon, path),
            Test::Class(classes) => {
                self.refers_to_each(&self.rules.classes, classes, &path.item(0))
            }
            Test::Not(test) => self.test(test, &path.item(0)),
            _ => {}
        }
    }

    pub(super) fn effect(&mut self, effect: &Effect, path: &Path<'_>) {
        let rules = self.rules;
        match effect {
            Effect::Gain(condition)
            | Effect::Lose(condition)
            | Effect::Recover { from: condition, .. } => {
                self.refers(&rules.conditions, condition, path);
            }
            Effect::Test(track) | Effect::Ease(track, _) => self.refers(&rules.tracks, track, path),
            Effect::RollOn(table) => self.refers(&rules.tables, table, path),
            Effect::OnOpponent(effects) => {
                effects
                    .iter()
                    .enumerate()
                    .for_each(|(index, inner)| self.effect(inner, &path.item(0).item(index)));
            }
            _ => {}
        }
    }
}
