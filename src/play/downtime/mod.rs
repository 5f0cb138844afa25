//! Between adventures: the haul, experience, and what coin is spent on.

mod experience;
mod haul;
mod treasure;
mod upkeep;

use super::effects::Cause;
use super::{Outcome, Play, Roll, Roller};
use crate::rules::Credit;
use crate::sheet::Status;
use crate::units::words::capitalised;
use crate::units::{Money, Name};

impl Play<'_> {
    pub(super) fn downtime(&mut self, who: Option<&Name>, activity: &Name) -> Outcome {
        let rules = self.book();
        let activity = rules.activities.require(activity)?;
        if rules.activities.is_dormant(&activity.name) {
            return Err(format!("The rule for {} is not in force.", activity.name).into());
        }
        let players = self.living().filter(|sheet| !sheet.retainer).map(|sheet| sheet.name.clone());
        let takers: Vec<Name> = who.map_or_else(|| players.collect(), |who| vec![who.clone()]);
        if takers.is_empty() {
            return Err("The party has no living player characters.".into());
        }
        for who in &takers {
            self.alive(who)?;
            if activity.credit == Credit::UnlessInDebt && self.the_sheet(who)?.debt > Money::ZERO {
                self.object(format!("{who} is in debt, and cannot have {}.", activity.name))?;
            }
        }
        let ((dice, coin), why) = (&activity.cost, capitalised(&activity.name));
        let rolls: Vec<Roll> = takers
            .iter()
            .map(|who| Roll::new(Roller::Player, dice, format!("{who} pays")))
            .collect();
        for (who, rolled) in takers.iter().zip(self.roll_all(&why, &rolls)?) {
            let cost = coin.times(rolled.total.max(0));
            match activity.credit {
                Credit::Never => self.spend(who, cost, &why)?,
                Credit::Always | Credit::UnlessInDebt => self.spend_on_credit(who, cost, &why)?,
            }
            let debt = self.the_sheet(who)?.debt;
            let owing =
                if debt > Money::ZERO { format!(", and owes {debt}") } else { String::new() };
            let text = format!("{who} spends {cost} on {}{owing}.", activity.name);
            self.tell(text).because(format!("{} {coin}", rolled.shown(dice)));
            self.apply(
                &activity.effects,
                who,
                Cause { cost, label: activity.name.as_str(), ..Cause::default() },
            )?;
        }
        Ok(())
    }

    fn alive(&mut self, who: &Name) -> Outcome {
        match self.the_sheet(who)?.status() {
            Status::Dead => self.object(format!("{who} is dead.")),
            _ => Ok(()),
        }
    }
}
