//! Crossing the map, watch by watch.

mod day;
mod map;

use super::clock::{Exposure, Passed};
use super::{Night, Outcome, Play, Roller};
use crate::campaign::{Doing, Lost, Veer};
use crate::sheet::Game;
use crate::units::words::counted;
use crate::units::{Hex, Span};

/// Enough to draw where the party has been lately, without the file growing for ever.
const TRAIL: usize = 24;

/// A journey that nothing interrupts still stops after this many watches and nights.
const LONGEST_LEG: usize = 1000;

impl Play<'_> {
    fn whereabouts(&self) -> Outcome<Hex> {
        self.party()
            .at
            .ok_or_else(|| "The party is not on the map yet. Place it like this: place 0304".into())
    }

    pub(super) fn head_for(&mut self, to: Hex) -> Outcome {
        let from = self.party().lost.map_or(self.whereabouts()?, |lost| lost.thinks);
        if from == to {
            return Err(format!("The party is already at {}.", self.hexes.label(to)).into());
        }
        let route = self
            .route(from, to)
            .ok_or_else(|| format!("There is no way on foot to {}.", self.hexes.label(to)))?;
        let same_way =
            self.planned_route().is_some_and(|old| old.steps.first() == route.steps.first());
        let party = self.edit_party();
        party.heading = Some(to);
        if !same_way {
            party.progress = 0;
        }
        Ok(())
    }

    pub(super) fn travel(&mut self, to: Option<Hex>) -> Outcome {
        to.map_or(Ok(()), |to| self.head_for(to))?;
        self.travel_a_watch().map(drop)
    }

    /// Travels by day and sleeps by night, until there is something for the referee to deal with.
    pub(super) fn travel_on(&mut self, to: Option<Hex>) -> Outcome {
        to.map_or(Ok(()), |to| self.head_for(to))?;
        self.ready_to_travel()?;
        let troubles = |game: &Game| {
            let conditions: usize = game.living().map(|sheet| sheet.conditions.len()).sum();
            (conditions, usize::from(game.party().lost.is_some()), game.living().count())
        };
        for _ in 0..LONGEST_LEG {
            let before = troubles(self);
            let passed = if self.day_is_done() {
                self.pass_the_night(Night::Here)?
            } else {
                self.travel_a_watch()?
            };
            let after = troubles(self);
            let worse = after.0 > before.0 || after.1 > before.1 || after.2 < before.2;
            if passed == Passed::Interrupted || worse || self.party().heading.is_none() {
                break;
            }
        }
        Ok(())
    }

    fn ready_to_travel(&self) -> Outcome {
        self.whereabouts()?;
        self.not_fighting()?;
        if self.party().heading.is_none() {
            return Err("The party has nowhere to go. Name a hex like this: travel 0405".into());
        }
        match self.slowest() {
            None => Err("Nobody in the party is on their feet.".into()),
            Some(sheet) if sheet.speed().value <= 0 => {
                Err(format!("{} cannot move, and so the party cannot.", sheet.name).into())
            }
            Some(_) => Ok(()),
        }
    }

    fn not_fighting(&self) -> Outcome {
        self.fight().map_or(Ok(()), |_| Err("End the encounter first.".into()))
    }

    fn travel_a_watch(&mut self) -> Outcome<Passed> {
        self.ready_to_travel()?;
        let rules = self.book();
        let day = &rules.marching;
        let done = self.party().watches_today(Doing::Travel);
        if done >= u64::from(day.travel_watches) + u64::from(day.forced_watches) {
            self.object(format!(
                "The party has travelled {} today, and can go no further.",
                counted(done, "watch")
            ))?;
        }
        self.roll_weather()?;
        if done == 0 {
            self.check_the_way()?;
        }
        self.cover_ground()?;
        let overdue = day
            .days_between_rests
            .is_some_and(|days| done == 0 && self.party().days_marched >= days.into());
        if overdue || done >= day.travel_watches.into() {
            self.living_names().iter().try_for_each(|who| self.afflict(who, &day.tired, None))?;
        }
        self.advance(Span::WATCH, Some(Doing::Travel), Exposure::Exposed)
    }

    /// Once a day. Roads and rivers cannot be lost, and a lost party that passes finds its bearings.
    fn check_the_way(&mut self) -> Outcome {
        let at = self.whereabouts()?;
        let next =
            self.planned_route().and_then(|route| route.steps.first().copied()).unwrap_or(at);
        let by_river = [at, next].iter().all(|at| self.hexes.get(*at).is_some_and(|hex| hex.river));
        let chance = self.terrain_at(at).map_or(0, |terrain| terrain.lost);
        let was_lost = self.party().lost.is_some();
        if !was_lost && (chance == 0 || by_river || self.road_joins(at, next)) {
            return Ok(());
        }
        match (self.chance(chance, Roller::World, "Losing the way")?, was_lost) {
            ((true, roll), false) => {
                let (left, _) = self.chance(3, Roller::World, "Veering left")?;
                let (veers, word) =
                    if left { (Veer::Left, "left") } else { (Veer::Right, "right") };
                self.edit_party().lost = Some(Lost { thinks: at, veers });
                self.tell(format!("The party is lost, and veers {word} without knowing it."))
                    .because(roll)
                    .secretly();
            }
            ((true, roll), true) => {
                _ = self.tell("The party is still lost.").because(roll).secretly()
            }
            ((false, roll), true) => {
                self.find_the_way()?;
                self.explain_last(roll);
            }
            ((false, roll), false) => {
                _ = self.tell("The party keeps its bearings.").because(roll).secretly()
            }
        }
        Ok(())
    }

    pub(super) fn find_the_way(&mut self) -> Outcome {
        self.edit_party().lost.take().ok_or("The party is not lost.")?;
        let text =
            format!("The party finds its bearings, at {}.", self.hexes.label(self.whereabouts()?));
        self.tell(text);
        Ok(())
    }

    /// Spends one watch's effort along the route.
    fn cover_ground(&mut self) -> Outcome {
        let pace = self.pace();
        let mut effort = i64::from(self.party().progress) + pace.value;
        let start = self.whereabouts()?;
        let blocked = "There is no longer a way to where the party was heading.";
        let mut ahead = None;
        for meant in self.planned_route().ok_or(blocked)?.steps {
            let at = self.whereabouts()?;
            let Some((to, cost)) = self.real_step(at, meant) else {
                self.find_the_way()?;
                effort = 0;
                break;
            };
            if cost > effort {
                ahead = Some(to);
                break;
            }
            effort -= cost;
            let party = self.edit_party();
            party.trail.push(at);
            party.trail.drain(..party.trail.len().saturating_sub(TRAIL));
            party.at = Some(to);
            party.lost = party.lost.map(|lost| Lost { thinks: meant, ..lost });
        }
        self.edit_party().progress =
            if ahead.is_some() { u32::try_from(effort).unwrap_or(0) } else { 0 };

        let (at, party) = (self.whereabouts()?, self.party());
        let arrived = party.lost.is_none() && party.heading == Some(at);
        let text = match ahead.filter(|_| at == start) {
            Some(to) => format!("The party presses on towards {}.", self.hexes.label(to)),
            None if arrived => format!("The party arrives at {}.", self.hexes.label(at)),
            None => format!("The party travels to {}.", self.hexes.label(at)),
        };
        let lost = party.lost;
        let at_a_landmark =
            lost.is_some_and(|lost| party.heading == Some(lost.thinks)) || !self.in_the_wild();
        let working = format!("hexes a watch: {}{}", Game::in_hexes(pace.value), pace.after_roll());
        self.tell(text).because(working).secret = lost.is_some();
        if lost.is_some() && at_a_landmark {
            self.find_the_way()?;
        }
        if self.party().lost.is_none() && self.party().heading == Some(at) {
            self.edit_party().heading = None;
        }
        Ok(())
    }

    /// The hex that the party really enters when it means to enter `meant`, and the effort.
    /// `None` when it has strayed to somewhere that cannot be entered.
    fn real_step(&self, at: Hex, meant: Hex) -> Option<(Hex, i64)> {
        let to = match self.party().lost {
            None => meant,
            Some(Lost { thinks, veers }) => at
                .step(thinks.direction_to(meant)?.turned(if veers == Veer::Right { 1 } else { 5 })),
        };
        Some((to, self.effort(at, to)?))
    }
}
