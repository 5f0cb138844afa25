//! XP and levels.

use std::num::NonZeroU8;

use crate::campaign::LedgerLine;
use crate::play::purse::line;
use crate::play::{Outcome, Play};
use crate::units::Name;
use crate::units::words::grouped;

impl Play<'_> {
    /// All XP comes through here, and so under the one-level cap.
    pub(in crate::play) fn award(&mut self, who: &Name, amount: i64, why: &str) -> Outcome {
        self.alive(who)?;
        let sheet = self.the_sheet(who)?;
        let (before, level, max_hp) = (sheet.xp, sheet.level(), sheet.max_hp());
        let xp = u32::try_from(i64::from(before) + amount.max(0))
            .unwrap_or(u32::MAX)
            .min(sheet.xp_cap());
        let crosses = sheet.next_level_at().is_some_and(|next| xp >= next);
        let character = self.edit_character(who)?;
        character.xp = xp;
        if crosses {
            (character.level, character.max_hp) =
                (NonZeroU8::new(level), u16::try_from(max_hp).ok());
        }
        let gained = i64::from(xp - before);
        self.enter(LedgerLine { xp: gained, ..line(who, why) });
        let level_up = if crosses { ", enough to level up" } else { "" };
        let entry = self.tell(format!(
            "{who} gains {} XP and has {}{level_up}.",
            grouped(gained),
            grouped(xp)
        ));
        if gained < amount {
            entry
                .because(format!("{} more is lost to the one-level cap", grouped(amount - gained)));
        }
        Ok(())
    }

    pub(in crate::play) fn level_up(&mut self, who: &Name) -> Outcome {
        self.alive(who)?;
        let sheet = self.the_sheet(who)?;
        let (level, xp, hp, max_hp) = (sheet.level(), sheet.xp, sheet.hp(), sheet.max_hp());
        let flat_hp = (level >= sheet.class.last_hit_die).then_some(sheet.class.hp_after);
        let top = || format!("{who} is at the top level of the {} class.", sheet.class.name);
        let needed = sheet.next_level_at().ok_or_else(top)?;
        if xp < needed {
            self.object(format!("{who} has {} XP, and needs {}.", grouped(xp), grouped(needed)))?;
        }
        let (gain, working) = match flat_hp {
            Some(flat) => (flat.into(), String::new()),
            None => self.roll_hit_die(who)?,
        };
        let character = self.edit_character(who)?;
        character.level = NonZeroU8::new(level + 1);
        character.max_hp = Some(u16::try_from(max_hp).unwrap_or(u16::MAX).saturating_add(gain));
        if character.hp.is_some() && hp > 0 {
            self.set_hp(who, hp + i64::from(gain))?;
        }
        self.tell(format!("{who} reaches level {}, and gains {gain} HP.", level + 1))
            .because(working);
        self.make_choices(who)
    }
}
