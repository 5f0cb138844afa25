//! Checking a pack.

use std::sync::Arc;

use super::{Checker, Path};
use crate::rules::mechanism::{Answers, Dying};
use crate::rules::{Class, Effect, Element, Library, Pack, Rule, Rulebook, Selection, Test};
use crate::store::problem::{Problem, Text};
use crate::units::Name;

/// `library` holds the pack already. `stem` is its file's name, where a campaign finds it by that.
pub fn pack(
    text: Text<'_>,
    pack: &Pack,
    stem: Option<&Name>,
    library: &Arc<Library>,
) -> Vec<Problem> {
    let selection = Selection { with: std::slice::from_ref(&pack.name), ..Selection::default() };
    let rules = match Rulebook::new(Arc::clone(library), selection) {
        Ok(rules) => rules,
        Err(why) => return vec![Problem::about(text.file, why)],
    };
    let mut checker = Checker::new(text, &rules);
    let (name, list) = (Path::Top.field("name"), Path::Top.field("rules"));
    checker.require(!pack.name.as_str().contains('.') && !pack.name.is_blank(), &name, || {
        "A pack needs a name, without a dot in it.".into()
    });
    if let Some(stem) = stem {
        checker.require(pack.name == *stem, &name, || {
            format!("A pack is found by its file's name, so this should be \"{stem}\".")
        });
    }
    checker.distinct("rule", &list, "id", pack.rules.iter().map(|rule| &rule.id));
    for (index, rule) in pack.rules.iter().enumerate() {
        checker.rule(rule, &list.item(index));
    }
    checker.finish()
}

impl Checker<'_> {
    /// Checks each item of one of a struct's lists.
    fn each<T>(
        &mut self,
        items: &[T],
        outer: &Path<'_>,
        key: &'static str,
        check: impl Fn(&mut Self, &T, &Path<'_>),
    ) {
        for (index, item) in items.iter().enumerate() {
            check(self, item, &outer.field(key).item(index));
        }
    }

    fn rule(&mut self, rule: &Rule, path: &Path<'_>) {
        let rules = self.rules;
        self.answers(&rule.sets, &path.field("sets"));
        self.elements(&rule.elements, path);
        self.tables(&rule.tables, &path.field("tables"));
        self.distinct(
            "class",
            &path.field("classes"),
            "name",
            rule.classes.iter().map(|class| &class.name),
        );
        self.distinct("item", &path.field("gear"), "name", rule.gear.iter().map(|gear| &gear.name));
        self.distinct(
            "monster",
            &path.field("monsters"),
            "name",
            rule.monsters.iter().map(|monster| &monster.name),
        );
        self.each(&rule.classes, path, "classes", Self::class);
        self.each(&rule.gear, path, "gear", |this, gear, path| {
            this.elements(&gear.elements, path);
            gear.light.iter().for_each(|flame| {
                this.refers(&rules.gear, &flame.fuel, &path.field("light").field("fuel"))
            });
        });
        self.each(&rule.conditions, path, "conditions", |this, condition, path| {
            this.elements(&condition.elements, path)
        });
        self.each(&rule.activities, path, "activities", |this, activity, path| {
            this.each(&activity.effects, path, "effects", Self::effect)
        });
        self.each(&rule.terrains, path, "terrains", |this, terrain, path| {
            terrain
                .table
                .iter()
                .for_each(|table| this.refers(&rules.tables, table, &path.field("table")));
        });
        self.each(&rule.weather, path, "weather", |this, weather, path| {
            weather
                .next
                .values()
                .for_each(|next| this.refers(&rules.weather, next, &path.field("next")));
        });
    }

    fn class(&mut self, class: &Class, path: &Path<'_>) {
        self.require(class.hit_die > 0, &path.field("hit_die"), || {
            "A hit die has at least one side.".into()
        });
        let rises = class.xp.is_sorted_by(|lower, higher| lower < higher) && class.xp.len() < 100;
        self.require(rises, &path.field("xp"), || {
            "Each level needs more XP than the last, and a class has at most 100.".into()
        });
        let arms = &class.arms;
        for name in arms.armour.iter().chain(&arms.weapons).flatten().chain(&arms.never) {
            self.refers(&self.rules.gear, name, &path.field("arms"));
        }
        self.elements(&class.elements, path);
    }

    fn answers(&mut self, sets: &Answers, path: &Path<'_>) {
        let dying = match &sets.dying {
            Some(Dying::DeathSave { aftermath, .. }) => vec![aftermath],
            Some(Dying::Checked(checks)) => vec![&checks.coma, &checks.wounded],
            Some(Dying::Dead | Dying::Bleed { .. }) | None => Vec::new(),
        };
        let marching = sets
            .marching
            .iter()
            .flat_map(|day| std::iter::once(&day.tired).chain(&day.sleepless))
            .collect();
        let wilderness = sets.wilderness.iter().map(|wild| &wild.hungry).collect();
        for (key, conditions) in
            [("dying", dying), ("marching", marching), ("wilderness", wilderness)]
        {
            conditions
                .into_iter()
                .for_each(|name| self.refers(&self.rules.conditions, name, &path.field(key)));
        }
        for (sky, _) in sets.pace.iter().flat_map(|pace| &pace.weather) {
            self.refers(&self.rules.weather, sky, &path.field("pace").field("weather"));
        }
    }

    fn elements(&mut self, elements: &[Element], bearer: &Path<'_>) {
        self.each(elements, bearer, "elements", |this, element, path| {
            if let Element::Modifier { when, .. } | Element::Trigger { when, .. } = element {
                this.each(when, path, "when", |this, test, path| {
                    if let Test::Wielding(weapon) = test {
                        this.refers(&this.rules.gear, weapon, path);
                    }
                });
            }
            if let Element::Trigger { then, .. } = element {
                this.each(then, path, "then", Self::effect);
            }
        });
    }

    fn effect(&mut self, effect: &Effect, path: &Path<'_>) {
        if let Effect::Gain(condition)
        | Effect::Lose(condition)
        | Effect::Recover { from: condition, .. } = effect
        {
            self.refers(&self.rules.conditions, condition, path);
        }
    }
}
