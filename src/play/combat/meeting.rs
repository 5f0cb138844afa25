//! The start of an encounter: who is there, surprise, distance and reaction.

use crate::campaign::{Fight, Foe, Setting, Side};
use crate::dice::Dice;
use crate::play::{Group, Outcome, Play, Roll, Roller};
use crate::rules::{Ability, Monster};
use crate::units::Name;
use crate::units::words::listed;

impl Play<'_> {
    pub(in crate::play) fn encounter_from(&mut self, table: &Name) -> Outcome {
        let row = self.draw_row(table, Roller::World)?;
        match row.monster {
            Some(monster) => self.meet(&[Group { number: row.number, monster }]),
            None => Ok(()),
        }
    }

    /// Opens an encounter, or adds to the one in progress.
    pub(in crate::play) fn meet(&mut self, groups: &[Group]) -> Outcome {
        let is_new = self.fight().is_none();
        if is_new {
            let setting = if self.in_the_wild() { Setting::Outdoors } else { Setting::Dungeon };
            self.edit_party().fight = Some(Fight { setting, ..Fight::default() });
        }
        let arrivals =
            groups.iter().map(|group| self.muster(group)).collect::<Outcome<Vec<String>>>()?;
        let start = if is_new { "An encounter" } else { "More foes" };
        self.tell(format!("{start}: {}.", listed(arrivals, "and")));
        if is_new {
            let anyone_surprised = self.roll_surprise()?;
            self.roll_distance(anyone_surprised)?;
            self.roll_reaction()?;
        }
        Ok(())
    }

    fn muster(&mut self, group: &Group) -> Outcome<String> {
        let rules = self.book();
        let monster = rules.monsters.require(&group.monster)?;
        let usual = monster.usual_number(self.the_fight()?.setting == Setting::Outdoors);
        let number = match group.number.as_ref().or(usual) {
            Some(dice) => {
                self.roll(Roll::new(Roller::World, dice, format!("How many of {}", monster.name)))?
                    .total
            }
            None => 1,
        };
        let room = Fight::MOST_FOES.saturating_sub(self.the_fight()?.foes.len());
        let Some(number) =
            usize::try_from(number).ok().filter(|number| (1..=room).contains(number))
        else {
            return Err(format!("An encounter has from 1 to {} foes.", Fight::MOST_FOES).into());
        };
        let alone = (number == 1).then(|| monster.name.clone());
        let separator =
            if monster.name.as_str().ends_with(|c: char| c.is_ascii_digit()) { " #" } else { " " };
        let numbered = (1..).map(|number| format!("{}{separator}{number}", monster.name).into());
        let taken = |name: &Name| {
            self.character(name).is_some()
                || self.fight().is_some_and(|fight| fight.foe(name).is_some())
        };
        let first_of_kind = self.foes().all(|sheet| sheet.monster.name != monster.name);
        let names = alone.filter(|_| first_of_kind).into_iter().chain(numbered);
        let names: Vec<Name> = names.filter(|name| !taken(name)).take(number).collect();
        for (name, max_hp) in names.iter().zip(self.roll_hit_points(monster, &names)?) {
            let foe =
                Foe { name: name.clone(), monster: monster.name.clone(), max_hp, ..Foe::default() };
            self.edit_fight()?.foes.push(foe);
        }
        Ok(format!("{number} × {}", monster.name))
    }

    fn roll_hit_points(&mut self, monster: &Monster, names: &[Name]) -> Outcome<Vec<u16>> {
        let fixed = self.rules.hit_die.as_ref().filter(|rule| rule.monsters_too);
        let sides = u32::from(fixed.map_or(self.rules.hit_dice.sides, |rule| rule.sides));
        let dice = match monster.hd.dice {
            0 => Dice::plain(1, sides / 2),
            count => Dice::plain(count.into(), sides),
        };
        let rolls: Vec<Roll> =
            names.iter().map(|name| Roll::new(Roller::Referee, &dice, name.as_str())).collect();
        let totals = self
            .roll_all("Hit points", &rolls)?
            .into_iter()
            .map(|rolled| rolled.total + i64::from(monster.hd.plus));
        Ok(totals.map(|hp| u16::try_from(hp.max(1)).unwrap_or(u16::MAX)).collect())
    }

    /// Whether either side was surprised, even if both were.
    fn roll_surprise(&mut self) -> Outcome<bool> {
        let usual = self.rules.meeting.surprise_in_six;
        let stealthiest = self
            .foes()
            .map(|sheet| sheet.monster.surprises.unwrap_or(usual))
            .max()
            .unwrap_or(usual);
        let (party, party_roll) =
            self.chance(stealthiest, Roller::Player, "The party may be surprised")?;
        let (foes, foes_roll) = self.chance(usual, Roller::Referee, "The foes may be surprised")?;
        let (surprised, text) = match (party, foes) {
            (true, false) => (Some(Side::Party), "The party is surprised."),
            (false, true) => (Some(Side::Foes), "The foes are surprised."),
            (true, true) => (None, "Both sides are surprised, so neither gains."),
            (false, false) => (None, "Nobody is surprised."),
        };
        self.edit_fight()?.surprised = surprised;
        self.tell(text).because(format!("party {party_roll}; foes {foes_roll}"));
        Ok(party || foes)
    }

    fn roll_distance(&mut self, anyone_surprised: bool) -> Outcome {
        let rules = self.book();
        let dice = match self.the_fight()?.setting {
            Setting::Dungeon => &rules.meeting.dungeon_distance,
            Setting::Outdoors if anyone_surprised => &rules.meeting.surprised_outdoor_distance,
            Setting::Outdoors => &rules.meeting.outdoor_distance,
        };
        let rolled = self.roll(Roll::new(Roller::Referee, dice, "The distance"))?;
        self.set_distance(u32::try_from(rolled.total).unwrap_or(0))?;
        self.explain_last(rolled.shown(dice));
        Ok(())
    }

    fn roll_reaction(&mut self) -> Outcome {
        let rules = self.book();
        let rule = &rules.meeting;
        let best = self.standing().map(|sheet| sheet.abilities.score(Ability::Cha)).max();
        let charm = best.map_or(0, |score| i64::from(*rules.abilities.reactions.at(score)));
        let rolled =
            self.roll(Roll::new(Roller::Referee, &rule.reaction_dice, "The foes' reaction"))?;
        let reaction = rule.reactions.at(rolled.total + charm);
        self.edit_fight()?.reaction.clone_from(reaction);
        let charm = if charm == 0 { String::new() } else { format!(", {charm:+} CHA") };
        self.tell(format!("Their reaction: {reaction}."))
            .because(rolled.shown(&rule.reaction_dice) + &charm)
            .secretly();
        Ok(())
    }

    pub(in crate::play) fn set_surprise(&mut self, side: Option<Side>) -> Outcome {
        self.edit_fight()?.surprised = side;
        self.tell(format!("Surprised: {}.", side.map_or("nobody", Side::words)));
        Ok(())
    }

    pub(in crate::play) fn set_distance(&mut self, distance: u32) -> Outcome {
        let fight = self.edit_fight()?;
        fight.distance = distance;
        let unit = fight.setting.unit();
        self.tell(format!("They are {distance} {unit} away."));
        Ok(())
    }
}
