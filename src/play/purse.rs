//! Coin and debt. Every change to either writes its line in the ledger.

use std::collections::HashMap;

use super::{Outcome, Play};
use crate::campaign::LedgerLine;
use crate::units::{Coins, Money, Name};

pub(super) const TOO_MANY_COINS: &str = "That is past the limit of 4,294,967,295 coins of a kind.";

impl Play<'_> {
    /// Adds a line for each purse that the ledger does not explain, such as one edited by hand.
    pub fn audit(&mut self) {
        let mut balances: HashMap<&Name, (Money, Money)> = HashMap::new();
        for line in &self.game.ledger {
            let (coin, debt) = balances.entry(&line.who).or_default();
            (*coin, *debt) = (*coin + line.coin, *debt + line.debt);
        }
        let purses =
            self.characters.iter().map(|who| (who.name.clone(), who.coins.worth(), who.debt));
        let hauls =
            self.parties.iter().map(|party| (party.account(), party.haul.cash(), Money::ZERO));
        let adjustments: Vec<LedgerLine> = (purses.chain(hauls))
            .map(|(who, coin, debt)| {
                let known = balances.get(&who).copied();
                let why = if known.is_some() { "Changed in the file" } else { "Opening balance" };
                let (known_coin, known_debt) = known.unwrap_or_default();
                LedgerLine { coin: coin - known_coin, debt: debt - known_debt, ..line(&who, why) }
            })
            .collect();
        adjustments.into_iter().for_each(|line| self.enter(line));
    }

    /// Writes in the ledger, unless nothing moved.
    pub(super) fn enter(&mut self, line: LedgerLine) {
        if line.coin != Money::ZERO || line.debt != Money::ZERO || line.xp != 0 {
            let at = self.now();
            self.edit().ledger.push_back_mut(LedgerLine { at, ..line });
        }
    }

    pub(super) fn set_purse(&mut self, who: &Name, coins: Coins, why: &str) -> Outcome {
        let before = std::mem::replace(&mut self.edit_character(who)?.coins, coins);
        self.enter(LedgerLine { coin: coins.worth() - before.worth(), ..line(who, why) });
        Ok(())
    }

    pub(super) fn set_debt(&mut self, who: &Name, debt: Money, why: &str) -> Outcome {
        let before = std::mem::replace(&mut self.edit_character(who)?.debt, debt);
        self.enter(LedgerLine { debt: debt - before, ..line(who, why) });
        Ok(())
    }

    pub(super) fn receive(&mut self, who: &Name, coins: Coins, why: &str) -> Outcome {
        let purse = self.the_sheet(who)?.coins.plus(coins).ok_or(TOO_MANY_COINS)?;
        self.set_purse(who, purse, why)
    }

    /// Overruled, someone who cannot afford it owes the rest.
    pub(super) fn spend(&mut self, who: &Name, price: Money, why: &str) -> Outcome {
        let purse = self.the_sheet(who)?.coins;
        if purse.worth() < price {
            self.object(format!("{who} has {}, and needs {price}.", purse.worth()))?;
        }
        self.spend_on_credit(who, price, why)
    }

    pub(super) fn spend_on_credit(&mut self, who: &Name, price: Money, why: &str) -> Outcome {
        let character = self.edit_character(who)?;
        let paid = price.min(character.coins.worth());
        character.coins = character.coins.after_paying(paid).ok_or(TOO_MANY_COINS)?;
        character.debt = character.debt + (price - paid);
        self.enter(LedgerLine { coin: -paid, debt: price - paid, ..line(who, why) });
        Ok(())
    }

    pub(super) fn pay(&mut self, who: &Name, coins: Coins) -> Outcome {
        match self.the_sheet(who)?.coins.less(coins) {
            Some(left) => self.set_purse(who, left, "Paid")?,
            None => self.spend(who, coins.worth(), "Paid")?,
        }
        let left = self.the_sheet(who)?.coins;
        self.tell(format!("{who} pays {coins}, and has {left}."));
        Ok(())
    }

    pub(super) fn give(&mut self, who: &Name, coins: Coins) -> Outcome {
        self.receive(who, coins, "Received")?;
        let purse = self.the_sheet(who)?.coins;
        self.tell(format!("{who} receives {coins}, and has {purse}."));
        Ok(())
    }

    /// As much as the purse allows.
    pub(super) fn repay(&mut self, who: &Name) -> Outcome {
        let character = self.edit_character(who)?;
        let paid = character.debt.min(character.coins.worth());
        if paid <= Money::ZERO {
            let lacks = if character.debt > Money::ZERO { "coins" } else { "debt" };
            return Err(format!("{who} has no {lacks}.").into());
        }
        character.coins = character.coins.after_paying(paid).ok_or(TOO_MANY_COINS)?;
        character.debt = character.debt - paid;
        let owed = character.debt;
        self.enter(LedgerLine { coin: -paid, debt: -paid, ..line(who, "Debt repaid") });
        self.tell(format!("{who} repays {paid}, and owes {owed}."));
        Ok(())
    }
}

/// A ledger line with no amounts yet.
pub(super) fn line(who: &Name, why: &str) -> LedgerLine {
    LedgerLine { who: who.clone(), why: why.into(), ..LedgerLine::default() }
}
