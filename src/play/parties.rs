//! Forming parties, splitting them and joining them again.

use std::sync::Arc;

use super::clock::Exposure;
use super::purse::{TOO_MANY_COINS, line};
use super::roster::stack;
use super::{Outcome, Play};
use crate::campaign::{Character, Doing, Haul, LedgerLine, Party};
use crate::units::words::listed;
use crate::units::{Name, no_such};

impl Play<'_> {
    /// Brings a party to the table.
    pub(super) fn seat_party(&mut self, name: &Name) -> Outcome {
        self.ensure_party(name)?;
        let is_first = self.all_parties()[0].name == *name;
        self.edit().playing = (!is_first).then(|| name.clone());
        Ok(())
    }

    /// A new party begins where and when the one at the table is.
    pub(super) fn ensure_party(&mut self, name: &Name) -> Outcome {
        if name.is_blank() {
            return Err("A party needs a name.".into());
        }
        if self.all_parties().iter().all(|party| party.name != *name) {
            let Party { date, at, .. } = *self.edit_party();
            self.edit().parties.push(Arc::new(Party { date, at, ..Party::named(name.clone()) }));
            self.tell(format!("A new party forms: {name}."));
        }
        Ok(())
    }

    /// They keep the party's date, place and plans, and take their share of its fresh food.
    pub(super) fn split_off(&mut self, leavers: &[Name], name: &Name) -> Outcome {
        self.not_fighting()?;
        if name.is_blank() || self.all_parties().iter().any(|party| party.name == *name) {
            return Err("The new party needs a name of its own.".into());
        }
        if let Some(absent) =
            leavers.iter().find(|who| self.present().all(|sheet| sheet.name != **who))
        {
            return Err(format!("{absent} is not in this party.").into());
        }
        let (going, mouths) =
            (self.present().filter(|sheet| leavers.contains(&sheet.name)).count(), self.mouths());
        let party = self.edit_party();
        let meals = u32::try_from(u64::from(party.meals) * going as u64 / mouths)
            .unwrap_or(0)
            .min(party.meals);
        party.meals -= meals;
        let guards = party.guards.extract_if(.., |(guard, _)| leavers.contains(guard)).collect();
        let new = Party {
            name: name.clone(),
            meals,
            guards,
            haul: Haul::default(),
            thralls: Vec::new(),
            ..party.clone()
        };
        self.edit().parties.push(Arc::new(new));
        leavers.iter().try_for_each(|who| {
            self.edit_character(who).map(|character| character.party = Some(name.clone()))
        })?;
        self.chronicle(format!(
            "The party splits, and {name} forms from {}.",
            listed(leavers, "and")
        ));
        Ok(())
    }

    /// Whichever is earlier waits for the other. They meet where the other is, and keep the older name.
    pub(super) fn join_party(&mut self, other: &Name) -> Outcome {
        let parties = self.all_parties();
        let place = |name: &Name| {
            parties
                .iter()
                .position(|party| party.name == *name)
                .ok_or_else(|| no_such("party", name, parties.iter().map(|party| &party.name)))
        };
        let (ours, theirs) = (place(&self.party().name)?, place(other)?);
        let (our, their) = (Arc::clone(&parties[ours]), Arc::clone(&parties[theirs]));
        if ours == theirs {
            return Err(format!("{other} is the party at the table.").into());
        }
        if our.fight.is_some() || their.fight.is_some() {
            return Err("End the encounter first.".into());
        }
        if our.at != their.at {
            self.object(format!("{other} is not in the same hex."))?;
        }
        let (earlier, later) = if our.date < their.date { (&our, &their) } else { (&their, &our) };
        self.seat_party(&earlier.name)?;
        if earlier.date < later.date {
            self.tell(format!(
                "{} waits {} for {}.",
                earlier.name,
                later.date - earlier.date,
                later.name
            ));
        }
        self.advance(later.date - earlier.date, Some(Doing::Rest), Exposure::Sheltered)?;
        let (kept, gone) =
            (ours.min(theirs), Arc::unwrap_or_clone(self.edit().parties.remove(ours.max(theirs))));
        let name = self.parties[kept].name.clone();
        for character in self
            .edit()
            .characters
            .iter_mut()
            .filter(|character| character.party.as_ref() == Some(&gone.name))
        {
            Arc::make_mut(character).party = (kept > 0).then(|| name.clone());
        }
        self.seat_party(&name)?;
        let party = self.edit_party();
        (party.at, party.lost, party.delve) = (their.at, their.lost, their.delve.clone());
        self.chronicle(format!("{} and {} are one party again, as {name}.", our.name, their.name));
        self.absorb(gone)
    }

    fn absorb(&mut self, gone: Party) -> Outcome {
        let (account, coin, why) = (gone.account(), gone.haul.cash(), "The parties joined");
        self.enter(LedgerLine { coin: -coin, ..line(&account, why) });
        self.enter(LedgerLine { coin, ..line(&self.party().account(), why) });
        let party = self.edit_party();
        party.meals = party.meals.saturating_add(gone.meals);
        party.days_marched = party.days_marched.max(gone.days_marched);
        party.guards.extend(gone.guards);
        for mut thrall in gone.thralls {
            if party.thralls.iter().any(|other| other.name == thrall.name) {
                thrall.name = format!("{} ({})", thrall.name, gone.name).into();
            }
            party.thralls.push(thrall);
        }
        let haul = &mut party.haul;
        haul.coins = haul.coins.plus(gone.haul.coins).ok_or(TOO_MANY_COINS)?;
        haul.left_over = haul.left_over.plus(gone.haul.left_over).ok_or(TOO_MANY_COINS)?;
        haul.xp = haul.xp.saturating_add(gone.haul.xp);
        haul.finds.extend(gone.haul.finds);
        gone.haul.valuables.into_iter().try_for_each(|item| stack(&mut haul.valuables, item))
    }

    /// The order of the characters is the marching order, so the party's trade places among themselves.
    pub(super) fn set_marching_order(&mut self, leaders: &[Name]) -> Outcome {
        let members: Vec<Name> = self.present().map(|sheet| sheet.name.clone()).collect();
        let places: Vec<usize> = (0..self.characters.len())
            .filter(|place| members.contains(&self.characters[*place].name))
            .collect();
        let mut order: Vec<Arc<Character>> =
            places.iter().map(|place| Arc::clone(&self.characters[*place])).collect();
        order.sort_by_key(|character| {
            leaders.iter().position(|leader| *leader == character.name).unwrap_or(usize::MAX)
        });
        places
            .into_iter()
            .zip(order)
            .for_each(|(place, character)| self.edit().characters[place] = character);
        self.tell(format!("The marching order: {}.", listed(self.living_names(), "and")));
        Ok(())
    }
}
