//! Gathering the elements that apply to someone, and testing when they do.

use super::{Combatant, Explained, Reach, Sheet};
use crate::campaign::Item;
use crate::rules::{Element, Magic, Source, Stat, Test};
use crate::units::Name;

/// An element, and what brings it.
#[derive(Clone, Copy)]
pub struct Attached<'a> {
    pub element: &'a Element,
    pub label: &'a str,
    pub source: &'a Source,
    levels: u8,
}

/// What is known of the moment in which an element is tested.
#[derive(Clone, Copy, Default)]
pub struct Situation<'a> {
    pub reach: Option<Reach>,
    pub weapon: Option<&'a Item>,
    pub attack_total: Option<i64>,
}

impl Situation<'_> {
    pub fn at(reach: Reach) -> Self {
        Self { reach: Some(reach), ..Self::default() }
    }
}

impl<'a> Combatant<'a> {
    /// From the rules in force, the class, the gear in use, each track and each condition.
    pub fn elements(self) -> impl Iterator<Item = Attached<'a>> {
        let (rules, mut found) = (&self.game().rules, Vec::new());
        let mut attach = |elements, label, source, levels| {
            self.attach(elements, (label, source, levels), &mut found)
        };
        if let Self::Character(sheet) = self {
            attach(&sheet.class.elements, sheet.class.name.as_str(), &sheet.class.source, 1);
            for (_, gear) in [sheet.in_hand(), sheet.armour(), sheet.shield()].into_iter().flatten()
            {
                attach(&gear.elements, gear.name.as_str(), &gear.source, 1);
            }
            for track in rules.tracks.offered() {
                if let Some(level) = track.level(sheet.steps_along(&track.name)) {
                    attach(&level.elements, level.name.as_str(), &track.source, 1);
                }
            }
        }
        for source in &rules.in_force {
            attach(&source.rule.elements, &source.rule.title, source, 1);
        }
        for borne in
            self.conditions().iter().filter(|borne| !rules.conditions.is_dormant(&borne.name))
        {
            if let Some(condition) = rules.conditions.get(&borne.name) {
                attach(
                    &condition.elements,
                    condition.name.as_str(),
                    &condition.source,
                    borne.levels(),
                );
            }
        }
        found.into_iter()
    }

    fn attach(
        self,
        elements: &'a [Element],
        origin @ (label, source, levels): (&'a str, &'a Source, u8),
        found: &mut Vec<Attached<'a>>,
    ) {
        for element in elements {
            match element {
                Element::When(tests, inner) if self.passes(tests, Situation::default()) => {
                    self.attach(inner, origin, found);
                }
                Element::When(..) => {}
                _ => found.push(Attached { element, label, source, levels }),
            }
        }
    }

    /// The name of the first thing that brings such an element.
    pub fn bears(self, wanted: impl Fn(&Element) -> bool) -> Option<&'a str> {
        self.elements().find(|attached| wanted(attached.element)).map(|attached| attached.label)
    }

    pub fn immunity_to(self, condition: &Name) -> Option<&'a str> {
        self.bears(|element| matches!(element, Element::ImmuneTo(to) if to == condition))
    }

    pub fn passes(self, tests: &[Test], situation: Situation<'_>) -> bool {
        let sheet = self.sheet();
        tests.iter().all(|test| match test {
            Test::Melee => situation.reach == Some(Reach::Melee),
            Test::Missile => situation.reach == Some(Reach::Missile),
            Test::Wielding(weapon) => self.wielded() == Some(weapon),
            Test::RustyWeapon => situation.weapon.is_some_and(|weapon| weapon.rusty),
            Test::AttackTotalAtMost(most) => {
                situation.attack_total.is_some_and(|total| total <= (*most).into())
            }
            Test::AttackTotalAtLeast(least) => {
                situation.attack_total.is_some_and(|total| total >= (*least).into())
            }
            Test::HpAtMost(share) => self.hp() <= share.of(self.max_hp()),
            Test::Class(names) => sheet.is_some_and(|sheet| sheet.class.is_among(names)),
            Test::LevelAtLeast(least) => sheet.is_some_and(|sheet| sheet.level() >= *least),
            Test::Aligned(alignment) => self.alignment() == Some(*alignment),
            Test::CastsFromABook => sheet.is_some_and(Sheet::casts_from_a_book),
            Test::CastsByPrayer => {
                sheet.is_some_and(|sheet| matches!(sheet.class.magic, Some(Magic::Prayer(_))))
            }
            Test::Not(test) => !self.passes(std::slice::from_ref(test), situation),
        })
    }

    pub fn add_modifiers(self, number: &mut Explained, stat: &Stat, situation: Situation<'_>) {
        let on_a_d20 = matches!(stat, Stat::Attack | Stat::Saves);
        for attached in self.elements() {
            if let Element::Modifier { to, by, when, label } = attached.element
                && (to == stat || (on_a_d20 && *to == Stat::EveryD20))
                && self.passes(when, situation)
            {
                let amount = i64::from(*by) * i64::from(attached.levels);
                number.add(
                    label.as_deref().unwrap_or(attached.label),
                    amount,
                    Some(attached.source),
                );
            }
        }
    }

    /// The catalogue's name for the weapon in hand.
    fn wielded(self) -> Option<&'a Name> {
        let gear = match self {
            Self::Character(sheet) => sheet.in_hand()?.1,
            Self::Foe(sheet) => sheet.game.rules.gear.get(sheet.foe.weapon.as_ref()?)?,
        };
        Some(&gear.name)
    }
}
