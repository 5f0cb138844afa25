//! Checking a pack.

use std::sync::Arc;

use super::{Checker, Path};
use crate::rules::mechanism::{Answers, Dying, Load, Onset, Recasting, TurningBy};
use crate::rules::{
    ClassLayer, GearLayer, Library, Pack, Rule, Rulebook, Selection, Spell, Working, Yield,
};
use crate::store::problem::{Problem, Severity, Text};
use crate::units::{Name, Season, no_such};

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
    pub(super) fn rule(&mut self, rule: &Rule, path: &Path<'_>) {
        let rules = self.rules;
        self.answers(&rule.sets, &path.field("sets"));
        self.elements(&rule.elements, path);
        self.tables(&rule.tables, &path.field("tables"));
        self.entries(&rule.classes, &rule.gear, &rule.spells, path);
        self.entries(&rule.amends.classes, &rule.amends.gear, &[], &path.field("amends"));
        self.refers_to_each(
            &rules.classes,
            &rule.removes.classes,
            &path.field("removes").field("classes"),
        );
        self.refers_to_each(&rules.gear, &rule.removes.gear, &path.field("removes").field("gear"));
        self.refers_to_spells(
            rule.removes.spells.iter().map(|(_, name)| name),
            &path.field("removes").field("spells"),
        );
        self.distinct(
            "monster",
            &path.field("monsters"),
            "name",
            rule.monsters.iter().map(|monster| &monster.name),
        );
        self.each(&rule.monsters, path, "monsters", Self::monster);
        self.each(&rule.treasures, path, "treasures", |this, treasure, path| {
            this.each(&treasure.parts, path, "parts", |this, part, path| {
                this.find(&part.find, &path.field("find"))
            });
        });
        self.each(&rule.needs, path, "needs", |this, id, path| {
            this.require(rules.rule(id).is_some(), path, || {
                no_such("rule", id, rules.listed.iter().map(|rule| &rule.id))
            });
        });
        self.each(&rule.skills, path, "skills", |this, set, path| {
            this.refers_to_each(&rules.classes, &set.classes, &path.field("classes"));
            this.each(&set.skills, path, "skills", Self::skill);
        });
        self.each(&rule.tracks, path, "tracks", |this, track, path| {
            this.require(track.levels.len() > 1, &path.field("levels"), || {
                "A track needs at least two levels.".into()
            });
            this.refers_to_each(&rules.conditions, &track.strain, &path.field("strain"));
            this.each(&track.levels, path, "levels", |this, level, path| {
                this.elements(&level.elements, path)
            });
        });
        self.each(&rule.conditions, path, "conditions", |this, condition, path| {
            this.elements(&condition.elements, path)
        });
        self.each(&rule.activities, path, "activities", |this, activity, path| {
            this.each(&activity.effects, path, "effects", Self::effect);
            this.each(&activity.when, path, "when", Self::test);
            if let Yield::Revel { mishaps: table, .. }
            | Yield::Charity { consequences: table, .. } = &activity.yields
            {
                this.refers(&rules.tables, table, &path.field("yields"));
            }
        });
        self.each(&rule.techniques, path, "techniques", |this, technique, path| {
            this.elements(&technique.elements, path)
        });
        self.refers_to_each(
            &rules.tables,
            &rule.sets.stranded,
            &path.field("sets").field("stranded"),
        );
        self.each(&rule.terrains, path, "terrains", |this, terrain, path| {
            this.refers_to_each(&rules.tables, &terrain.table, &path.field("table"));
        });
        self.each(&rule.weather, path, "weather", |this, weather, path| {
            Season::ALL
                .into_iter()
                .flat_map(|season| weather.next_in(season).values())
                .for_each(|next| this.refers(&rules.weather, next, path));
        });
    }

    /// `path` leads to what has these three lists.
    pub(super) fn entries(
        &mut self,
        classes: &[ClassLayer],
        gear: &[GearLayer],
        spells: &[Spell],
        path: &Path<'_>,
    ) {
        let rules = self.rules;
        self.distinct(
            "class",
            &path.field("classes"),
            "name",
            classes.iter().map(|class| &class.name),
        );
        self.distinct("item", &path.field("gear"), "name", gear.iter().map(|gear| &gear.name));
        let keys =
            spells.iter().map(|spell| Name::from(format!("{} ({})", spell.name, spell.list)));
        self.distinct("spell", &path.field("spells"), "name", keys);
        self.each(classes, path, "classes", Self::class);
        self.each(gear, path, "gear", |this, gear, path| {
            let fuel = gear.light.iter().flatten().map(|flame| &flame.fuel).next();
            let named = [("name", Some(&gear.name)), ("like", gear.like.as_ref()), ("light", fuel)];
            let served = [("shoots", &gear.shoots), ("counts_as", &gear.counts_as)];
            for (key, name) in named
                .into_iter()
                .chain(served.map(|(key, name)| (key, name.iter().flatten().next())))
            {
                this.refers_to_each(&rules.gear, name, &path.field(key));
            }
            this.elements(gear.elements.as_deref().unwrap_or_default(), path);
        });
        self.each(spells, path, "spells", |this, spell, path| {
            spell
                .fault()
                .into_iter()
                .for_each(|why| this.report(Severity::Error, &path.field("level"), || why));
            if let Some(Working::Give(condition)) = &spell.does {
                this.refers(&rules.conditions, condition, &path.field("does"));
            }
        });
    }

    fn class(&mut self, layer: &ClassLayer, path: &Path<'_>) {
        let rules = self.rules;
        let named = [
            ("name", Some(&layer.name)),
            ("like", layer.like.as_ref()),
            ("kin", layer.kin.iter().flatten().next()),
        ];
        let unknown = named
            .into_iter()
            .find_map(|(key, name)| Some((key, rules.classes.require(name?).err()?)));
        if let Some((key, why)) = unknown.or_else(|| rules.classes.get(&layer.name)?.fault()) {
            self.report(Severity::Error, &path.field(key), || why);
        }
        if let Some(arms) = &layer.arms {
            let names = arms.weapons.iter().flatten().chain(&arms.never).chain(&arms.always);
            names.for_each(|name| self.refers(&rules.gear, name, &path.field("arms")));
        }
        self.elements(layer.elements.as_deref().unwrap_or_default(), path);
    }

    fn answers(&mut self, sets: &Answers, path: &Path<'_>) {
        let rules = self.rules;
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
        let wilderness =
            sets.wilderness.iter().flat_map(|wild| [&wild.hungry, &wild.thirsty]).collect();
        let meeting = sets.meeting.iter().map(|meeting| &meeting.caught).collect();
        let evasion = sets.evasion.iter().map(|evasion| &evasion.winded).collect();
        let onset = match &sets.onset {
            Some(Onset::Checked { condition, .. }) => vec![condition],
            _ => Vec::new(),
        };
        let turning = match sets.turning.as_ref().map(|turning| &turning.by) {
            Some(TurningBy::Opposed { crumbling, .. }) => vec![crumbling],
            _ => Vec::new(),
        };
        sets.elements().for_each(|(key, elements)| self.each(elements, path, key, Self::element));
        for (key, conditions) in [
            ("dying", dying),
            ("marching", marching),
            ("wilderness", wilderness),
            ("meeting", meeting),
            ("evasion", evasion),
            ("onset", onset),
            ("turning", turning),
        ] {
            conditions
                .into_iter()
                .for_each(|name| self.refers(&rules.conditions, name, &path.field(key)));
        }
        self.travel_answers(sets, path);
        let kit = sets.creation.iter().flat_map(|creation| &creation.kit);
        self.refers_to_each(&rules.gear, kit, &path.field("creation").field("kit"));
        let better = sets.hit_die.iter().flat_map(|die| &die.better_of_two);
        self.refers_to_each(&rules.classes, better, &path.field("hit_die").field("better_of_two"));
        let given = sets.spell_books.iter().flat_map(|books| &books.given);
        self.refers_to_spells(given, &path.field("spell_books").field("given"));
        for count in sets.load.iter().filter_map(Load::counting) {
            let names = count.bundles.iter().map(|(name, _)| name).chain(&count.free);
            names.for_each(|name| {
                self.refers(&rules.gear, name, &path.field("load").field("count"))
            });
        }
        if let Some(Recasting::Overcasting { track, .. }) = &sets.recasting {
            self.refers(&rules.tracks, track, &path.field("recasting").field("track"));
        }
    }
}
