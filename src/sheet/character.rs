//! A character's derived numbers.

use std::ops::Deref;

use super::{Combatant, Explained, Game, Situation, Status};
use crate::campaign::{Character, Item, Place};
use crate::rules::mechanism::Dying;
use crate::rules::{Ability, Class, Element, Gear, Kind, Prime, Quality, Ruled, Saves, Stat};
use crate::units::{Name, Span};

/// Dereferences to the character.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub game: &'a Game,
    pub character: &'a Character,
    pub class: &'a Ruled<Class>,
}

/// An item together with its catalogue entry.
pub type Known<'a> = (&'a Item, &'a Ruled<Gear>);

impl Deref for Sheet<'_> {
    type Target = Character;

    fn deref(&self) -> &Character {
        self.character
    }
}

impl<'a> Sheet<'a> {
    pub fn as_combatant(self) -> Combatant<'a> {
        Combatant::Character(self)
    }

    pub fn level(self) -> u8 {
        self.character.level.map_or_else(|| self.class.level_at(self.xp), u8::from)
    }

    /// "Fighter 3".
    pub fn calling(self) -> String {
        format!("{} {}", self.class.name, self.level())
    }

    pub fn next_level_at(self) -> Option<u32> {
        self.class.xp_for(self.level().checked_add(1)?)
    }

    pub fn can_level_up(self) -> bool {
        self.status() != Status::Dead && self.next_level_at().is_some_and(|xp| self.xp >= xp)
    }

    /// The most XP that an award can leave: one short of a second new level.
    pub fn xp_cap(self) -> u32 {
        let beyond = self.class.xp_for(self.level().saturating_add(2));
        beyond.map_or(u32::MAX, |xp| xp.saturating_sub(1)).max(self.xp)
    }

    /// The percentage added to XP from adventures.
    pub fn xp_bonus(self) -> Explained {
        let tables = &self.game.rules.abilities;
        let mut bonus = Explained::default();
        match &self.class.prime {
            Prime::One(ability) => {
                let percent = *tables.xp.at(self.abilities.score(*ability));
                bonus.add(format!("prime requisite, {ability}"), percent, Some(&tables.source));
            }
            Prime::Best(steps) => {
                let reached =
                    |(ability, least): &(Ability, u8)| self.abilities.score(*ability) >= *least;
                let met = steps.iter().filter(|(_, scores)| scores.iter().all(reached));
                let percent = met.map(|(percent, _)| *percent).max().unwrap_or(0);
                bonus.add("prime requisites", percent, Some(&self.class.source));
            }
        }
        bonus
    }

    pub fn modifier(self, ability: Ability) -> i64 {
        (*self.game.rules.abilities.modifier.at(self.abilities.score(ability))).into()
    }

    pub(super) fn add_modifier(self, to: &mut Explained, ability: Ability) {
        let source = &self.game.rules.abilities.source;
        to.add(ability.abbreviation(), self.modifier(ability), Some(source));
    }

    pub fn max_hp(self) -> i64 {
        let dice = self.level().min(self.class.last_hit_die);
        let twice_each = i64::from(self.class.hit_die) + 1 + 2 * self.modifier(Ability::Con);
        let flat = i64::from(self.level() - dice) * i64::from(self.class.hp_after);
        let average = twice_each.max(2) * i64::from(dice) / 2 + flat;
        self.character.max_hp.map_or(average, i64::from).max(1)
    }

    pub fn hp(self) -> i64 {
        self.character.hp.map_or_else(|| self.max_hp(), i64::from)
    }

    pub fn status(self) -> Status {
        let hp = self.hp();
        let out_cold =
            || self.as_combatant().bears(|element| matches!(element, Element::Unconscious));
        let awake_or_not = || if out_cold().is_some() { Status::Unconscious } else { Status::Up };
        let losing_hp = |dead_at: i8| match self.care {
            _ if hp <= dead_at.into() => Status::Dead,
            None => Status::Dying,
            Some(_) if hp < 0 => Status::Stable,
            Some(_) => Status::Unconscious,
        };
        match &*self.game.rules.dying {
            _ if self.dead => Status::Dead,
            _ if hp > 0 => awake_or_not(),
            Dying::Dead => Status::Dead,
            Dying::DeathSave { .. } => Status::Unconscious,
            Dying::Bleed { dead_at, .. } => losing_hp(*dead_at),
            Dying::Checked(_) if hp == 0 => awake_or_not(),
            Dying::Checked(checks) => losing_hp(checks.dead_at),
        }
    }

    pub fn known(self, item: &'a Item) -> Option<Known<'a>> {
        Some((item, self.game.rules.gear.get(&item.item)?))
    }

    /// What is equipped and not merely at the ready.
    fn in_use(self) -> impl Iterator<Item = Known<'a>> {
        self.character
            .equipped
            .iter()
            .filter(|item| !item.ready)
            .filter_map(move |item| self.known(item))
    }

    pub fn in_hand(self) -> Option<Known<'a>> {
        self.in_use().find(|(_, gear)| gear.kind == Kind::Weapon)
    }

    pub fn armour(self) -> Option<Known<'a>> {
        self.in_use().find(|(_, gear)| matches!(gear.kind, Kind::Armour { .. }))
    }

    /// The shield, if there is a hand for it.
    pub fn shield(self) -> Option<Known<'a>> {
        let hand_free = self.in_hand().is_none_or(|(_, gear)| !gear.is(Quality::TwoHanded));
        self.in_use().find(|(_, gear)| hand_free && matches!(gear.kind, Kind::Shield { .. }))
    }

    /// Where an item is, by its own name or any name that the catalogue has for it.
    pub fn find(self, name: &Name) -> Option<(Place, usize, &'a Item)> {
        let entry = |name| self.game.rules.gear.get(name).map(|gear| &gear.name);
        let wanted = entry(name).unwrap_or(name);
        let called = self.character.belongings().find(|(_, _, item)| item.called() == name);
        called.or_else(|| {
            let same_kind = |item: &'a Item| entry(&item.item).unwrap_or(&item.item) == wanted;
            self.character.belongings().find(|(_, _, item)| same_kind(item))
        })
    }

    /// Ascending.
    pub fn ac(self, situation: Situation<'_>) -> Explained {
        let rule = &self.game.rules.armour_class;
        let mut ac = match self.armour().map(|(item, gear)| (item, gear, gear.kind)) {
            Some((item, gear, Kind::Armour { ac, .. })) => Explained::starting(
                item.to_string(),
                i64::from(ac) + i64::from(item.bonus),
                &gear.source,
            ),
            _ => Explained::starting("no armour", rule.unarmoured, &rule.source),
        };
        if let Some((item, gear)) = self.shield()
            && let Kind::Shield { better_by } = gear.kind
        {
            ac.add(
                item.to_string(),
                i64::from(better_by) + i64::from(item.bonus),
                Some(&gear.source),
            );
        }
        self.add_modifier(&mut ac, Ability::Dex);
        self.as_combatant().add_modifiers(&mut ac, Stat::Ac, situation);
        ac.overridden(self.overrides.ac)
    }

    /// The class's, before abilities and weapons.
    pub fn attack_bonus(self) -> Explained {
        let mut bonus = Explained::default();
        bonus.add(self.calling(), *self.class.attack.at(self.level()), Some(&self.class.source));
        bonus.overridden(self.overrides.attack_bonus)
    }

    pub fn saves(self) -> Saves {
        *self.class.saves.at(self.level())
    }

    pub fn spell_slots(self) -> &'a [u8] {
        let spells = &self.class.spells;
        spells.get(usize::from(self.level()) - 1).or(spells.last()).map_or(&[], Vec::as_slice)
    }

    pub fn light_left(self) -> Span {
        self.light.as_ref().map_or(Span::ZERO, |light| light.until - self.game.date_of(&self))
    }

    pub fn rations(self) -> u64 {
        let known = self.character.carried().filter_map(|item| self.known(item));
        known
            .filter(|(_, gear)| gear.kind == Kind::Ration)
            .map(|(item, _)| u64::from(item.count()))
            .sum()
    }

    /// The most HP that rest can bring.
    pub fn rest_cap(self) -> i64 {
        let caps = self.as_combatant().elements().filter_map(|attached| match attached.element {
            Element::RestHealsUpTo(share) => Some(share.of(self.max_hp()).max(1)),
            _ => None,
        });
        caps.fold(self.max_hp(), i64::min)
    }

    /// How far this character's own date is ahead of their party's.
    pub fn ahead(self) -> Span {
        self.game.date_of(&self) - self.game.party_of(&self).date
    }
}
