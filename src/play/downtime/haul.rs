//! Treasure found, and its splitting.

use crate::campaign::{Haul, Item, LedgerLine};
use crate::play::purse::{TOO_MANY_COINS, line};
use crate::play::roster::stack;
use crate::play::{Outcome, Play};
use crate::units::Coins;
use crate::units::words::grouped;

impl Play<'_> {
    pub(in crate::play) fn loot(&mut self, coins: Coins) -> Outcome {
        let party = self.edit_party();
        party.haul.coins = party.haul.coins.plus(coins).ok_or(TOO_MANY_COINS)?;
        let account = party.account();
        self.enter(LedgerLine { coin: coins.worth(), ..line(&account, "Found") });
        self.tell(format!("The party finds {coins}."));
        Ok(())
    }

    pub(in crate::play) fn loot_valuable(&mut self, item: &Item) -> Outcome {
        let each = if item.count() > 1 { " each" } else { "" };
        self.tell(format!("The party finds {item}, worth {}{each}.", item.worth));
        stack(&mut self.edit_party().haul.valuables, item.clone())
    }

    /// Sells the valuables, changes the coins, and hands out both coin and XP.
    pub(in crate::play) fn settle(&mut self) -> Outcome {
        let (split, account, haul) = (self.split(), self.party().account(), &self.party().haul);
        let sold = haul.valuables_worth();
        if haul.has_nothing_new() {
            return Err("There is nothing in the haul to split.".into());
        }
        if split.shares.is_empty() {
            return Err("Nobody is left alive to share the haul.".into());
        }
        if self.in_the_wild() {
            self.object("Treasure earns XP once it is safe in a settlement.")?;
        }
        let left_over = split.coin_left.in_coins().ok_or(TOO_MANY_COINS)?;
        let haul = &mut self.edit_party().haul;
        *haul = Haul { left_over, finds: std::mem::take(&mut haul.finds), ..Haul::default() };
        self.enter(LedgerLine { coin: sold, ..line(&account, "Valuables sold") });
        self.enter(LedgerLine {
            coin: split.coin_left - split.treasure,
            ..line(&account, "Shared out")
        });
        let text =
            format!("The party splits {} and {} XP.", split.treasure, grouped(split.xp.value));
        self.tell(text).because(format!("left over: {} and {} XP", split.coin_left, split.xp_left));
        for share in &split.shares {
            let coins = share.coin.in_coins().ok_or(TOO_MANY_COINS)?;
            if !coins.is_empty() {
                self.receive(&share.who, coins, "Share of the haul")?;
                self.tell(format!("{} takes {coins}.", share.who));
            }
            self.award(&share.who, share.xp.value, "Share of the haul")?;
        }
        Ok(())
    }
}
