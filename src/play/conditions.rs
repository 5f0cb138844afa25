//! Gaining and losing conditions.

use std::num::NonZeroU8;

use super::{Outcome, Play, Ruling};
use crate::campaign::Borne;
use crate::rules::Relief;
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
        let immunity = self.the_combatant(who)?.immunity_to(&condition.name).map(str::to_owned);
        if let Some(why) = immunity.filter(|_| self.ruling == Ruling::ByTheRules) {
            self.tell(format!("{who} cannot be {}.", condition.name)).because(why);
            return Ok(());
        }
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

    /// As the referee asks for it, who can overrule an immunity.
    pub(super) fn impose(&mut self, who: &Name, name: &Name, lasts: Option<Span>) -> Outcome {
        if self.the_combatant(who)?.immunity_to(name).is_some() {
            self.object(format!("{who} cannot be {name}."))?;
        }
        self.afflict(who, name, lasts)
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

    /// Ends each condition of the party's that this gives relief from.
    pub(super) fn relieve_the_party(&mut self, relief: Relief) -> Outcome {
        let rules = self.book();
        let is_over = |borne: &Borne| {
            rules.conditions.get(&borne.name).is_some_and(|known| known.ends_with == Some(relief))
        };
        self.living_names().iter().try_for_each(|who| self.relieve(who, is_over))
    }
}
