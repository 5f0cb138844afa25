//! The ledger, with running balances.

use std::collections::HashMap;

use super::Game;
use crate::units::{Money, Name};

/// A line, and where it left its account.
#[derive(Clone, Copy, Default)]
pub struct Balance {
    /// Its place in the ledger.
    pub line: usize,
    pub coin: Money,
    pub debt: Money,
    pub xp: i64,
}

impl Game {
    /// Oldest first: the lines of one account or of all, that have each of the words.
    pub fn balances(&self, only: Option<&Name>, words: &str) -> Vec<Balance> {
        let words: Vec<String> = words.split_whitespace().map(str::to_lowercase).collect();
        let mut accounts: HashMap<&Name, Balance> = HashMap::new();
        let lines = self
            .ledger
            .iter()
            .enumerate()
            .filter(|(_, line)| only.is_none_or(|only| line.who == *only));
        lines
            .filter_map(|(place, line)| {
                let account = accounts.entry(&line.who).or_default();
                *account = Balance {
                    line: place,
                    coin: account.coin + line.coin,
                    debt: account.debt + line.debt,
                    xp: account.xp.saturating_add(line.xp),
                };
                let has = |word: &String| {
                    line.why.to_lowercase().contains(word)
                        || line.who.as_str().to_lowercase().contains(word)
                };
                words.iter().all(has).then_some(*account)
            })
            .collect()
    }
}
