//! The ways in which someone can attack.

use super::gear::Known;
use super::{Combatant, Explained, FoeSheet, Sheet, Situation};
use crate::dice::Dice;
use crate::rules::mechanism::Damage;
use crate::rules::{Ability, Attack, Gear, Quality, Rulebook, Stat};
use crate::units::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Melee,
    Missile,
}

/// One attack roll, and what follows a hit.
#[derive(Clone, Debug)]
pub struct Strike {
    pub weapon: Name,
    pub reach: Reach,
    pub bonus: Explained,
    pub dice: Option<Dice>,
    pub damage: Explained,
    /// For the referee to run.
    pub effect: String,
    pub slow: bool,
    /// The ammunition that it uses up.
    pub shoots: Option<Name>,
}

impl Strike {
    /// The least face of the d20 that hits. A 20 always does, and a 1 never.
    pub fn needs(&self, target: Combatant<'_>) -> i64 {
        (target.ac(Situation::at(self.reach)).value - self.bonus.value).clamp(2, 20)
    }

    /// "1d8+2".
    pub fn damage_text(&self) -> String {
        match (&self.dice, self.damage.value) {
            (None, _) => String::new(),
            (Some(dice), 0) => dice.to_string(),
            (Some(dice), plus) => format!("{dice}{plus:+}"),
        }
    }
}

impl Rulebook {
    pub fn damage_of<'a>(&'a self, weapon: Option<&'a Gear>) -> &'a Dice {
        match (&*self.damage, weapon.and_then(|gear| gear.damage.as_ref())) {
            (Damage::Flat { unarmed, .. } | Damage::ByWeapon { unarmed }, None) => unarmed,
            (Damage::Flat { weapon, .. }, Some(_)) => weapon,
            (Damage::ByWeapon { .. }, Some(own)) => own,
        }
    }
}

impl<'a> Combatant<'a> {
    /// Each routine is what one round allows. The first is the usual one.
    pub fn routines(self) -> Vec<Vec<Strike>> {
        match self {
            Self::Character(sheet) => {
                sheet.strikes().into_iter().map(|strike| vec![strike]).collect()
            }
            Self::Foe(sheet) => {
                let strikes = |routine: &[Attack]| {
                    let each = |attack: &Attack| vec![sheet.strike(attack); attack.times().into()];
                    routine.iter().flat_map(each).collect()
                };
                sheet.monster.routines().map(strikes).collect()
            }
        }
    }
}

impl<'a> Sheet<'a> {
    /// With the weapon in hand, then with whatever else is equipped, and last with bare hands.
    pub fn strikes(self) -> Vec<Strike> {
        let in_hand = self.in_hand();
        let at_the_ready = (self.character.equipped.iter())
            .filter(|item| in_hand.is_none_or(|(held, _)| !std::ptr::eq(held, *item)))
            .filter_map(|item| self.known(item));
        let mut strikes = Vec::new();
        for (item, gear) in
            in_hand.into_iter().chain(at_the_ready).filter(|(_, gear)| gear.damage.is_some())
        {
            let reaches =
                [(Reach::Melee, gear.is(Quality::Melee)), (Reach::Missile, gear.range.is_some())];
            let usable = reaches.into_iter().filter(|(_, usable)| *usable);
            strikes.extend(usable.map(|(reach, _)| self.strike(Some((item, gear)), reach)));
        }
        let place = if in_hand.is_some() { strikes.len() } else { 0 };
        strikes.insert(place, self.strike(None, Reach::Melee));
        strikes
    }

    fn strike(self, weapon: Option<Known<'a>>, reach: Reach) -> Strike {
        let (mut bonus, mut damage) = (self.attack_bonus(), Explained::default());
        match reach {
            Reach::Melee => {
                self.add_modifier(&mut bonus, Ability::Str);
                self.add_modifier(&mut damage, Ability::Str);
            }
            Reach::Missile => self.add_modifier(&mut bonus, Ability::Dex),
        }
        let (item, gear) = weapon.map(|(item, gear)| (item, &**gear)).unzip();
        let situation = Situation { weapon: item, ..Situation::at(reach) };
        for (number, stat) in [(&mut bonus, &Stat::Attack), (&mut damage, &Stat::Damage)] {
            gear.into_iter().for_each(|gear| self.add_proficiency(number, stat, gear));
            number.add("magic", item.map_or(0, |item| item.bonus), None);
            self.as_combatant().add_modifiers(number, stat, situation);
        }
        Strike {
            weapon: item.map_or_else(|| "fists".into(), |item| item.called().clone()),
            reach,
            bonus,
            dice: Some(self.game.rules.damage_of(gear).clone()),
            damage: damage.overridden(self.overrides.damage),
            shoots: gear.filter(|_| reach == Reach::Missile).and_then(|gear| gear.shoots.clone()),
            effect: String::new(),
            slow: gear.is_some_and(|gear| gear.is(Quality::Slow)),
        }
    }
}

impl FoeSheet<'_> {
    fn strike(self, attack: &Attack) -> Strike {
        let rules = &self.game.rules;
        let held =
            attack.by_weapon.and(self.foe.weapon.as_ref()).and_then(|name| rules.gear.get(name));
        let missile = held.map_or(attack.missile, |gear| !gear.is(Quality::Melee));
        let reach = if missile { Reach::Missile } else { Reach::Melee };
        let (mut bonus, mut damage) = (Explained::default(), Explained::default());
        bonus.add("hit dice", rules.attack_bonus_of(self.monster), Some(&self.monster.source));
        damage.add("strength", held.and(attack.by_weapon).unwrap_or(0), Some(&self.monster.source));
        Combatant::Foe(self).add_modifiers(&mut bonus, &Stat::Attack, Situation::at(reach));
        Combatant::Foe(self).add_modifiers(&mut damage, &Stat::Damage, Situation::at(reach));
        Strike {
            weapon: held.map_or(&attack.name, |gear| &gear.name).clone(),
            reach,
            bonus,
            dice: held.map(|gear| rules.damage_of(Some(gear))).or(attack.damage.as_ref()).cloned(),
            damage,
            shoots: None,
            effect: attack.effect.clone(),
            slow: held.is_some_and(|gear| gear.is(Quality::Slow)),
        }
    }
}
