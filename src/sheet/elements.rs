//! Gathering the elements that apply to someone, and testing when they do.

use super::{Combatant, Explained, Reach};
use crate::campaign::Item;
use crate::rules::{Element, Source, Stat, Test};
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
    /// From the rules in force, the class, the gear in use and each condition.
    pub fn elements(self) -> impl Iterator<Item = Attached<'a>> {
        let rules = &self.game().rules;
        let of_rules = rules
            .in_force
            .iter()
            .map(|source| (&source.rule.elements, source.rule.title.as_str(), source, 1));
        let sheet = match self {
            Self::Character(sheet) => Some(sheet),
            Self::Foe(_) => None,
        };
        let of_class = sheet.map(|sheet| {
            (&sheet.class.elements, sheet.class.name.as_str(), &sheet.class.source, 1)
        });
        let in_use =
            sheet.into_iter().flat_map(|sheet| [sheet.in_hand(), sheet.armour(), sheet.shield()]);
        let of_gear =
            in_use.flatten().map(|(_, gear)| (&gear.elements, gear.name.as_str(), &gear.source, 1));
        let live =
            self.conditions().iter().filter(|borne| !rules.conditions.is_dormant(&borne.name));
        let of_conditions = live.filter_map(|borne| {
            let condition = rules.conditions.get(&borne.name)?;
            Some((&condition.elements, condition.name.as_str(), &condition.source, borne.levels()))
        });
        of_rules.chain(of_class).chain(of_gear).chain(of_conditions).flat_map(
            |(elements, label, source, levels)| {
                elements.iter().map(move |element| Attached { element, label, source, levels })
            },
        )
    }

    /// The name of the first thing that brings such an element.
    pub fn bears(self, wanted: impl Fn(&Element) -> bool) -> Option<&'a str> {
        self.elements().find(|attached| wanted(attached.element)).map(|attached| attached.label)
    }

    pub fn passes(self, tests: &[Test], situation: Situation<'_>) -> bool {
        tests.iter().all(|test| match test {
            Test::Melee => situation.reach == Some(Reach::Melee),
            Test::Missile => situation.reach == Some(Reach::Missile),
            Test::Wielding(weapon) => self.wielded() == Some(weapon),
            Test::RustyWeapon => situation.weapon.is_some_and(|weapon| weapon.rusty),
            Test::AttackTotalAtMost(most) => {
                situation.attack_total.is_some_and(|total| total <= (*most).into())
            }
            Test::HpAtMost(share) => self.hp() <= share.of(self.max_hp()),
        })
    }

    pub fn add_modifiers(self, number: &mut Explained, stat: Stat, situation: Situation<'_>) {
        let on_a_d20 = matches!(stat, Stat::Attack | Stat::Saves);
        for attached in self.elements() {
            if let Element::Modifier { to, by, when, label } = attached.element
                && (*to == stat || (on_a_d20 && *to == Stat::EveryD20))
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
