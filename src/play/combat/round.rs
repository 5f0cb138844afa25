//! Rounds, initiative, morale and the end of an encounter.

use std::cmp::Ordering;

use crate::campaign::{Fate, Side};
use crate::play::clock::Exposure;
use crate::play::{Outcome, Play, Roll, Roller};
use crate::rules::mechanism::Rounding;
use crate::sheet::Status;
use crate::units::words::grouped;
use crate::units::{Name, Span};

impl Play<'_> {
    pub(in crate::play) fn next_turn(&mut self) -> Outcome {
        let fight = self.edit_fight()?;
        if fight.order.len() > 1 {
            let side = fight.order.remove(0).other();
            self.tell(format!("{}.", side.turn_words()));
        } else {
            self.begin_round()?;
        }
        if self.the_fight()?.acting() == Some(Side::Foes) && self.morale_is_due() {
            self.check_morale()?;
        }
        Ok(())
    }

    fn begin_round(&mut self) -> Outcome {
        if self.the_fight()?.round > 0 {
            self.advance(Span::ROUND, None, Exposure::Sheltered)?;
        }
        let fight = self.edit_fight()?;
        fight.round = fight.round.saturating_add(1);
        for turn in &mut fight.turns {
            turn.acted = false;
            turn.used.clear();
        }
        let round = fight.round;
        let (order, working) = match fight.surprised.filter(|_| round == 1) {
            Some(side) => {
                (vec![side.other()], format!("surprise costs {} the round", side.words()))
            }
            None => self
                .roll_initiative(round)
                .map(|(first, working)| (vec![first, first.other()], working))?,
        };
        self.tell(format!("Round {round}: {} first.", order[0].words())).because(working);
        self.edit_fight()?.order = order;
        Ok(())
    }

    fn roll_initiative(&mut self, round: u32) -> Outcome<(Side, String)> {
        let dice = self.rules.meeting.initiative.clone();
        let rolls =
            [(Roller::Player, "The party's initiative"), (Roller::Referee, "The foes' initiative")];
        let rolls = rolls.map(|(by, subject)| Roll::new(by, &dice, subject));
        loop {
            let rolled = self.roll_all(&format!("Round {round}"), &rolls)?;
            let working = format!("party {}, foes {}", rolled[0].total, rolled[1].total);
            match rolled[0].total.cmp(&rolled[1].total) {
                Ordering::Greater => return Ok((Side::Party, working)),
                Ordering::Less => return Ok((Side::Foes, working)),
                Ordering::Equal => _ = self.tell("Initiative is tied.").because(working),
            }
        }
    }

    fn foes_down(&self) -> u32 {
        self.foes().filter(|sheet| sheet.foe.hp() <= 0).map(|_| 1).sum()
    }

    fn morale_is_due(&self) -> bool {
        let (rule, down) = (&self.rules.morale, i64::from(self.foes_down()));
        self.fight().is_some_and(|fight| {
            let (checked_at, all) =
                (i64::from(fight.morale.losses), self.foes().map(|_| 1).sum::<i64>());
            let heavy = match *self.rules.rounding {
                Rounding::Up => rule.losses.of_rounded_up(all),
                Rounding::Down => rule.losses.of(all),
            };
            fight.morale.passes < rule.passes
                && self.best_morale().is_some()
                && [1, heavy].iter().any(|losses| checked_at < *losses && *losses <= down)
        })
    }

    /// The side has the nerve of its bravest.
    fn best_morale(&self) -> Option<u8> {
        self.foes()
            .filter(|sheet| !sheet.foe.is_beaten())
            .filter_map(|sheet| sheet.monster.morale)
            .max()
    }

    pub(in crate::play) fn check_morale(&mut self) -> Outcome {
        self.the_fight()?;
        let score = self.best_morale().ok_or("No foe that checks morale is left.")?;
        let dice = self.rules.morale.dice.clone();
        let roll = Roll::new(Roller::Referee, &dice, "The foes check morale");
        let rolled = self.roll(roll.hint(format!("holds on {score} or less")))?;
        let working = format!("{}, against {score}", rolled.shown(&dice));
        let losses = self.foes_down();
        self.edit_fight()?.morale.losses = losses;
        if rolled.total <= score.into() {
            let passes = &mut self.edit_fight()?.morale.passes;
            *passes = passes.saturating_add(1);
            self.tell("The foes' morale holds.").because(working);
            return Ok(());
        }
        let broken =
            self.foes().filter(|sheet| !sheet.foe.is_beaten() && sheet.monster.morale.is_some());
        for who in broken.map(|sheet| sheet.foe.name.clone()).collect::<Vec<_>>() {
            self.edit_foe(&who)?.fate = Some(Fate::Fled);
        }
        self.tell("The foes break, and flee.").because(working);
        Ok(())
    }

    pub(in crate::play) fn set_fate(&mut self, who: &Name, fate: Option<Fate>) -> Outcome {
        self.edit_foe(who)?.fate = fate;
        self.tell(format!("{who} has {}.", fate.map_or("returned to the fight", Fate::word)));
        Ok(())
    }

    /// The rest of the turn passes too, unless that would cost someone their life.
    pub(in crate::play) fn end_fight(&mut self) -> Outcome {
        let (rounds, xp) = (self.the_fight()?.round, self.xp_won());
        let party = self.edit_party();
        party.fight = None;
        party.haul.xp = party.haul.xp.saturating_add(xp);
        self.tell(match xp {
            0 => "The encounter is over.".into(),
            xp => format!("The encounter is over, and {} XP goes to the haul.", grouped(xp)),
        });
        if self.living().all(|sheet| {
            sheet.hp() > 0 || matches!(sheet.status(), Status::Up | Status::Unconscious)
        }) {
            let spent = Span::ROUND * rounds.saturating_sub(1).into();
            self.advance(self.rules.meeting.lasts - spent, None, Exposure::Sheltered)?;
        }
        Ok(())
    }
}
