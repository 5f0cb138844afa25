//! Making a character by the rules in force, with a player or by the dice alone.

use crate::campaign::{Character, Item, Place};
use crate::play::ask::Chooser;
use crate::play::{Goods, Outcome, Play, Role, Roll, Roller};
use crate::rules::mechanism::{ClassEntry, FirstHitDie};
use crate::rules::{Abilities, Ability, Alignment, Class, Gear, Kind, Need, Quality, Task};
use crate::units::words::listed;
use crate::units::{Coin, Name};

/// A rule that no scores can satisfy must not keep the dice rolling.
const MOST_REROLLS: usize = 100;

fn in_words(abilities: Abilities) -> String {
    Ability::ALL.map(|ability| format!("{ability} {}", abilities.score(ability))).join(", ")
}

impl Play<'_> {
    /// Abilities, class, hit points and money, in that order, and then the choices that the class brings.
    pub(in crate::play) fn recruit(&mut self, name: &Name, class: Option<&Name>) -> Outcome {
        self.free_name(name)?;
        let rules = self.book();
        let mut abilities = self.roll_abilities(name)?;
        if self.chooser == Chooser::People {
            self.swap_scores(name, &mut abilities)?;
        }
        let class = match class {
            Some(class) => class.clone(),
            None => self.choose_class(name, abilities)?,
        };
        let class = rules.classes.require(&class)?;
        if let Some((ability, least)) = self.barrier(class, abilities) {
            if self.chooser == Chooser::Dice {
                class.requires.iter().for_each(|(ability, least)| {
                    *abilities.score_mut(*ability) = abilities.score(*ability).max(*least)
                });
                self.tell(format!(
                    "For the {} class, that is raised to {}.",
                    class.name,
                    in_words(abilities)
                ));
            } else {
                let score = abilities.score(ability);
                self.object(format!(
                    "The {} class needs {ability} {least}, and {name} has {score}.",
                    class.name
                ))?;
            }
        }
        if self.chooser == Chooser::People && *rules.class_entry == ClassEntry::ByScores {
            self.trade_scores(name, class, &mut abilities)?;
        }
        self.enrol(Character {
            name: name.clone(),
            class: class.name.clone(),
            abilities,
            ..Character::default()
        })?;

        let (hp, hp_working) = match *rules.first_hit_die {
            FirstHitDie::Rolled => self.roll_hit_die(name)?,
            FirstHitDie::Full => (
                u16::try_from(self.the_sheet(name)?.max_hp()).unwrap_or(u16::MAX),
                "a full hit die".into(),
            ),
        };
        self.edit_character(name)?.max_hp = Some(hp);
        let (dice, coin) = &rules.creation.money;
        let money = self.roll(Roll::new(Roller::Player, dice, format!("{name}'s money")))?;
        let coins = rules
            .coins(if *coin == Coin::Gp { *rules.standard } else { *coin }.times(money.total))
            .unwrap_or_default();
        self.receive(name, coins, "Starting money")?;
        let text = format!("{name} the {} joins, with {hp} HP and {coins}.", class.name);
        self.tell(text).because(format!("{hp_working}; {}", money.shown(dice)));

        let open = class.alignment.as_ref().map_or(&Alignment::ALL[..], std::slice::from_ref);
        self.edit_character(name)?.alignment =
            Some(self.choose(format!("{name}'s alignment?"), open)?);
        self.issue_books(name)?;
        self.make_choices(name)
    }

    fn roll_abilities(&mut self, name: &Name) -> Outcome<Abilities> {
        let (rules, mut abilities) = (self.book(), Abilities::default());
        let rolls = Ability::ALL.map(|ability| {
            Roll::new(Roller::Player, &rules.creation.ability, ability.abbreviation())
        });
        for _ in 0..MOST_REROLLS {
            let rolled = self.roll_all(&format!("{name}'s abilities"), &rolls)?;
            for (ability, rolled) in Ability::ALL.into_iter().zip(rolled) {
                let score = u8::try_from(rolled.total.max(0)).unwrap_or(u8::MAX);
                *abilities.score_mut(ability) =
                    score.clamp(*Ability::SCORES.start(), *Ability::SCORES.end());
            }
            self.tell(format!("{name} has {}.", in_words(abilities)));
            let modifier =
                |ability| i64::from(*rules.abilities.modifier.at(abilities.score(ability)));
            let sum: i64 = Ability::ALL.into_iter().map(modifier).sum();
            let is_hopeless =
                rules.reroll_below.as_ref().is_some_and(|least| sum < (**least).into());
            let prompt = format!("{name}'s modifiers come to {sum:+}. Roll a new set?");
            if !is_hopeless || (self.chooser == Chooser::People && !self.agrees(prompt)?) {
                break;
            }
        }
        Ok(abilities)
    }

    fn swap_scores(&mut self, name: &Name, abilities: &mut Abilities) -> Outcome {
        for _ in 0..*self.rules.score_swaps {
            let prompt = format!("{}. Swap two?", in_words(*abilities));
            let Some(one) = self.offer(prompt, "No", Ability::ALL.to_vec())? else { break };
            let others: Vec<Ability> =
                Ability::ALL.into_iter().filter(|other| *other != one).collect();
            let other = self.choose(format!("Swap {one} with?"), &others)?;
            let scores = (abilities.score(one), abilities.score(other));
            (*abilities.score_mut(other), *abilities.score_mut(one)) = scores;
            self.tell(format!("{name} swaps {one} and {other}, for {}.", in_words(*abilities)));
        }
        Ok(())
    }

    /// The minimum score that keeps these abilities out of a class.
    fn barrier(&self, class: &Class, abilities: Abilities) -> Option<(Ability, u8)> {
        class.unmet(abilities).filter(|_| *self.rules.class_entry == ClassEntry::ByScores)
    }

    /// The dice choose among those whose prime requisites are best.
    fn choose_class(&mut self, name: &Name, abilities: Abilities) -> Outcome<Name> {
        const BARRED: &str = "Another…";
        let rules = self.book();
        let classes = rules.classes.offered().iter().map(|class| &**class);
        let (mut open, barred): (Vec<&Class>, Vec<&Class>) =
            classes.partition(|class| self.barrier(class, abilities).is_none());
        let fit =
            |class: &&Class| class.primes().into_iter().map(|prime| abilities.score(prime)).min();
        let best = open.iter().map(fit).max().flatten();
        open.retain(|class| self.chooser == Chooser::People || fit(class) == best);
        let offers =
            |classes: &[&Class]| classes.iter().map(|class| class.offer()).collect::<Vec<_>>();
        let more = Some(BARRED.to_owned())
            .filter(|_| !barred.is_empty() && self.chooser == Chooser::People);
        let options: Vec<String> = offers(&open).into_iter().chain(more).collect();
        let mut chosen = self.choose(format!("Which class is {name}?"), &options)?;
        if chosen == BARRED {
            chosen = self.choose("The scores are too low for these.".into(), &offers(&barred))?;
        }
        let class = open.into_iter().chain(barred).find(|class| class.offer() == chosen);
        Ok(class.map(|class| class.name.clone()).unwrap_or_default())
    }

    fn trade_scores(&mut self, name: &Name, class: &Class, abilities: &mut Abilities) -> Outcome {
        let (rule, primes) = (self.rules.creation.trade.clone(), class.primes());
        loop {
            let can_fall = |from: &&Ability| {
                !primes.contains(from)
                    && !class.never_trades.contains(from)
                    && rule.costs > 0
                    && abilities.score(**from) >= rule.down_to.max(1).saturating_add(rule.costs)
            };
            let most = rule.up_to.min(*Ability::SCORES.end());
            let rising = primes.iter().filter(|prime| abilities.score(**prime) < most);
            let trades: Vec<(Ability, Ability)> = rising
                .flat_map(|to| rule.from.iter().filter(can_fall).map(|from| (*from, *to)))
                .collect();
            let words = |(from, to): &(Ability, Ability)| format!("{from} for {to}");
            let prompt = format!("Give {} points for 1 of a prime requisite?", rule.costs);
            let chosen = self.offer(prompt, "No", trades.iter().map(words).collect())?;
            let Some((from, to)) = trades.into_iter().find(|trade| Some(words(trade)) == chosen)
            else {
                return Ok(());
            };
            *abilities.score_mut(from) -= rule.costs;
            *abilities.score_mut(to) += 1;
            self.tell(format!("{name} trades {from} for {to}, and has {}.", in_words(*abilities)));
        }
    }

    /// One hit die with CON, which is at least 1, and its working.
    pub(in crate::play) fn roll_hit_die(&mut self, who: &Name) -> Outcome<(u16, String)> {
        let sheet = self.the_sheet(who)?;
        let (die, con) = (sheet.hit_dice(), sheet.modifier(Ability::Con));
        let rolled = self.roll(Roll::new(Roller::Player, &die, format!("{who}'s hit points")))?;
        let con_part = if con == 0 { String::new() } else { format!(", {con:+} CON") };
        Ok((
            u16::try_from((rolled.total + con).max(1)).unwrap_or(u16::MAX),
            rolled.shown(&die) + &con_part,
        ))
    }

    /// Whatever a newcomer needs to prepare spells is theirs for nothing.
    pub(super) fn issue_books(&mut self, who: &Name) -> Outcome {
        for book in self.needed_items(who, Task::Preparing)? {
            self.edit_character(who)?.packed.push(Item::new(book, 1));
        }
        Ok(())
    }

    fn needed_items(&self, who: &Name, task: Task) -> Outcome<Vec<Name>> {
        let needs = self.the_sheet(who)?.needs_for(task);
        Ok(needs
            .filter_map(|need| if let Need::Item(item) = need { Some(item.clone()) } else { None })
            .collect())
    }

    /// Named, equipped and with spells prepared. Gives the name.
    pub(in crate::play) fn random_character(
        &mut self,
        role: Role,
        class: Option<&Name>,
    ) -> Outcome<Name> {
        let (chooser, start) =
            (std::mem::replace(&mut self.chooser, Chooser::Dice), self.told.len());
        let names = &self.rules.creation.names;
        let numbered = (2..).map(|number| {
            format!("{} {number}", names.first().map_or("Stranger", Name::as_str)).into()
        });
        let is_free = |name: &Name| self.combatant(name).is_none();
        let mut free: Vec<Name> = names.iter().filter(|name| is_free(name)).cloned().collect();
        free.extend(numbered.filter(is_free).take(usize::from(free.is_empty())));
        let name = self.choose("A name".into(), &free)?;
        self.recruit(&name, class)?;
        self.edit_character(&name)?.retainer = role == Role::Retainer;
        self.outfit(&name)?;
        self.prepare_at_random(&name)?;
        self.chooser = chooser;

        // One entry says it all, where a player's every step would have had its own.
        self.told.truncate(start);
        let sheet = self.the_sheet(&name)?;
        let gear =
            listed(sheet.things_in(&Place::CARRIED).into_iter().map(|(_, item)| item), "and");
        let text = format!("{name} the {} joins, with {} HP.", sheet.class.name, sheet.max_hp());
        let detail = format!("{}; {gear}", in_words(sheet.abilities));
        self.tell(text).because(detail);
        Ok(name)
    }

    /// The tools of the trade, a weapon, the best armour that leaves something over, and then the kit.
    fn outfit(&mut self, who: &Name) -> Outcome {
        let rules = self.book();
        let sheet = self.the_sheet(who)?;
        let (class, proficient, casts) =
            (Class::clone(sheet.class), sheet.proficient.clone(), sheet.class.magic.is_some());
        let tools: Vec<Name> = sheet
            .skills()
            .iter()
            .flat_map(|rating| &rating.skill.uses)
            .filter_map(|way| way.tool.clone())
            .collect();
        let stock =
            || rules.gear.offered().iter().map(|gear| &**gear).filter(|gear| class.may_use(gear));
        self.buy_what_fits(who, &self.needed_items(who, Task::Casting)?)?;

        let budget = self.the_sheet(who)?.coins.worth().share(1, 3);
        let is_known = |gear: &Gear| proficient.is_empty() || gear.is_among(&proficient);
        let weapons = || {
            stock()
                .filter(|gear| gear.kind == Kind::Weapon && gear.price <= budget && is_known(gear))
        };
        let handy = weapons().filter(|gear| {
            gear.is(Quality::Melee)
                && !gear.is(Quality::Charge)
                && !(casts && gear.is(Quality::TwoHanded))
        });
        let mut choice: Vec<Name> = handy.map(|gear| gear.name.clone()).collect();
        choice.extend(weapons().map(|gear| gear.name.clone()).take(if choice.is_empty() {
            usize::MAX
        } else {
            0
        }));
        let weapon = self.offer("A weapon".into(), "None", choice)?;
        let ammunition = weapon.as_ref().and_then(|weapon| rules.gear.get(weapon)?.shoots.clone());
        self.buy_what_fits(
            who,
            &weapon.into_iter().chain(ammunition).chain(tools).collect::<Vec<_>>(),
        )?;

        let budget = self.the_sheet(who)?.coins.worth().share(2, 3);
        let protection =
            |gear: &&Gear| if let Kind::Armour { ac, .. } = gear.kind { ac } else { 0 };
        let too_heavy = self.the_sheet(who)?.skill_points().and_then(|points| points.lost_in);
        let armour = stock()
            .filter(|gear| too_heavy.is_none_or(|weight| gear.armour_weight() < weight))
            .filter(|gear| protection(gear) > 0 && gear.price <= budget)
            .max_by_key(protection);
        let can_wear =
            self.the_sheet(who)?.needs_for(Task::Casting).all(|need| *need != Need::NoArmour);
        let has_a_hand = !casts && self.the_sheet(who)?.hands_needed() < 2;
        let shield = stock().find(|gear| has_a_hand && matches!(gear.kind, Kind::Shield { .. }));
        let worn =
            armour.filter(|_| can_wear).into_iter().chain(shield).map(|gear| gear.name.clone());
        self.buy_what_fits(who, &worn.chain(rules.creation.kit.iter().cloned()).collect::<Vec<_>>())
    }

    /// Passes over whatever is already owned, too dear, or more than there is room for.
    fn buy_what_fits(&mut self, who: &Name, list: &[Name]) -> Outcome {
        for item in list {
            if self.the_sheet(who)?.supply_of(item).is_none() {
                self.if_allowed(|play| {
                    play.buy(who, &Goods::from(item.clone()))?;
                    if play.the_sheet(who)?.speed().value > 0 {
                        Ok(())
                    } else {
                        play.object("Too heavy.")
                    }
                })?;
            }
        }
        Ok(())
    }
}
