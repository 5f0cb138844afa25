//! Attack rolls and damage.

use crate::campaign::{Side, Tracking};
use crate::dice::Dice;
use crate::play::triggers::Cause;
use crate::play::{Attack, Outcome, Play, Roll, Roller};
use crate::rules::Event;
use crate::sheet::{Reach, Situation, Status, Strike};
use crate::units::Name;

impl Play<'_> {
    pub(in crate::play) fn attack(&mut self, attack: &Attack) -> Outcome {
        let Attack { who, target, weapon, reach, modifier } = attack;
        self.the_fight()?;
        if let Some(why) = self.the_combatant(who)?.hindrance() {
            self.object(why)?;
        }
        let attacker = self.the_combatant(who)?;
        let fits = |strike: &Strike| {
            weapon.as_ref().is_none_or(|weapon| strike.weapon == *weapon)
                && reach.is_none_or(|reach| strike.reach == reach)
        };
        let routine = attacker.routines().into_iter().find(|routine| routine.iter().any(fits));
        let routine = routine.ok_or_else(|| match (weapon, reach) {
            (Some(weapon), _) => format!("{who} cannot attack like that with {weapon}."),
            (None, Some(Reach::Missile)) => {
                format!("{who} has nothing equipped to shoot or throw.")
            }
            (None, _) => format!("{who} has no attack."),
        })?;
        let target = target.as_ref().or_else(|| attacker.target().map(|target| target.name()));
        let mut target =
            target.cloned().ok_or_else(|| format!("{who} has nobody left to attack."))?;
        if self.the_combatant(&target)?.status() == Status::Dead {
            return Err(format!("{target} is already dead.").into());
        }
        self.edit_fight()?.turn_mut(who).acted = true;
        for mut strike in routine {
            self.aim(who, &target)?;
            strike.bonus.add("by the referee", *modifier, None);
            self.strike(who, &strike, &target)?;
            let attacker = self.the_combatant(who)?;
            match attacker.target().filter(|_| attacker.hindrance().is_none()) {
                Some(next) => target = next.name().clone(),
                None => break,
            }
        }
        Ok(())
    }

    /// Everyone who can and has not yet, each at their own target.
    pub(in crate::play) fn foes_attack(&mut self) -> Outcome {
        let fight = self.the_fight()?;
        let waiting =
            self.side(Side::Foes).filter(|foe| foe.can_attack() && !fight.has_acted(foe.name()));
        let waiting: Vec<Name> = waiting.map(|foe| foe.name().clone()).collect();
        if waiting.is_empty() {
            return Err("No foe is left to attack this round.".into());
        }
        for who in waiting {
            if self.the_combatant(&who)?.can_attack() {
                self.attack(&Attack { who, ..Attack::default() })?;
            }
        }
        Ok(())
    }

    pub(in crate::play) fn aim(&mut self, who: &Name, target: &Name) -> Outcome {
        if self.the_combatant(who)?.name() == self.the_combatant(target)?.name() {
            return Err(format!("{who} needs someone else to attack.").into());
        }
        self.edit_fight()?.turn_mut(who).target = Some(target.clone());
        Ok(())
    }

    /// One melee blow, outside the attacker's own turn.
    pub(in crate::play) fn counter_attack(&mut self, who: &Name, target: &Name) -> Outcome {
        let mut strikes = self.the_combatant(who)?.routines().into_iter().flatten();
        match strikes.find(|strike| strike.reach == Reach::Melee) {
            Some(strike) if self.the_combatant(target)?.status() != Status::Dead => {
                self.strike(who, &strike, target)
            }
            _ => Ok(()),
        }
    }

    fn spend_ammunition(&mut self, who: &Name, ammunition: &Name) -> Outcome {
        if self.tracks(Tracking::Ammunition) {
            self.consume(who, ammunition)?;
        }
        Ok(())
    }

    fn strike(&mut self, who: &Name, strike: &Strike, target: &Name) -> Outcome {
        strike.shoots.iter().try_for_each(|ammunition| self.spend_ammunition(who, ammunition))?;
        let (by, defender) = (Roller::of(self.the_combatant(who)?), self.the_combatant(target)?);
        let (needs, ac) = (strike.needs(defender), defender.ac(Situation::at(strike.reach)).value);
        let d20 = Dice::plain(1, 20);
        let roll = Roll::new(by, &d20, format!("{who} attacks {target}"));
        let rolled = self.roll(roll.hint(format!("needs {needs}")))?;
        let mut working = format!(
            "{}, {}{}, against AC {}",
            strike.weapon,
            rolled.shown(&d20),
            strike.bonus.after_roll(),
            self.ac_text(ac)
        );
        match &strike.dice {
            _ if rolled.total < needs => {
                _ = self.tell(format!("{who} misses {target}.")).because(working)
            }
            None => _ = self.tell(format!("{who} hits {target}.")).because(working),
            Some(dice) => {
                let plus = strike.damage.value;
                let hint = if plus == 0 { String::new() } else { format!("{plus:+} is added") };
                let damage = self
                    .roll(Roll::new(by, dice, format!("{who} hits {target}. Damage")).hint(hint))?;
                working += &format!("; {}{}", damage.shown(dice), strike.damage.after_roll());
                let amount = (damage.total + plus).max(1);
                self.wound(target, amount, format!("{who} hits {target} for {amount}"), working)?;
            }
        }
        if rolled.total >= needs
            && !strike.effect.is_empty()
            && self.the_combatant(target)?.status() != Status::Dead
        {
            self.tell(format!(
                "On {target}, from the {}: {}.",
                strike.weapon,
                strike.effect.trim_end_matches('.')
            ));
        }
        let situation = Situation {
            attack_total: Some(rolled.total + strike.bonus.value),
            ..Situation::at(strike.reach)
        };
        if rolled.total >= needs {
            self.fire(Event::Hit, who, situation, Cause { by: Some(target), ..Cause::default() })?;
        }
        self.fire(Event::Attacked, target, situation, Cause { by: Some(who), ..Cause::default() })
    }
}
