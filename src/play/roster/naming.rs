//! Keeping each character's name their own, and changing it wherever it is written.

use std::sync::Arc;

use crate::campaign::{Borne, LedgerLine};
use crate::play::purse::line;
use crate::play::{Outcome, Play};
use crate::sheet::{Combatant, Status};
use crate::units::Name;

impl Play<'_> {
    /// Makes sure that nobody has this name. A dead namesake gives it up, and takes a suffix.
    pub(super) fn free_name(&mut self, name: &Name) -> Outcome {
        if name.is_blank() {
            return Err("A character needs a name.".into());
        }
        let is_a_foe = self.running_fights().any(|fight| fight.foe(name).is_some());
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

    /// The ledger's old lines stand, and the balance moves to the new name.
    pub(super) fn rename(&mut self, old: &Name, new: &Name) -> Outcome {
        let character = self.edit_character(old)?;
        character.name = new.clone();
        let (coin, debt, xp) = (character.wealth(), character.debt, i64::from(character.xp));
        self.reassign_retainers(old, Some(new));
        let campaign = self.edit();
        let of_parties = campaign.parties.iter_mut().map(Arc::make_mut).flat_map(|party| {
            let sharers = party
                .haul
                .portions
                .iter_mut()
                .map(|portion| &mut portion.among)
                .chain(party.haul.feats.iter_mut().map(|(_, who)| who));
            sharers.flatten().chain(party.guards.iter_mut().map(|(guard, _)| guard))
        });
        let debtors = campaign
            .characters
            .list_mut()
            .iter_mut()
            .filter(|character| !character.lenders.is_empty());
        let lenders = debtors
            .flat_map(|debtor| Arc::make_mut(debtor).lenders.iter_mut().map(|(lender, _)| lender));
        of_parties.chain(lenders).filter(|name| *name == old).for_each(|name| *name = new.clone());
        if old != new {
            self.enter(LedgerLine {
                coin: -coin,
                debt: -debt,
                xp: -xp,
                ..line(old, &format!("Now called {new}"))
            });
            self.enter(LedgerLine { coin, debt, xp, ..line(new, &format!("Once called {old}")) });
        }
        let campaign = self.edit();
        let running =
            campaign.parties.iter_mut().filter_map(|party| Arc::make_mut(party).fight.as_mut());
        let waiting = Arc::make_mut(&mut campaign.fights)
            .iter_mut()
            .filter(|fight| fight.foe(old).is_none() && fight.foe(new).is_none());
        running.chain(waiting).for_each(|fight| fight.rename(old, new));
        let bearers = campaign.characters.list_mut().iter_mut().filter(|character| {
            !character.conditions.is_empty() || !character.spells.running.is_empty()
        });
        let mentions = bearers.map(Arc::make_mut).flat_map(|character| {
            let targets = character.spells.running.iter_mut().flat_map(|spell| &mut spell.on);
            character.conditions.iter_mut().flat_map(Borne::mentions).chain(targets)
        });
        mentions.filter(|name| *name == old).for_each(|name| *name = new.clone());
        for place in 0..campaign.sessions.len() {
            let seat = campaign.sessions[place].who.iter().position(|who| who == old);
            if let Some(seat) = seat {
                campaign.sessions[place].who[seat] = new.clone();
            }
        }
        Ok(())
    }
}
