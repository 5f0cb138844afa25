//! Reads attack routines. Some stat blocks give attacks and damage in one field, and others in two.

mod grammar;
mod pairing;
mod special_hits;
mod tokens;
mod vocabulary;

use std::num::NonZeroU8;

use self::grammar::{AttackPhrase, HitBonus, ListOf, ListParser};
pub use self::special_hits::apply_named_effect;
use self::tokens::Joiner;
pub use self::vocabulary::shared_words;
use self::vocabulary::{AttackKind, kind_of, names_a_missile};
use super::dice;
use crate::dice::Dice;
use crate::import_export::import::Quoted;
use crate::rules::{Attack, Element, Stat, Test};
use crate::units::pattern;

/// The name given to an attack that the text does not name.
pub const UNNAMED: &str = "attack";

/// What a block's attacks and damage say.
#[derive(Default)]
pub struct Offence {
    /// Each is one set of attacks that the monster may choose for a round.
    pub routines: Vec<Vec<Attack>>,
    pub attack_bonus: Option<i8>,
    /// The bonuses that single attacks have on top of that.
    pub modifiers: Vec<Element>,
    /// Whatever may have been misread.
    pub doubts: Vec<String>,
    /// Whether some words, such as "for strength", are in none of the other fields.
    pub has_words_left: bool,
}

impl Offence {
    pub fn read(attacks: &str, damage: &str) -> Self {
        let mut offence = Self::default();
        let attacks = offence.after_a_bonus(attacks);
        let (attacks, damage) = if damage.is_empty() { parted(attacks) } else { (attacks, damage) };
        let (attacks, damage) = (offence.unless_none(attacks), offence.unless_none(damage));
        if pattern!(r"(?i)per head").is_match(attacks) {
            offence.doubts.push("It has an attack for each head, and only one is counted.".into());
        }
        let attacks = offence.without_a_rate(attacks);
        let attacks = offence.with_slashes_settled(attacks);
        let attacks = pattern!(r"(?i)weapon, usually ").replace(&attacks, "");
        let mut parse = |list, text| ListParser { list, doubts: &mut offence.doubts }.parse(text);
        let lists = match damage.is_empty() {
            // In "[claw, bite] or [roar, tail]" nothing is shared between the brackets.
            true => pattern!(r"\] or \[")
                .split(&attacks)
                .map(|list| with_shared_damage(parse(ListOf::AttacksWithDamage, list)))
                .collect(),
            false => {
                // "2 claws (1d4)" has its own damage, whatever the other field says.
                let list =
                    if Dice::within(&attacks).any(|(at, _)| attacks[..at.start].ends_with('(')) {
                        ListOf::AttacksWithDamage
                    } else {
                        ListOf::Attacks
                    };
                let (attacks, blows) = (parse(list, &attacks), parse(ListOf::Damage, damage));
                vec![pairing::pair(attacks, blows, &mut offence.doubts)]
            }
        };
        for routine in lists.into_iter().flat_map(routines) {
            let routine = offence.finished(routine);
            if !routine.is_empty() && !offence.routines.contains(&routine) {
                offence.routines.push(routine);
            }
        }
        offence
    }

    /// Reads the attack bonus of "+3, 2 claws (1d4)", and returns the rest.
    fn after_a_bonus<'a>(&mut self, text: &'a str) -> &'a str {
        let Some(found) = pattern!(r"^(?:attack )?([-+][0-9]+)(?:[,;:]| for) ").captures(text)
        else {
            return text;
        };
        self.attack_bonus = found[1].parse().ok();
        &text[found[0].len()..]
    }

    fn unless_none<'a>(&mut self, text: &'a str) -> &'a str {
        let none = pattern!(r"(?i)^\W*(?:none|nil|n/a|no damage|no attacks?|0\b|$)").find(text);
        self.has_words_left |=
            none.is_some_and(|none| text[none.end()..].contains(char::is_alphanumeric));
        if none.is_some() { "" } else { text }
    }

    /// Replaces a rate such as "3/2", which is three attacks in two rounds, with the attacks of one round.
    fn without_a_rate(&mut self, text: &str) -> String {
        let Some(rate) = pattern!(r"^([1357])/2(?:$| [^/]*$)").captures(text) else {
            return text.into();
        };
        let count = rate[1].parse::<u8>().map_or(1, |count| (count / 2).max(1));
        self.doubts.push(format!("Its {} attacks are taken as {count} a round.", &text[..3]));
        format!("{count}{}", &text[3..])
    }

    /// Between attacks that each have their damage, a slash may mean "and" or "or". Beside a plus, it means "or".
    fn with_slashes_settled(&mut self, text: String) -> String {
        let slash = pattern!(r"\) ?/ ?(\p{L}{2})");
        if !slash.is_match(&text) {
            return text;
        }
        if pattern!(r"\) ?\+ ?[0-9x× ]*\p{L}+ ?\(").is_match(&text) {
            return slash.replace_all(&text, ") or $1").into();
        }
        self.doubts.push("Attacks with a slash between them are taken to be made together.".into());
        text
    }

    fn finished(&mut self, routine: Vec<AttackPhrase>) -> Vec<Attack> {
        let mut whole = Vec::<Attack>::new();
        for attack in routine.into_iter().map(|phrase| self.attack(phrase)) {
            match whole.last_mut() {
                Some(last) if Attack { count: attack.count, ..last.clone() } == attack => {
                    last.count = NonZeroU8::new(last.times().saturating_add(attack.times()))
                }
                _ => whole.push(attack),
            }
        }
        whole
    }

    fn attack(&mut self, phrase: AttackPhrase) -> Attack {
        let is_any_weapon = pattern!(r"(?i)\bweapons?$").is_match(&phrase.name);
        let is_flat = phrase.damage.as_ref().is_some_and(|dice| dice.fixed().is_some());
        if is_flat && !phrase.name.is_empty() && phrase.kind() == AttackKind::Unknown {
            self.doubts.push(format!("{} may not be an attack.", Quoted(&phrase.text)));
        }
        let by_weapon = phrase
            .by_weapon
            .or((is_any_weapon && (phrase.damage.is_none() || !phrase.name.contains(' ')))
                .then_some(0));
        let name = match (phrase.name.as_str(), by_weapon) {
            ("", Some(_)) => "weapon",
            ("", None) => UNNAMED,
            (name, _) => name,
        };
        let (reasons, riders): (Vec<&str>, Vec<&str>) = (phrase.riders.iter())
            .map(|rider| rider.trim_start_matches("+ ").trim_matches([' ', ',', '.', '*']))
            .filter(|rider| !rider.is_empty())
            .partition(|rider| pattern!(r"(?i)^(?:bonus )?(?:for|due to|from) ").is_match(rider));
        self.has_words_left |= !reasons.is_empty();
        let usual = |plus: i8| dice(&if plus == 0 { "1d6".into() } else { format!("1d6{plus:+}") });
        let attack = Attack {
            count: phrase.count.and_then(NonZeroU8::new).filter(|count| count.get() > 1),
            name: name.into(),
            damage: phrase.damage.clone().or_else(|| usual(by_weapon?)),
            effect: riders.join(" + "),
            missile: names_a_missile(name),
            by_weapon,
            ..Attack::default()
        };
        match phrase.to_hit {
            Some(HitBonus::Total(bonus)) if *self.attack_bonus.get_or_insert(bonus) != bonus => {
                self.doubts
                    .push(format!("Its {name} has another attack bonus, which is not applied."))
            }
            Some(HitBonus::Extra(bonus)) => {
                let when = vec![Test::Attack(vec![attack.name.clone()])];
                let by = i64::from(bonus).into();
                let modifier = Element::Modifier { to: Stat::Attack, by, when, label: None };
                self.modifiers.extend(Some(modifier).filter(|new| !self.modifiers.contains(new)));
            }
            _ => {}
        }
        let rolls_damage = matches!(phrase.kind(), AttackKind::Strike | AttackKind::Unknown);
        let is_unexplained =
            attack.effect.is_empty() || Dice::within(&attack.effect).next().is_some();
        if attack.damage.is_none() && is_unexplained && rolls_damage {
            self.doubts.push(format!("No damage was found for its {name}."));
        } else if name.split(' ').count() > 4 || pattern!(r"[:=]|(?:^|[^+0-9])[0-9]").is_match(name)
        {
            self.doubts.push(format!("{} is taken as the name of an attack.", Quoted(name)));
        }
        attack
    }
}

/// Whether text that has no label gives attacks, as "bite 1d6" and "axe 2-7" do.
pub fn looks_like_attacks(text: &str) -> bool {
    let before_a_range = pattern!(r"^([\p{L} ]+) [0-9]+-[0-9]").captures(text);
    pattern!(r"(?i)^[^(].*\b[0-9]*d[0-9]|^[0-9]*d[0-9]|no damage|^[0-9] ?[x×] ?\p{L}")
        .is_match(text)
        || before_a_range.is_some_and(|found| kind_of(&found[1]) == AttackKind::Strike)
}

/// Parts attacks from damage that is listed after them all, as in "3 1d4/1d4/1d8" and "axe or bow (1d8 or 1d6)".
fn parted(text: &str) -> (&str, &str) {
    let list = pattern!(
        r"(?i)[ (:@]+((?:[0-9]*d[0-9]+|[0-9]+-[0-9]+)(?:[-+][0-9]+)?(?: ?/ ?| or )(?:[0-9]*d|[0-9]+-)[0-9].*)"
    );
    let parts = list.captures(text).and_then(|found| {
        let (attacks, damage) = (&text[..found.get_match().start()], found.get(1)?.as_str());
        let is_bracketed = found[0][..found[0].len() - damage.len()].contains('(');
        let damage = if is_bracketed { damage.strip_suffix(')')? } else { damage };
        let is_alone =
            Dice::within(attacks).next().is_none() && !(is_bracketed && damage.contains(')'));
        (is_alone && (is_bracketed || damage.contains('/'))).then_some((attacks, damage))
    });
    let after_a_count = || {
        let found = pattern!(r"(?i)^([0-9]+)[,;:@ ]+([0-9]*d[0-9].*)").captures(text)?;
        Some((found.get(1)?.as_str(), found.get(2)?.as_str()))
    };
    parts.or_else(after_a_count).unwrap_or((text, ""))
}

/// Shares damage between the two sides of an "or" in "claw or bite (1d6)" and in "1d6 or by weapon".
fn with_shared_damage(phrases: Vec<AttackPhrase>) -> Vec<AttackPhrase> {
    let mut whole = Vec::<AttackPhrase>::new();
    for phrase in phrases {
        if let Some(last) = whole.last_mut().filter(|_| phrase.joiner == Joiner::Or) {
            if last.name.is_empty() && phrase.by_weapon.is_some() && phrase.damage.is_none() {
                last.by_weapon = phrase.by_weapon;
                last.riders.extend(phrase.riders);
                continue;
            }
            let is_bare = last.damage.is_none() && last.riders.is_empty();
            if is_bare && last.kind() == AttackKind::Strike && phrase.count.is_none() {
                last.damage.clone_from(&phrase.damage);
            }
        }
        whole.push(phrase);
    }
    whole
}

/// Splits attacks into routines at each "or". In "2 claws, bite or breath, tail" the breath replaces only the bite.
fn routines(phrases: Vec<AttackPhrase>) -> Vec<Vec<AttackPhrase>> {
    let (mut routines, mut first_open) = (Vec::<Vec<AttackPhrase>>::new(), 0);
    let mut phrases = phrases.into_iter().peekable();
    while let Some(phrase) = phrases.next() {
        let goes_on = phrases.peek().is_some_and(|next| next.joiner != Joiner::Or);
        match routines.get(first_open) {
            Some(_) if phrase.joiner != Joiner::Or => {
                routines[first_open..].iter_mut().for_each(|routine| routine.push(phrase.clone()))
            }
            Some(open) if goes_on && phrase.kind() == AttackKind::Special => {
                routines.push([&open[..open.len() - 1], &[phrase]].concat())
            }
            _ => {
                first_open = routines.len();
                routines.push(vec![phrase]);
            }
        }
    }
    routines
}
