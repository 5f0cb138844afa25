//! The table's own business: its habits, loose rolls and notes.

use std::sync::Arc;

use super::{Outcome, Play, Roll, Roller, Switch};
use crate::campaign::{Party, Tracking, TypedDice};
use crate::dice::Dice;
use crate::rules::Row;
use crate::units::Name;

impl Play<'_> {
    pub(super) fn roll_aloud(&mut self, dice: &Dice) -> Outcome {
        let rolled = self.roll(Roll::new(Roller::Referee, dice, "A roll"))?;
        self.tell(format!("Rolled {}", rolled.shown(dice)));
        Ok(())
    }

    pub(super) fn roll_on(&mut self, table: &Name) -> Outcome {
        let row = self.draw_row(table, Roller::Referee)?;
        self.gather_finds(&row.finds)
    }

    pub(super) fn draw_row(&mut self, table: &Name, by: Roller) -> Outcome<Row> {
        let rules = self.book();
        let table = rules.tables.require(table)?;
        let rolled = self.roll(Roll::new(by, &table.dice, table.name.as_str()))?;
        let missing = || format!("The table \"{}\" has no row for {}.", table.name, rolled.total);
        let row = table.row(rolled.total).ok_or_else(missing)?;
        let text = format!("On the {} table: {}", table.name, row.words());
        self.tell(text).because(rolled.shown(&table.dice)).secretly();
        Ok(row.clone())
    }

    pub(super) fn note(&mut self, text: &str) -> Outcome {
        self.tell(text);
        Ok(())
    }

    pub(super) fn set_title(&mut self, title: &str) -> Outcome {
        self.edit().name = title.trim().into();
        Ok(())
    }

    pub(super) fn set_typed_dice(&mut self, whose: TypedDice) -> Outcome {
        self.edit().typed_dice = whose;
        Ok(())
    }

    pub(super) fn track(&mut self, tracking: Tracking, switch: Switch) -> Outcome {
        let untracked = &mut self.edit().untracked;
        untracked.retain(|other| *other != tracking);
        untracked.extend((switch == Switch::Off).then_some(tracking));
        Ok(())
    }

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
}
