//! Making characters, editing them, and what they carry.

mod edit;
mod gear;

use std::sync::Arc;

pub(super) use gear::stack;

use super::{Field, Outcome, Play, Roll, Roller};
use crate::campaign::{Campaign, Character};
use crate::dice::Dice;
use crate::rules::{Abilities, Ability};
use crate::sheet::{Combatant, Status};
use crate::units::Name;
use crate::units::words::grouped;

impl Play<'_> {
    /// Abilities, class, hit points and money, in that order.
    pub(super) fn recruit(&mut self, name: &Name, class: Option<&Name>) -> Outcome {
        self.free_name(name)?;
        let rules = self.book();
        let rolls = Ability::ALL.map(|ability| {
            Roll::new(Roller::Player, &rules.creation.ability, ability.abbreviation())
        });
        let mut abilities = Abilities::default();
        for (ability, rolled) in
            Ability::ALL.into_iter().zip(self.roll_all(&format!("{name}'s abilities"), &rolls)?)
        {
            let score = u8::try_from(rolled.total.max(0)).unwrap_or(u8::MAX);
            *abilities.score_mut(ability) =
                score.clamp(*Ability::SCORES.start(), *Ability::SCORES.end());
        }
        let scores = Ability::ALL.map(|ability| format!("{ability} {}", abilities.score(ability)));
        self.tell(format!("{name} has {}.", scores.join(", ")));

        let class = match class {
            Some(class) => class.clone(),
            None => {
                let open =
                    rules.classes.offered().iter().filter(|class| class.unmet(abilities).is_none());
                let open: Vec<Name> = open.map(|class| class.name.clone()).collect();
                self.choose(format!("Which class is {name}?"), &open)?
            }
        };
        let class = rules.classes.require(&class)?;
        if let Some((ability, least)) = class.unmet(abilities) {
            let score = abilities.score(ability);
            self.object(format!(
                "The {} class needs {ability} {least}, and {name} has {score}.",
                class.name
            ))?;
        }
        self.enrol(Character {
            name: name.clone(),
            class: class.name.clone(),
            abilities,
            ..Character::default()
        })?;

        let (hp, hp_working) = self.roll_hit_die(name)?;
        self.edit_character(name)?.max_hp = Some(hp);
        let (dice, coin) = &rules.creation.money;
        let money = self.roll(Roll::new(Roller::Player, dice, format!("{name}'s money")))?;
        let coins = coin.times(money.total).in_coins().unwrap_or_default();
        self.receive(name, coins, "Starting money")?;
        let text = format!("{name} the {} joins, with {hp} HP and {coins}.", class.name);
        self.tell(text).because(format!("{hp_working}; {}", money.shown(dice)));
        Ok(())
    }

    /// One hit die with CON, which is at least 1, and its working.
    pub(super) fn roll_hit_die(&mut self, who: &Name) -> Outcome<(u16, String)> {
        let sheet = self.the_sheet(who)?;
        let (die, con) = (Dice::plain(1, sheet.class.hit_die.into()), sheet.modifier(Ability::Con));
        let rolled = self.roll(Roll::new(Roller::Player, &die, format!("{who}'s hit points")))?;
        let con_part = if con == 0 { String::new() } else { format!(", {con:+} CON") };
        Ok((
            u16::try_from((rolled.total + con).max(1)).unwrap_or(u16::MAX),
            rolled.shown(&die) + &con_part,
        ))
    }

    pub(super) fn add_from_paper(
        &mut self,
        name: &Name,
        class: &Name,
        fields: &[Field],
    ) -> Outcome {
        self.free_name(name)?;
        let class = self.rules.classes.require(class)?.name.clone();
        self.enrol(Character { name: name.clone(), class, ..Character::default() })?;
        // On paper, one figure for hit points is the maximum.
        let has_maximum = fields.iter().any(|field| matches!(field, Field::MaxHp(_)));
        let mut who = name.clone();
        for field in fields {
            let field = match field {
                Field::Hp(hp) if !has_maximum => {
                    &u16::try_from(*hp).map_or(Field::Hp(*hp), Field::MaxHp)
                }
                other => other,
            };
            self.set_field(&mut who, field, "Opening balance")?;
        }
        let sheet = self.the_sheet(&who)?;
        let text = format!("{who} joins: {}, with {} HP.", sheet.calling(), sheet.hp());
        self.tell(text);
        Ok(())
    }

    fn enrol(&mut self, character: Character) -> Outcome {
        if self.characters.len() >= Campaign::MOST_CHARACTERS {
            return Err(format!(
                "That is past the limit of {} characters.",
                grouped(Campaign::MOST_CHARACTERS as u64)
            )
            .into());
        }
        if self.rules.classes.is_dormant(&character.class) {
            self.object(format!("The {} class is not in use at this table.", character.class))?;
        }
        let party = self.playing.clone();
        self.edit().characters.push(Arc::new(Character { party, ..character }));
        Ok(())
    }

    /// Makes sure that nobody has this name. A dead namesake gives it up, and takes a suffix.
    fn free_name(&mut self, name: &Name) -> Outcome {
        if name.is_blank() {
            return Err("A character needs a name.".into());
        }
        match self.combatant(name) {
            None => Ok(()),
            Some(Combatant::Character(sheet)) if sheet.status() == Status::Dead => {
                let old = sheet.name.clone();
                let numbered = (2..).map(|number| format!("{old} (dead {number})"));
                let mut names =
                    std::iter::once(format!("{old} (dead)")).chain(numbered).map(Name::from);
                let free = names.find(|name| self.combatant(name).is_none()).unwrap_or_default();
                self.rename(&old, &free)
            }
            Some(other) => Err(format!("There is already someone called {}.", other.name()).into()),
        }
    }

    pub(super) fn remove(&mut self, who: &Name) -> Outcome {
        if let Combatant::Character(_) = self.the_combatant(who)? {
            self.set_purse(who, Default::default(), "Left the campaign")?;
            self.set_debt(who, Default::default(), "Left the campaign")?;
            self.edit().characters.retain(|character| character.name != *who);
        } else {
            self.edit_fight()?.foes.retain(|foe| foe.name != *who);
        }
        if self.fight().is_some() {
            self.edit_fight()?.turns.retain(|turn| turn.who != *who);
        }
        self.tell(format!("{who} is removed."));
        Ok(())
    }
}
