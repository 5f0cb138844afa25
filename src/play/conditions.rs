//! Gaining and losing conditions, and saving throws.

use std::num::NonZeroU8;

use super::{Outcome, Play, Roll, Roller, SavingThrow};
use crate::campaign::Borne;
use crate::dice::Dice;
use crate::units::{Name, Span};

impl Play<'_> {
    pub(super) fn edit_conditions(&mut self, who: &Name) -> Outcome<&mut Vec<Borne>> {
        if self.character(who).is_some() {
            return Ok(&mut self.edit_character(who)?.conditions);
        }
        Ok(&mut self.edit_foe(who)?.conditions)
    }

    /// Gaining one again adds a level if it stacks, and keeps whichever end is later.
    pub(super) fn afflict(&mut self, who: &Name, name: &Name, lasts: Option<Span>) -> Outcome {
        let rules = self.book();
        let condition = rules.conditions.require(name)?;
        let until = lasts.map(|span| self.now() + span);
        let conditions = self.edit_conditions(who)?;
        let mut text = format!("{who} is now {}", condition.name);
        match conditions.iter_mut().find(|borne| borne.name == condition.name) {
            None => conditions.push(Borne { name: condition.name.clone(), level: None, until }),
            Some(borne) => {
                let before = borne.clone();
                borne.until = borne.until.zip(until).map(|(old, new)| old.max(new));
                if condition.stacks {
                    borne.level = NonZeroU8::new(borne.levels().saturating_add(1));
                    text += &format!(", level {}", borne.levels());
                }
                if *borne == before {
                    return Ok(());
                }
            }
        }
        text.extend(lasts.map(|span| format!(", for {span}")));
        self.tell(text + ".").because(&condition.summary);
        Ok(())
    }

    pub(super) fn cure(&mut self, who: &Name, name: &Name) -> Outcome {
        if !self.the_combatant(who)?.conditions().iter().any(|borne| borne.name == *name) {
            return Err(format!("{who} is not {name}.").into());
        }
        self.relieve(who, |borne| borne.name == *name)
    }

    /// Ends each of someone's conditions that `is_over`.
    pub(super) fn relieve(&mut self, who: &Name, is_over: impl Fn(&Borne) -> bool) -> Outcome {
        if self.the_combatant(who)?.conditions().iter().any(&is_over) {
            let ended: Vec<Borne> =
                self.edit_conditions(who)?.extract_if(.., |borne| is_over(borne)).collect();
            for borne in ended {
                self.tell(format!("{who} is no longer {}.", borne.name));
            }
        }
        Ok(())
    }

    /// Whether it is passed.
    pub(super) fn saving_throw(&mut self, throw: &SavingThrow) -> Outcome<bool> {
        let SavingThrow { who, save, magical, modifier } = throw;
        let combatant = self.the_combatant(who)?;
        let target = combatant.save(*save).value;
        let mut bonus = combatant.save_bonus(*save, *magical);
        bonus.add("by the referee", *modifier, None);
        let d20 = Dice::plain(1, 20);
        let roll = Roll::new(Roller::of(combatant), &d20, format!("{who} saves against {save}"));
        let rolled = self.roll(roll.hint(format!("needs {}", target - bonus.value)))?;
        let passed = rolled.total + bonus.value >= target;
        let verb = if passed { "saves" } else { "fails to save" };
        let working = format!("{}{}, against {target}", rolled.shown(&d20), bonus.after_roll());
        self.tell(format!("{who} {verb} against {save}.")).because(working);
        Ok(passed)
    }
}
