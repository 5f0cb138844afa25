//! The one clock. Whatever moves it works through everything that falls due, in order.

use super::{Outcome, Play};
use crate::campaign::{Care, Doing, Side, Stint};
use crate::sheet::Status;
use crate::units::words::capitalised;
use crate::units::{Moment, Name, Span};

/// Whether wandering monsters can find the party while time passes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Exposure {
    Exposed,
    Sheltered,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Passed {
    Whole,
    Interrupted,
}

impl Play<'_> {
    pub(super) fn pass(&mut self, span: Span) -> Outcome {
        let start = self.now();
        self.advance(span, None, Exposure::Exposed)?;
        let text = format!("{}: {} later.", capitalised(self.now()), self.now() - start);
        self.tell(text);
        Ok(())
    }

    /// A later date could not be read back from the file.
    pub(super) fn within_the_calendar(&self, date: Moment) -> Outcome<Moment> {
        Some(date)
            .filter(|date| date.day() <= Moment::LAST_DAY)
            .ok_or_else(|| "That is past the last day of the calendar.".into())
    }

    pub(super) fn advance(
        &mut self,
        span: Span,
        doing: Option<Doing>,
        exposure: Exposure,
    ) -> Outcome<Passed> {
        let end = self.within_the_calendar(self.now() + span)?;
        let mut passed = Passed::Whole;
        while self.now() < end && passed == Passed::Whole {
            let start = self.now();
            let exposed =
                exposure == Exposure::Exposed && self.in_the_wild() && self.fight().is_none();
            let check = if exposed { self.next_encounter_check(doing, end)? } else { None };
            let dawn = (doing.is_some() || self.dawn_has_work()).then(|| start.next_dawn());
            let stop = self
                .due_times()
                .chain(check)
                .chain(dawn)
                .fold(end, Moment::min)
                .max(start + Span::ROUND);
            self.move_to(stop, doing);
            self.run_what_is_due()?;
            if dawn == Some(stop) {
                self.break_of_day()?;
            }
            if check == Some(stop) {
                passed = self.check_for_encounter()?;
            }
        }
        self.roll_weather()?;
        Ok(passed)
    }

    fn move_to(&mut self, until: Moment, doing: Option<Doing>) {
        let party = self.edit_party();
        let from = std::mem::replace(&mut party.date, until);
        match (doing, party.today.last_mut()) {
            (Some(doing), Some(last)) if last.doing == doing && last.until == from => {
                last.until = until
            }
            (Some(doing), _) => party.today.push(Stint { doing, from, until }),
            (None, _) => {}
        }
    }

    fn due_times(&self) -> impl Iterator<Item = Moment> {
        let now = self.now();
        let of_characters = self.living().flat_map(move |sheet| {
            let care = match sheet.care {
                _ if sheet.status() == Status::Dying => Some(now + Span::ROUND),
                Some(Care::Holding { until: due } | Care::Mending { next: due }) if due > now => {
                    Some(due)
                }
                _ => None,
            };
            let spells = sheet.character.spells.running.iter().map(|spell| spell.until);
            care.into_iter().chain(sheet.light.as_ref().map(|light| light.until)).chain(spells)
        });
        let bearers = self.living().map(|sheet| sheet.as_combatant()).chain(self.side(Side::Foes));
        of_characters
            .chain(bearers.flat_map(|bearer| bearer.conditions()).filter_map(|borne| borne.until))
    }

    fn run_what_is_due(&mut self) -> Outcome {
        let (now, living) = (self.now(), self.living_names());
        let foes: Vec<Name> = self.foes().map(|sheet| sheet.foe.name.clone()).collect();
        for who in living.iter().chain(&foes) {
            self.relieve(who, |borne| borne.until.is_some_and(|until| until <= now))?;
        }
        for who in &living {
            let sheet = self.the_sheet(who)?;
            let caught_up = sheet.date.is_some_and(|date| date <= now);
            if let Some(light) = sheet.light.clone().filter(|light| light.until <= now) {
                self.edit_character(who)?.light = None;
                self.tell(format!("{who}'s {} goes out.", light.item));
            }
            if caught_up {
                self.edit_character(who)?.date = None;
            }
            self.end_spells(who, |spell| spell.until <= now)?;
            self.linger(who)?;
        }
        Ok(())
    }
}
