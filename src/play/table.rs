//! The table's own business: its habits, loose rolls and notes.

use super::{Outcome, Play, Roll, Roller, Switch};
use crate::campaign::{Tracking, TypedDice};
use crate::dice::Dice;
use crate::rules::{Row, Table};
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

    /// Follows each row that names another table.
    pub(super) fn draw_row(&mut self, first: &Name, by: Roller) -> Outcome<Row> {
        let (rules, mut name) = (self.book(), first);
        for _ in 0..Table::LONGEST_CHAIN {
            let table = rules.tables.require(name)?;
            let rolled = self.roll(Roll::new(by, &table.dice, table.name.as_str()))?;
            let missing =
                || format!("The table \"{}\" has no row for {}.", table.name, rolled.total);
            let row = table.row(rolled.total).ok_or_else(missing)?;
            self.tell(format!("On the {} table: {}", table.name, row.words()))
                .because(rolled.shown(&table.dice))
                .secretly();
            match &row.table {
                Some(next) => name = next,
                None => return Ok(row.clone()),
            }
        }
        Err(format!("The table \"{first}\" leads back to itself.").into())
    }

    pub(super) fn note(&mut self, text: &str) -> Outcome {
        self.chronicle(text);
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
}
