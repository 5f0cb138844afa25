//! Running the triggers and effects that rules attach to the procedures.

use super::{Outcome, Play, Roller, Whom};
use crate::campaign::Item;
use crate::rules::{Effect, Element, Event, Kind, Quality};
use crate::sheet::{Situation, Status};
use crate::units::{Coin, Money, Name};

/// Rules that answer each other, as ripostes do, stop here.
const MOST_TRIGGERS: usize = 1000;
/// Each of a chain of them takes room on the stack.
const LONGEST_CHAIN: usize = 32;

/// What set an effect off.
#[derive(Clone, Copy, Default)]
pub(super) struct Cause<'a> {
    pub by: Option<&'a Name>,
    pub cost: Money,
}

impl Play<'_> {
    pub(super) fn fire(
        &mut self,
        event: Event,
        who: &Name,
        situation: Situation<'_>,
        cause: Cause<'_>,
    ) -> Outcome {
        let before = self.game.clone();
        let Some(bearer) = before.combatant(who) else { return Ok(()) };
        for attached in bearer.elements() {
            let Element::Trigger { at, when, offer, per_round, then } = attached.element else {
                continue;
            };
            let rule = &attached.source.id;
            let turn = self.fight().and_then(|fight| fight.turn(who));
            let used = turn.map_or(0, |turn| turn.used.iter().filter(|used| *used == rule).count());
            let ready = *at == event
                && self.triggers_fired < MOST_TRIGGERS
                && self.triggers_open < LONGEST_CHAIN
                && per_round.is_none_or(|most| used < most.into())
                && bearer.passes(when, situation)
                && (!then.iter().any(|effect| matches!(effect, Effect::CounterAttack))
                    || bearer.hindrance().is_none());
            if !ready {
                continue;
            }
            if let Some(offer) = offer {
                if !self.agrees(format!("{who} can {offer}. Do it?"))? {
                    continue;
                }
                self.tell(format!("{who} takes the chance to {offer}."))
                    .because(attached.source.citation());
            }
            self.triggers_fired += 1;
            if per_round.is_some() && self.fight().is_some() {
                self.edit_fight()?.turn_mut(who).used.push(rule.clone());
            }
            self.triggers_open += 1;
            self.apply(then, who, cause)?;
            self.triggers_open -= 1;
        }
        Ok(())
    }

    pub(super) fn apply(&mut self, effects: &[Effect], who: &Name, cause: Cause<'_>) -> Outcome {
        effects.iter().try_for_each(|effect| match effect {
            Effect::OnOpponent(effects) => cause.by.map_or(Ok(()), |other| {
                self.apply(effects, other, Cause { by: Some(who), ..cause })
            }),
            Effect::Remind(text) => {
                self.tell(format!("{who}: {text}")).secretly();
                Ok(())
            }
            Effect::RollOn(table) => self.roll_on(table),
            _ if self.the_combatant(who)?.status() == Status::Dead => Ok(()),
            Effect::Damage(dice) => self.damage(who, dice),
            Effect::Heal(dice) => self.heal(who, dice),
            Effect::Gain(condition) => self.afflict(who, condition, None),
            Effect::Lose(condition) => self.relieve(who, |borne| borne.name == *condition),
            Effect::Recover { from, in_six } => self.recover(who, from, *in_six),
            Effect::CounterAttack => {
                cause.by.map_or(Ok(()), |attacker| self.counter_attack(who, attacker))
            }
            // The rest are about what only a character has.
            _ if self.character(who).is_none() => Ok(()),
            Effect::Test(track) => self.test_track(&Whom::One(who.clone()), track, "").map(drop),
            Effect::Ease(track, steps) => {
                let left = self.the_sheet(who)?.steps_along(track).saturating_sub(*steps);
                self.stand_at(who, track, left, "")
            }
            Effect::Rust { in_six } => self.rust(who, *in_six),
            Effect::Stable { animals, sick_in_six } => self.stable(who, *animals, *sick_in_six),
            Effect::XpForGold => self.award(who, cause.cost.whole(Coin::Gp), "Gold spent"),
        })
    }

    fn recover(&mut self, who: &Name, condition: &Name, in_six: u8) -> Outcome {
        if self.the_combatant(who)?.conditions().iter().any(|borne| borne.name == *condition) {
            let (recovers, roll) = self.chance(
                in_six,
                Roller::Player,
                format!("{who} is {condition}, and may recover"),
            )?;
            if recovers {
                self.edit_conditions(who)?.retain(|borne| borne.name != *condition);
            }
            self.tell(format!(
                "{who} is {} {condition}.",
                if recovers { "no longer" } else { "still" }
            ))
            .because(roll);
        }
        Ok(())
    }

    /// One roll for each weapon, so a stack of them can split.
    fn rust(&mut self, who: &Name, in_six: u8) -> Outcome {
        let sheet = self.the_sheet(who)?;
        let at_risk = |item| {
            sheet.known(item).is_some_and(|(item, gear)| gear.is(Quality::Metal) && !item.rusty)
        };
        let stacks: Vec<_> = (sheet.character.at_hand().filter(|(_, item)| at_risk(item)))
            .filter_map(|(spot, item)| Some((spot.split()?, item.clone())))
            .collect();
        for ((holder, index), stack) in stacks {
            let mut rusted = 0;
            for _ in 0..stack.count() {
                let (rusts, roll) = self.chance(
                    in_six,
                    Roller::Referee,
                    format!("{who}'s {} may rust", stack.called()),
                )?;
                if rusts {
                    rusted += 1;
                    self.tell(format!("{who}'s {} rusts.", stack.called())).because(roll);
                }
            }
            let items = self.edit_contents(who, &holder)?;
            if rusted == stack.count() {
                items[index].rusty = true;
            } else if rusted > 0 {
                items[index] = stack.with_count(stack.count() - rusted);
                let mut rusty = stack.some(rusted);
                rusty.rusty = true;
                items.push(rusty);
            }
        }
        Ok(())
    }

    /// The sick get the stalls first.
    fn stable(&mut self, who: &Name, stalls: u8, sick_in_six: u8) -> Outcome {
        let sheet = self.the_sheet(who)?;
        let is_a_vehicle = |item: &Item| {
            self.rules.gear.get(&item.item).is_some_and(|gear| gear.kind == Kind::Vehicle)
        };
        let (mut kept, mut herds): (Vec<Item>, Vec<Item>) =
            sheet.animals.iter().cloned().partition(is_a_vehicle);
        herds.sort_by_key(|herd| !herd.sick);
        // A herd's load goes with the first of it.
        let animals = herds.iter().flat_map(|herd| {
            std::iter::once(herd.with_count(1)).chain((1..herd.count()).map(|_| herd.some(1)))
        });
        for (place, mut animal) in animals.enumerate() {
            let called = format!("{who}'s {}", animal.called());
            if place < stalls.into() {
                if std::mem::take(&mut animal.sick) {
                    self.tell(format!("{called} is stabled, and gets well."));
                }
            } else if let (true, roll) =
                self.chance(sick_in_six, Roller::Referee, format!("{called} may sicken"))?
            {
                if std::mem::replace(&mut animal.sick, true) {
                    self.tell(format!("{called} sickens again, and dies.")).because(roll);
                    self.edit_character(who)?.stash.append(&mut animal.holds);
                    continue;
                }
                self.tell(format!("{called} falls sick, and is no use until stabled."))
                    .because(roll);
            }
            super::roster::stack(&mut kept, animal)?;
        }
        self.edit_character(who)?.animals = kept;
        Ok(())
    }
}
