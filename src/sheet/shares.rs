//! How the haul would be split, worked out before anything changes hands.

use super::{Explained, Game, Sheet};
use crate::units::{Money, Name};

/// Fine enough that a half, a third and a quarter are all whole.
const FULL_SHARE: i64 = 360;

pub struct Split {
    pub treasure: Money,
    pub xp: Explained,
    pub shares: Vec<Share>,
    pub coin_left: Money,
    pub xp_left: i64,
}

pub struct Share {
    pub who: Name,
    pub coin: Money,
    /// Before the one-level cap.
    pub xp: Explained,
}

impl Game {
    /// Among the living.
    pub fn split(&self) -> Split {
        let (rule, haul) = (&self.rules.experience, &self.party().haul);
        let source = Some(&rule.source);
        let won = haul.coins.worth() + haul.valuables_worth();
        let treasure = won + haul.left_over.worth();
        let mut xp = Explained::default();
        xp.add("treasure", won.whole(rule.coin), source);
        xp.add("monsters", haul.xp, source);

        let claim = |sheet: Sheet<'_>| {
            if sheet.retainer { sheet.share().of(FULL_SHARE) } else { FULL_SHARE }
        };
        let claims: i64 = self.living().map(claim).sum();
        let heads: i64 = self.living().map(|_| 1).sum();
        let even = xp.value / heads.max(1);
        let shares: Vec<Share> = (self.living())
            .map(|sheet| {
                let mut xp =
                    Explained::starting(format!("one share of {heads}"), even, &rule.source);
                if sheet.retainer {
                    xp.add("a retainer's part", rule.retainer_xp.of(even) - even, source);
                }
                let percent = sheet.xp_bonus().value;
                let adjusted = xp.value * (100 + percent) / 100;
                xp.add(
                    format!("prime requisite, {percent:+}%"),
                    adjusted - xp.value,
                    Some(&sheet.class.source),
                );
                Share { who: sheet.name.clone(), coin: treasure.share(claim(sheet), claims), xp }
            })
            .collect();
        let coin_left = treasure - shares.iter().map(|share| share.coin).sum();
        Split { treasure, xp_left: xp.value - even * heads, xp, shares, coin_left }
    }
}
