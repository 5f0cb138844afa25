//! Checking the names inside elements, tests and effects, and the monsters and finds that hold them.

use super::{Checker, Path};
use crate::rules::{Attack, Effect, Element, Find, Monster, Need, Skill, Stat, Test};

impl Checker<'_> {
    pub(super) fn elements(&mut self, elements: &[Element], bearer: &Path<'_>) {
        self.each(elements, bearer, "elements", Self::element);
    }

    pub(super) fn element(&mut self, element: &Element, path: &Path<'_>) {
        let rules = self.rules;
        match element {
            Element::When(tests, inner) => {
                self.each_in(tests, &path.item(0), Self::test);
                self.each_in(inner, &path.item(1), Self::element);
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
            Element::Tactic(tactic) => {
                self.each(&tactic.when, &path.item(0), "when", Self::test);
                self.elements(&tactic.elements, &path.item(0));
            }
            Element::Deed(deed) => {
                self.each(&deed.when, &path.item(0), "when", Self::test);
                self.each(&deed.then, &path.item(0), "then", Self::effect);
                self.refers_to_each(&rules.gear, &deed.uses, &path.item(0).field("uses"));
            }
            Element::Sacrifice(rule) => {
                self.refers_to_each(&rules.gear, &rule.item, &path.item(0).field("item"))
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

    pub(super) fn monster(&mut self, monster: &Monster, path: &Path<'_>) {
        let attack = |this: &mut Self, attack: &Attack, path: &Path<'_>| {
            this.each(&attack.then, path, "then", Self::effect)
        };
        self.each(&monster.attacks, path, "attacks", attack);
        self.each(&monster.or, path, "or", |this, routine, path| {
            this.each_in(routine, path, attack)
        });
        self.each(&monster.powers, path, "powers", |this, power, path| {
            this.each(&power.peril.fails, &path.field("peril"), "fails", Self::effect);
            this.each(&power.peril.passes, &path.field("peril"), "passes", Self::effect);
        });
        self.elements(&monster.elements, path);
        self.refers_to_each(&self.rules.classes, &monster.class, &path.field("class"));
        self.leniently(|this| {
            monster
                .treasure_types()
                .for_each(|name| this.refers(&this.rules.treasures, &name, &path.field("treasure")))
        });
    }

    pub(super) fn find(&mut self, find: &Find, path: &Path<'_>) {
        match find {
            Find::Table(_, table) => self.refers(&self.rules.tables, table, &path.item(1)),
            Find::Thing(thing) => {
                self.refers_to_spells(&thing.spells, &path.item(0).field("spells"))
            }
            Find::Coins(..) | Find::Scroll(_) => {}
        }
    }

    pub(super) fn test(&mut self, test: &Test, path: &Path<'_>) {
        let rules = self.rules;
        match test {
            Test::Wielding(gear) | Test::Wearing(gear) => {
                self.refers_to_each(&rules.gear, gear, &path.item(0))
            }
            Test::Has(item) | Test::HasOwn(item) => self.refers(&rules.gear, item, path),
            Test::Class(classes) => self.refers_to_each(&rules.classes, classes, &path.item(0)),
            Test::Is(condition) => self.refers(&rules.conditions, condition, path),
            Test::Dreads(track) => self.refers(&rules.tracks, track, path),
            Test::Not(test) | Test::Opponent(test) | Test::OtherHand(test) => {
                self.test(test, &path.item(0))
            }
            Test::Any(tests) | Test::All(tests) => self.each_in(tests, &path.item(0), Self::test),
            _ => {}
        }
    }

    /// A fault within an effect is placed at the outermost one.
    pub(super) fn effect(&mut self, effect: &Effect, path: &Path<'_>) {
        let rules = self.rules;
        match effect {
            Effect::Gain(condition)
            | Effect::Lose(condition)
            | Effect::Release(condition)
            | Effect::Stack(condition, _)
            | Effect::Suffer { is: condition, .. }
            | Effect::Recover { from: condition, .. } => {
                self.refers(&rules.conditions, condition, path)
            }
            Effect::Test(track) | Effect::Ease(track, _) => self.refers(&rules.tracks, track, path),
            Effect::RollOn(table) => self.refers(&rules.tables, table, path),
            Effect::If(tests, ..) => self.each_in(tests, &path.item(0), Self::test),
            _ => {}
        }
        effect.branches().into_iter().flatten().for_each(|inner| self.effect(inner, path));
    }
}
