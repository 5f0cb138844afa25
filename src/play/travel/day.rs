//! The rest of the day: nights, rest, food, weather and wandering monsters.

use crate::campaign::{Doing, Sky, Tracking};
use crate::play::clock::{Exposure, Passed};
use crate::play::health::Healing;
use crate::play::{Night, Outcome, Play, Roll, Roller};
use crate::rules::mechanism::PartHexes;
use crate::rules::{Kind, Relief};
use crate::units::words::counted;
use crate::units::{Moment, Name, Span};

impl Play<'_> {
    pub(in crate::play) fn sleep(&mut self, night: Night) -> Outcome {
        self.pass_the_night(night).map(drop)
    }

    /// Until dawn: making camp if the rules ask for it, idling until bedtime, and then sleep.
    pub(super) fn pass_the_night(&mut self, night: Night) -> Outcome<Passed> {
        self.not_fighting()?;
        let (day, dawn) = (&self.rules.marching, self.now().next_dawn());
        let in_the_open = night == Night::Here && self.in_the_wild();
        let exposure = if in_the_open { Exposure::Exposed } else { Exposure::Sheltered };
        let camp_watches = if in_the_open { day.camp_watches.into() } else { 0_u64 };
        let camp =
            Span::WATCH * camp_watches.saturating_sub(self.party().watches_today(Doing::Camp));
        let left = dawn - self.now();
        let camp = camp.min(left);
        let sleep = (Span::WATCH * day.sleep_watches.into()).min(left - camp);
        self.halt();
        self.tell(if in_the_open {
            "The party camps for the night."
        } else {
            "The party sleeps in safety."
        });
        for (doing, span) in
            [(Doing::Camp, camp), (Doing::Rest, left - camp - sleep), (Doing::Sleep, sleep)]
        {
            if self.advance(span, Some(doing), exposure)? == Passed::Interrupted {
                return Ok(Passed::Interrupted);
            }
        }
        if !in_the_open {
            self.relieve_the_party(Relief::SafeRest)?;
        }
        Ok(Passed::Whole)
    }

    /// Each whole day heals.
    pub(in crate::play) fn rest(&mut self, span: Span) -> Outcome {
        self.not_fighting()?;
        self.halt();
        self.tell(format!("The party rests for {span}."));
        let end = self.now() + span;
        while self.now() < end {
            let hurt = self.living().any(|sheet| sheet.hp() < sheet.rest_cap());
            let stretch = if hurt { Span::DAY.min(end - self.now()) } else { end - self.now() };
            if self.advance(stretch, Some(Doing::Rest), Exposure::Exposed)? == Passed::Interrupted {
                break;
            }
            if stretch >= Span::TURN * 3 {
                self.relieve_the_party(Relief::Breather)?;
            }
            if hurt && stretch == Span::DAY {
                self.heal_naturally()?;
            }
            if stretch >= Span::DAY && !self.in_the_wild() {
                self.relieve_the_party(Relief::SafeRest)?;
            }
        }
        Ok(())
    }

    fn halt(&mut self) {
        if self.rules.pace.part_hexes == PartHexes::LostOnResting {
            self.edit_party().progress = 0;
        }
    }

    fn heal_naturally(&mut self) -> Outcome {
        let dice = self.rules.rest.day.clone();
        let hurt = self.living().filter(|sheet| sheet.hp() < sheet.rest_cap());
        let hurt: Vec<Name> = hurt.map(|sheet| sheet.name.clone()).collect();
        let rolls: Vec<Roll> = hurt
            .iter()
            .map(|who| Roll::new(Roller::Referee, &dice, format!("{who} heals")))
            .collect();
        for (who, rolled) in hurt.iter().zip(self.roll_all("A day of rest", &rolls)?) {
            self.restore(who, rolled.total, Healing::Rest, rolled.shown(&dice))?;
        }
        Ok(())
    }

    /// When it has none, the clock can leap over any number of days.
    pub(in crate::play) fn dawn_has_work(&self) -> bool {
        let party = self.party();
        let mut conditions = self.living().flat_map(|sheet| &sheet.character.conditions);
        self.in_the_wild()
            || !party.today.is_empty()
            || party.days_marched > 0
            || party.encounter_check.is_some()
            || conditions.any(|borne| self.relief_of(&borne.name).is_some())
    }

    fn relief_of(&self, condition: &Name) -> Option<Relief> {
        self.rules.conditions.get(condition)?.ends_with
    }

    /// Settles the day just past. Outside the wild, meals and beds are taken for granted.
    pub(in crate::play) fn break_of_day(&mut self) -> Outcome {
        let (rules, wild, party) = (self.book(), self.in_the_wild(), self.party());
        let travelled = party.watches_today(Doing::Travel) > 0;
        let asleep = party.watches_today(Doing::Sleep);
        // Whoever rests round the clock sleeps as well.
        let slept = !wild
            || asleep >= rules.marching.sleep_watches.into()
            || party.last_doing() == Some(Doing::Rest);
        let party = self.edit_party();
        party.days_marched = if travelled { party.days_marched.saturating_add(1) } else { 0 };
        party.today.clear();
        party.encounter_check = None;

        let mut eaten = 0_u32;
        for who in self.living_names() {
            let needs_food = wild && self.tracks(Tracking::Food);
            let fed = !needs_food || self.eat(&who)?;
            eaten += u32::from(needs_food && fed);
            let had = [
                (Relief::Meal, fed),
                (Relief::Sleep, slept),
                (Relief::DayWithoutTravel, !travelled),
                (Relief::Breather, true),
                (Relief::EndOfEncounter, true),
            ];
            self.relieve(&who, |borne| {
                let relief =
                    rules.conditions.get(&borne.name).and_then(|condition| condition.ends_with);
                relief.is_some_and(|relief| had.contains(&(relief, true)))
            })?;
            let hungry = Some(&rules.wilderness.hungry).filter(|_| !fed);
            for condition in
                hungry.into_iter().chain(rules.marching.sleepless.as_ref().filter(|_| !slept))
            {
                self.afflict(&who, condition, None)?;
            }
        }
        if eaten > 0 {
            let left: u64 = self.living().map(|sheet| sheet.rations()).sum();
            self.tell(format!(
                "The party has eaten {}, and has {left} left.",
                counted(eaten, "ration")
            ));
        }
        Ok(())
    }

    /// From their own pack, or else from a companion's.
    fn eat(&mut self, who: &Name) -> Outcome<bool> {
        let rules = self.book();
        for owner in std::iter::once(who.clone()).chain(self.living_names()) {
            let sheet = self.the_sheet(&owner)?;
            let mut rations = rules.gear.offered().iter().filter(|gear| gear.kind == Kind::Ration);
            if let Some(ration) = rations.find(|gear| sheet.supply_of(&gear.name).is_some()) {
                self.consume(&owner, &ration.name)?;
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// When today's check falls, if it has not yet. One that falls on the march waits for the watch to end.
    pub(in crate::play) fn next_encounter_check(
        &mut self,
        doing: Option<Doing>,
        end: Moment,
    ) -> Outcome<Option<Moment>> {
        let now = self.now();
        if self
            .party()
            .at
            .and_then(|at| self.terrain_at(at))
            .is_none_or(|terrain| terrain.encounter == 0)
        {
            return Ok(None);
        }
        let mut due = match self.party().encounter_check {
            Some(due) => due,
            None => {
                let dice = self.rules.wilderness.check_watch.clone();
                let watch = self
                    .roll(Roll::new(Roller::World, &dice, "The watch of the day's check"))?
                    .total;
                (now.dawn() + Span::WATCH * watch.max(1).unsigned_abs()).max(now + Span::WATCH)
            }
        };
        if doing == Some(Doing::Travel) && due > now {
            due = due.max(end);
        }
        due = due.min(now.next_dawn());
        self.edit_party().encounter_check = Some(due);
        Ok((due > now).then_some(due))
    }

    pub(in crate::play) fn check_for_encounter(&mut self) -> Outcome<Passed> {
        let Some(terrain) = self.terrain_at(self.whereabouts()?).map(|terrain| (**terrain).clone())
        else {
            return Ok(Passed::Whole);
        };
        let (meets, roll) =
            self.chance(terrain.encounter, Roller::World, "The day's encounter check")?;
        if !meets {
            self.tell("The day's check brings no encounter.").because(roll).secretly();
            return Ok(Passed::Whole);
        }
        self.tell(format!("Something is abroad in the {}.", terrain.name)).because(roll).secretly();
        terrain.table.map_or(Ok(()), |table| self.encounter_from(&table))?;
        Ok(Passed::Interrupted)
    }

    /// Today's, if a party is on the map to see it. The last known day's sways it.
    pub(in crate::play) fn roll_weather(&mut self) -> Outcome {
        let (rules, day) = (self.book(), self.now().day());
        if self.party().at.is_none() || self.sky_on(day).is_some() {
            return Ok(());
        }
        let last = self
            .weather
            .iter()
            .rev()
            .find(|sky| sky.day < day)
            .and_then(|sky| rules.weather.get(&sky.sky));
        let Some(last) = last.or(rules.weather.offered().first()) else { return Ok(()) };
        let rolled = self.roll(Roll::new(Roller::World, &last.dice, "The weather"))?;
        self.set_weather(last.next.at(rolled.total))?;
        self.explain_last(rolled.shown(&last.dice));
        Ok(())
    }

    pub(in crate::play) fn set_weather(&mut self, name: &Name) -> Outcome {
        let sky =
            Sky { day: self.now().day(), sky: self.rules.weather.require(name)?.name.clone() };
        self.tell(format!("The weather on day {}: {}.", sky.day, sky.sky));
        let weather = &mut self.edit().weather;
        match weather.iter().rposition(|known| known.day == sky.day) {
            Some(index) => _ = weather.set_mut(index, sky),
            None => weather.push_back_mut(sky),
        }
        Ok(())
    }
}
