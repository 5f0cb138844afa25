//! Turns one block's fields into a monster. Every word is read, or else is reported and kept as a note.

use super::attacks::{Offence, looks_like_attacks};
use super::block::StatBlock;
use super::dialect::Dialect;
use super::figures::{self, Armour, ParsedHitDice, number};
use super::labels::StatLabel;
use super::namesake::StatedFigures;
use super::remarks::{Assumption, BlockRemarks};
use super::speeds::{BlockSpeedUnit, Speeds};
use crate::dice::Dice;
use crate::import_export::import::{Quoted, grid};
use crate::rules::{HitDice, Monster, Rulebook};
use crate::units::{Name, pattern};

pub struct ReadBlock {
    pub monster: Monster,
    /// The hit points that it lists, one for each monster.
    pub hit_points: Vec<u16>,
    pub stated: StatedFigures,
}

pub struct StatBlockReader<'a> {
    block: &'a StatBlock,
    rules: &'a Rulebook,
    dialect: &'a Dialect,
    remarks: &'a mut BlockRemarks,
    monster: Monster,
    /// What each field says after the part that was read.
    left_over: Vec<(StatLabel, String)>,
}

impl<'a> StatBlockReader<'a> {
    /// Returns `None` if the block's hit dice cannot be worked out.
    pub fn read(
        block: &'a StatBlock,
        name: Name,
        (rules, dialect): (&'a Rulebook, &'a Dialect),
        remarks: &'a mut BlockRemarks,
    ) -> Option<ReadBlock> {
        let monster = Monster { name, ..Monster::default() };
        let mut reader = Self { block, rules, dialect, remarks, monster, left_over: Vec::new() };
        let armour = reader.armour();
        let hit_points = reader.toughness()?;
        reader.speeds(armour);
        reader.particulars();
        let stated = StatedFigures { ac: armour.is_some(), attacks: reader.offence() };
        reader.keep_the_rest();
        Some(ReadBlock { monster: reader.monster, hit_points, stated })
    }

    /// Reads the start of a field with `read`, which also returns the rest.
    fn field<T>(
        &mut self,
        key: StatLabel,
        read: impl FnOnce(&str) -> Option<(T, &str)>,
    ) -> Option<T> {
        let text = self.undated(key)?;
        let (value, rest) = read(&text).map_or((None, &*text), |(value, rest)| (Some(value), rest));
        let rest = rest.trim_start_matches([' ', ',', ';', '.']);
        let rest = rest.strip_prefix("each, ").unwrap_or(rest);
        let says_nothing =
            pattern!(r"(?i)^\W*(?:each|ea|by (?:hd|hit dice)|none|nil|n/a|any|\([sml]\))?\W*$");
        if !says_nothing.is_match(rest) {
            self.left_over.push((key, rest.into()));
        }
        value
    }

    /// A field's text. If a spreadsheet has made a date of it, this is what was typed, where that can be told.
    fn undated(&mut self, key: StatLabel) -> Option<String> {
        let field = self.block.field(key)?;
        let Some((low, high)) = grid::numbers_of_a_date(&field.value) else {
            return Some(field.value.clone());
        };
        let typed = match (key, low, high) {
            (StatLabel::Hd, 1, 1) => Some("1-1".into()),
            (StatLabel::Hd, 1, 2) => Some("1/2".into()),
            (StatLabel::Damage | StatLabel::Appearing, ..) if low < high => {
                Some(format!("{low}-{high}"))
            }
            _ => None,
        };
        let outcome = typed
            .as_ref()
            .map_or("What was typed cannot be told: format the column as text".into(), |typed| {
                format!("It is read as {typed}")
            });
        self.remarks.doubt(format!(
            "The spreadsheet has made a date of {}. {outcome}.",
            Quoted(&field.written())
        ));
        typed
    }

    fn note(&mut self, key: StatLabel) {
        let note = self.block.field(key).map(|field| field.written());
        self.monster.notes.extend(note.filter(|note| !self.monster.notes.contains(note)));
    }

    fn armour(&mut self) -> Option<Armour> {
        let (rules, mut ward) = (self.rules, None);
        let armour = self.field(StatLabel::Ac, |text| {
            let (armour, rest) = Armour::read(text, rules)?;
            let (marked, rest) = figures::ward(rest);
            ward = marked;
            Some((armour, rest))
        });
        let armour = armour.map(|armour| self.dialect.armour(armour));
        match armour {
            Some(armour @ Armour::Descending(ac)) => self.remarks.assume(
                Assumption::DescendingAc,
                format!(
                    "AC {ac} is assumed to be descending, which is {} ascending.",
                    armour.ascending()
                ),
            ),
            Some(Armour::Ascending(ac)) => self
                .remarks
                .assume(Assumption::AscendingAc, format!("AC {ac} is assumed to be ascending.")),
            Some(Armour::Certain(_)) | None => {}
        }
        let unarmoured = || rules.mechanisms.armour_class.unarmoured.try_into().unwrap_or(i8::MAX);
        self.monster.ac = armour.map_or_else(unarmoured, Armour::ascending);
        self.monster.harmed_by = ward;
        armour
    }

    /// Reads the hit dice, and returns any list of hit points.
    fn toughness(&mut self) -> Option<Vec<u16>> {
        let stated = self.field(StatLabel::Hd, ParsedHitDice::read);
        let is_another_monsters = |(_, rest): &(StatLabel, String)| {
            pattern!(r"^-?[0-9]+(?:[-+][0-9]+)?\**(?: |$)[^a-z]*$").is_match(rest)
        };
        if self.left_over.len() == 2 && self.left_over.iter().all(is_another_monsters) {
            self.remarks.doubt("It is skipped: it has several monsters side by side. Part its columns with tabs or bars.");
            return None;
        }
        let (mut listed, in_dice) =
            self.field(StatLabel::Hp, figures::hit_points).unwrap_or_default();
        // "Hit Dice: 40 hit points" gives no hit dice.
        let stated = match stated {
            Some(ParsedHitDice { hd: HitDice { dice: 0, .. }, hp: Some(hp @ 5..), .. })
                if listed.is_empty() =>
            {
                listed.push(hp);
                None
            }
            other => other,
        };
        let Some(read) = stated.or(in_dice).or_else(|| self.hit_dice_from(&listed)) else {
            self.remarks.doubt("It is skipped: it has no hit dice that can be read.");
            return None;
        };
        if read.is_a_range {
            self.remarks.doubt(format!("Its hit dice vary, and the least, {}, is taken.", read.hd));
            self.note(StatLabel::Hd);
        }
        (self.monster.hd, self.monster.attack_bonus) =
            (read.hd, read.attack_bonus.filter(|_| !read.is_a_range));
        if self
            .block
            .get(StatLabel::Hd)
            .is_some_and(|it| pattern!(r"(?i)^1[-d](?:[235-7]|[1-7]\+[0-9]) ?hp").is_match(it))
        {
            self.remarks.doubt("Its few hit points are taken as half a hit die.");
            self.note(StatLabel::Hd);
        }
        self.monster.hp = match listed[..] {
            [only] => Some(only),
            _ => read.hp.filter(|hp| *hp > 0 && !self.is_average(read.hd, *hp)),
        };
        if let Some(hp) = self.monster.hp.filter(|hp| *hp < read.hd.dice.into()) {
            self.remarks.doubt(format!("Its {hp} HP are fewer than its hit dice can roll."));
        }
        Some(listed)
    }

    /// Whether `hp` is the average for `hd`. Books print the average beside the hit dice, and such a monster should
    /// still have its hit points rolled.
    fn is_average(&self, hd: HitDice, hp: u16) -> bool {
        let doubled = i64::from(hd.dice) * (i64::from(self.rules.mechanisms.hit_dice.sides) + 1)
            + 2 * i64::from(hd.plus);
        (2 * i64::from(hp) - if hd.dice == 0 { 5 } else { doubled }).abs() <= 1
    }

    /// Guesses hit dice from a level in the saves or the name, as in "Save C3" and "Guard (Ftr3)", or else from hit
    /// points.
    fn hit_dice_from(&mut self, hit_points: &[u16]) -> Option<ParsedHitDice> {
        let level = pattern!(r"(?:^[A-Za-z -]+:? ?|\([A-Z][A-Za-z]{0,2} ?)([1-9][0-9]?)(?:$|\))");
        let in_the_saves = self.block.get(StatLabel::Saves).and_then(|saves| level.captures(saves));
        let in_the_name =
            || level.captures(self.monster.name.as_str()).filter(|found| found[0].starts_with('('));
        let stated = pattern!(r"(?i)\b([1-9][0-9]?) ?(?:HD|hit dice)\b")
            .captures(self.monster.name.as_str());
        let source = if stated.is_some() { "name" } else { "level" };
        let level =
            stated.or(in_the_saves).or_else(in_the_name).and_then(|found| found[1].parse().ok());
        let sides = u32::from(self.rules.mechanisms.hit_dice.sides);
        let by_hit_points =
            hit_points.iter().max().map(|most| (u32::from(*most) * 2 + 3) / (sides + 1));
        let dice = level.or(by_hit_points)?;
        let hd = HitDice { dice: dice.try_into().unwrap_or(u8::MAX), ..HitDice::default() };
        let source = if level.is_some() { source } else { "hit points" };
        self.remarks.doubt(format!("Its hit dice are taken to be {hd}, from its {source}."));
        Some(ParsedHitDice { hd, ..ParsedHitDice::default() })
    }

    fn speeds(&mut self, armour: Option<Armour>) {
        let speeds = self.field(StatLabel::Move, |text| {
            let text = if pattern!(r"(?i)^(?:none|nil)\W*$").is_match(text) { "0'" } else { text };
            // An attack or saves with no label may follow.
            let attack = pattern!(
                r"[,;] ?(?:[FCMTEH][0-9]+|N[HM])\b|(?i)[,;][^,;]*\b[0-9]*d[0-9]|\b[0-9]*d[0-9]"
            )
            .find(text);
            let (own, rest) = text.split_at(attack.map_or(text.len(), |attack| attack.start()));
            Some((Speeds::read(own), rest)).filter(|(speeds, _)| speeds.chief().is_some())
        });
        let speeds = speeds.unwrap_or_default();
        let Some(guess) = self.dialect.speed_unit(&speeds, armour) else { return };
        let (unit, is_disputed) = self.block.speed_unit.map_or(guess, |unit| (unit, false));
        let is_plainly_a_turn =
            speeds.chief().is_some_and(|(it, _)| it.has_a_third || it.figure >= 60);
        [self.monster.speed, self.monster.fly, self.monster.swim] =
            [speeds.walk, speeds.fly, speeds.swim].map(|pace| Some(pace?.in_feet_a_turn(unit)));
        let reading = match unit {
            BlockSpeedUnit::FeetATurn => "in feet a turn",
            BlockSpeedUnit::FeetARound => "for a round, and is tripled for a turn",
            BlockSpeedUnit::Inches => "in inches, each of which is 10 feet a turn",
        };
        let text = format!("Its speed is assumed to be {reading}.");
        if is_disputed {
            self.remarks.doubt(format!("{text} It is written unlike the file's other speeds."));
        } else if unit != BlockSpeedUnit::FeetATurn
            || !is_plainly_a_turn
            || matches!(armour, Some(Armour::Ascending(_)))
        {
            self.remarks.assume(Assumption::Speed(unit), text);
        }
        if speeds.is_guessed {
            self.remarks
                .doubt("A speed after one slash is taken for flight, and after two for swimming.");
        }
        if speeds.says_more {
            self.left_over.push((StatLabel::Move, String::new()));
        }
    }

    fn particulars(&mut self) {
        let rules = self.rules;
        let thac0 = self.field(StatLabel::Thac0, figures::bonus_from_thac0);
        let bonus = self.field(StatLabel::Bonus, number);
        self.monster.attack_bonus = thac0.or(bonus).or(self.monster.attack_bonus);
        self.monster.saves = self.field(StatLabel::Saves, |text| figures::saves(text, rules));
        self.monster.morale = self.field(StatLabel::Morale, |text| {
            // A sign makes it another game's modifier.
            number(text).filter(|(score, _)| (2..=12).contains(score) && !text.starts_with('+'))
        });
        self.monster.alignment = self.field(StatLabel::Alignment, figures::alignment);
        let after_the_level =
            self.field(StatLabel::LevelAndXp, |text| number(text.split_once('/')?.1.trim()));
        self.monster.xp = self.field(StatLabel::Xp, figures::xp).or(after_the_level);
        if self
            .block
            .get(StatLabel::Appearing)
            .is_some_and(|text| pattern!("(?i)lair").is_match(text))
        {
            self.note(StatLabel::Appearing);
        }
        [self.monster.appearing, self.monster.in_the_wild] =
            self.field(StatLabel::Appearing, figures::appearing).unwrap_or_default();
        let treasure = self.block.get(StatLabel::Treasure).unwrap_or_default();
        if !pattern!(r"(?i)^(none|nil|n/a|-)$").is_match(treasure) {
            self.monster.treasure = treasure.into();
        }
        if self.monster.treasure_types().any(|kind| rules.treasures.get(&kind).is_none()) {
            self.monster.treasure.clear();
            self.note(StatLabel::Treasure);
        }
    }

    /// A terse style leaves saves and attacks unlabelled, after some other field. This reads the saves, and returns
    /// the attacks if `wants_attacks`.
    fn unlabelled(&mut self, wants_attacks: bool) -> Option<String> {
        let mut attacks = None;
        for (_, rest) in &mut self.left_over {
            // "D6" alone is a die, and after other dice it is a dwarf's saves.
            let class = pattern!(r"(?:^|[ ,;])((?:[FCMTEHD]|MU)[0-9]+|N[HM])(?:$|[ ,;])")
                .captures_iter(rest)
                .last();
            let class = class.and_then(|found| found.get(1)).filter(|class| {
                !class.as_str().starts_with('D')
                    || Dice::within(&rest[..class.start()]).next().is_some()
            });
            if let Some(class) = class.filter(|_| self.monster.saves.is_none())
                && let Some((saves, _)) = figures::saves(class.as_str(), self.rules)
            {
                self.monster.saves = Some(saves);
                rest.replace_range(class.range(), "");
            }
            if wants_attacks && attacks.is_none() && looks_like_attacks(rest) {
                attacks = Some(std::mem::take(rest).trim_matches([' ', ',', ';']).to_owned());
            }
        }
        self.left_over
            .retain(|(key, rest)| *key == StatLabel::Move || rest.contains(char::is_alphanumeric));
        attacks
    }

    /// Returns whether the block says anything of attacks.
    fn offence(&mut self) -> bool {
        let (attacks, damage) = (self.undated(StatLabel::Attacks), self.undated(StatLabel::Damage));
        let unlabelled = self.unlabelled(attacks.is_none() && damage.is_none());
        let Some(attacks) =
            attacks.or(unlabelled.clone()).or(damage.as_ref().map(|_| String::new()))
        else {
            return false;
        };
        let offence = Offence::read(&attacks, damage.as_deref().unwrap_or_default());
        if offence.has_words_left || !offence.doubts.is_empty() {
            self.monster.notes.extend(unlabelled);
            [StatLabel::Attacks, StatLabel::Damage].into_iter().for_each(|key| self.note(key));
        }
        offence.doubts.into_iter().for_each(|doubt| self.remarks.doubt(doubt));
        let (monster, mut routines) = (&mut self.monster, offence.routines.into_iter());
        (monster.attacks, monster.or) = (routines.next().unwrap_or_default(), routines.collect());
        monster.attack_bonus = monster.attack_bonus.or(offence.attack_bonus);
        monster.elements = offence.modifiers;
        if !monster.elements.is_empty() {
            let text = "A bonus to hit is taken to be on top of its usual attack bonus.";
            self.remarks.assume(Assumption::ExtraBonus, text.into());
        }
        true
    }

    /// Keeps whatever has not been read as notes, and says which parts were not understood.
    fn keep_the_rest(&mut self) {
        for heading in &self.block.unknown_headings {
            let text = format!(
                "{} is not known as a heading, so it is kept in the notes.",
                Quoted(heading)
            );
            self.remarks.assume(Assumption::Heading(heading.clone()), text);
        }
        let mut unread = Vec::new();
        for field in &self.block.fields {
            let is_unread = field.key == StatLabel::Unread
                || self.left_over.iter().any(|(key, _)| *key == field.key);
            let note = field.written();
            unread.extend(is_unread.then(|| Quoted(&note).to_string()));
            if (is_unread || field.key == StatLabel::Other) && !self.monster.notes.contains(&note) {
                self.monster.notes.push(note);
            }
        }
        if !unread.is_empty() {
            self.remarks.doubt(format!(
                "Not fully understood, and kept in its notes: {}.",
                unread.join(", ")
            ));
        }
    }
}
