//! Wages, which run on from the day that they were last paid.

use crate::play::{Outcome, Play};
use crate::rules::Credit;
use crate::sheet::Sheet;
use crate::units::{Money, Name, Span};

impl Play<'_> {
    /// Each retainer's, and then with no name, that of the mercenaries and specialists.
    fn wage_bill(&self, employer: Sheet<'_>, span: Span) -> Vec<(Option<Name>, Money)> {
        let rounds = |span: Span| i64::try_from(span.whole(Span::ROUND)).unwrap_or(i64::MAX);
        let hired = employer.character.mercenaries.iter().filter_map(|troop| employer.known(troop));
        let monthly: Money =
            hired.map(|(troop, gear)| gear.price.share(troop.count().into(), 1)).sum();
        let retainers = employer.retainers().map(|retainer| {
            (Some(retainer.name.clone()), retainer.wage().share(rounds(span), rounds(Span::DAY)))
        });
        let bills =
            retainers.chain([(None, monthly.share(rounds(span), rounds(self.rules.hiring.month)))]);
        bills.filter(|(_, wage)| *wage > Money::ZERO).collect()
    }

    fn employers(&self) -> Vec<Name> {
        self.living()
            .filter(|sheet| !self.wage_bill(*sheet, self.rules.hiring.month).is_empty())
            .map(|sheet| sheet.name.clone())
            .collect()
    }

    /// No time passes. A span is paid for whether or not it is due, and counts against what is.
    pub(in crate::play) fn pay_wages(&mut self, span: Option<Span>) -> Outcome {
        let (employers, told) = (self.employers(), self.told.len());
        if employers.is_empty() {
            return Err("Nobody in the party employs a retainer or a mercenary.".into());
        }
        match span {
            Some(span) => employers
                .iter()
                .try_for_each(|employer| self.pay_for(employer, span, Credit::Never))?,
            None => self.pay_all_wages_due()?,
        }
        if self.told.len() == told {
            self.tell("No wages are due yet.");
        }
        Ok(())
    }

    pub(super) fn pay_all_wages_due(&mut self) -> Outcome {
        self.employers().iter().try_for_each(|employer| self.pay_wages_due(employer))
    }

    /// For whole days, into debt if need be. Someone who has never paid starts from now.
    pub(in crate::play) fn pay_wages_due(&mut self, employer: &Name) -> Outcome {
        let sheet = self.the_sheet(employer)?;
        let now = self.party_of(&sheet).date;
        self.pay_for(
            employer,
            Span::DAY * (now - sheet.wages_paid.unwrap_or(now)).whole(Span::DAY),
            Credit::Always,
        )
    }

    /// A retainer's wage goes into their purse.
    fn pay_for(&mut self, employer: &Name, span: Span, credit: Credit) -> Outcome {
        let sheet = self.the_sheet(employer)?;
        let paid = self
            .within_the_calendar(sheet.wages_paid.unwrap_or(self.party_of(&sheet).date) + span)?;
        for (retainer, wage) in self.wage_bill(sheet, span) {
            let whom = retainer.as_ref().map_or("the hirelings", Name::as_str);
            self.charge(employer, credit, wage, &format!("Wages of {whom}"))?;
            retainer
                .iter()
                .try_for_each(|retainer| self.receive(retainer, self.as_coins(wage)?, "Wages"))?;
            self.tell(format!(
                "{employer} pays {whom} {}, for {span}{}.",
                self.rules.sum(wage),
                self.owing(employer)
            ));
        }
        self.edit_character(employer)?.wages_paid = Some(paid);
        Ok(())
    }
}
