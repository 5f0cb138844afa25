//! Making characters, editing them, and what they carry.

mod carrying;
mod choices;
mod creation;
mod edit;
mod items;
mod retainers;

use std::sync::Arc;

use super::purse::line;
use super::{Field, Outcome, Play};
use crate::campaign::{Campaign, Character, Go, LedgerLine};
use crate::sheet::{Combatant, Status};
use crate::units::Name;
use crate::units::words::grouped;

pub(super) use carrying::stack;

impl Play<'_> {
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
            self.set_field(&mut who, field, LedgerLine::OPENING)?;
        }
        self.issue_books(&who)?;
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
        self.mark_the_haul_in_session();
        self.edit().characters.list_mut().push(Arc::new(Character { party, ..character }));
        Ok(())
    }

    /// Makes sure that nobody has this name. A dead namesake gives it up, and takes a suffix.
    fn free_name(&mut self, name: &Name) -> Outcome {
        if name.is_blank() {
            return Err("A character needs a name.".into());
        }
        let is_a_foe = self
            .parties
            .iter()
            .flat_map(|party| &party.fight)
            .any(|fight| fight.foe(name).is_some());
        match self.combatant(name) {
            None if is_a_foe => {
                Err(format!("Another party is fighting a foe called {name}.").into())
            }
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
            self.set_bank(who, Default::default(), "Left the campaign")?;
            self.reassign_retainers(who, None);
            self.set_debt(who, Default::default(), "Left the campaign")?;
            self.enter(LedgerLine {
                xp: -i64::from(self.the_sheet(who)?.xp),
                ..line(who, "Left the campaign")
            });
            self.edit().characters.list_mut().retain(|character| character.name != *who);
            for debtor in self
                .edit()
                .characters
                .list_mut()
                .iter_mut()
                .filter(|other| !other.lenders.is_empty())
            {
                Arc::make_mut(debtor).lenders.retain(|(lender, _)| lender != who);
            }
        } else {
            self.edit_fight()?.foes.retain(|foe| foe.name != *who);
        }
        self.tell(format!("{who} is removed."));
        if self.party().thralls.iter().any(|thrall| thrall.name == *who) {
            self.edit_party().thralls.retain(|thrall| thrall.name != *who);
        }
        let Ok(fight) = self.edit_fight() else { return Ok(()) };
        fight.turns.retain(|turn| turn.who != *who);
        fight.wounds.retain(|wound| wound.who != *who);
        if fight.acting() == Some(&Go::One(who.clone())) { self.next_turn() } else { Ok(()) }
    }
}
