//! Turning the undead, and whatever else a rule adds to them.

use crate::campaign::Fate;
use crate::play::{Outcome, Play, Roll, Roller};
use crate::rules::mechanism::Turned;
use crate::rules::{Element, Turns};
use crate::sheet::{FoeSheet, Sheet};
use crate::units::Name;

/// What the table says of this turner and this foe.
fn prospect(turner: Sheet<'_>, foe: FoeSheet<'_>) -> Option<Turned> {
    let Turns::LevelsBehind(behind) = turner.class.turns else { return None };
    let (rule, monster) = (&turner.game.rules.turning, foe.monster);
    let own_level = i64::from(turner.level()) - i64::from(behind);
    let against_the_living =
        turner.as_combatant().elements().find_map(|attached| match attached.element {
            Element::Turns(alignment, share) if monster.alignment == Some(*alignment) => {
                Some(share.of(own_level))
            }
            _ => None,
        });
    let level = if monster.undead { own_level } else { against_the_living? };
    let is_starred = monster.hd.dice == rule.starred && monster.hd.stars > 0;
    let column = i64::from(*rule.columns.at(monster.hd.dice)) + i64::from(is_starred);
    match *rule.by_gap.at(column - level) {
        _ if level < 1 => None,
        Turned::Never => None,
        Turned::Destroyed if !monster.undead => Some(Turned::Always),
        entry => Some(entry),
    }
}

impl Play<'_> {
    /// Those of fewest hit dice are affected first, and always at least one.
    pub(in crate::play) fn turn(&mut self, who: &Name) -> Outcome {
        self.the_fight()?;
        let (rules, sheet) = (self.book(), self.the_sheet(who)?);
        let standing = self.foes().filter(|foe| !foe.foe.is_beaten());
        let mut foes: Vec<(u8, Name, Turned)> = standing
            .filter_map(|foe| {
                Some((foe.monster.hd.dice.max(1), foe.foe.name.clone(), prospect(sheet, foe)?))
            })
            .collect();
        foes.sort_by_key(|(hit_dice, ..)| *hit_dice);
        if foes.is_empty() {
            return Err(format!("There is nothing here that {who} can turn.").into());
        }
        self.edit_fight()?.turn_mut(who).acted = true;
        let numbers =
            foes.iter().filter_map(
                |(.., entry)| if let Turned::On(least) = entry { Some(*least) } else { None },
            );
        if let Some(least) = numbers.min() {
            let roll =
                Roll::new(Roller::Player, &rules.turning.dice, format!("{who} tries to turn them"));
            let rolled = self.roll(roll.hint(format!("needs {least}")))?;
            foes.retain(
                |(.., entry)| !matches!(entry, Turned::On(least) if rolled.total < (*least).into()),
            );
            let text = format!(
                "{who} {}.",
                if foes.is_empty() { "fails to turn them" } else { "holds them back" }
            );
            self.tell(text)
                .because(format!("{}, against {least}", rolled.shown(&rules.turning.dice)));
        }
        if foes.is_empty() {
            return Ok(());
        }
        let rolled =
            self.roll(Roll::new(Roller::Player, &rules.turning.affects, "Hit dice turned"))?;
        self.tell(format!("{who} turns up to {} hit dice.", rolled.total))
            .because(rolled.shown(&rules.turning.affects));
        let mut left = rolled.total.max(foes[0].0.into());
        for (hit_dice, name, entry) in foes {
            left -= i64::from(hit_dice);
            match entry {
                _ if left < 0 => break,
                Turned::Destroyed => {
                    self.set_hp(&name, 0)?;
                    self.tell(format!("{name} is destroyed."));
                }
                _ => self.set_fate(&name, Some(Fate::Fled))?,
            }
        }
        Ok(())
    }
}
