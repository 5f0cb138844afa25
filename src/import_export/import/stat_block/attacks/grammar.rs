//! The grammar of a list of attacks, or of their damage.
//!
//! ```text
//! list    = phrase { ("," | "/" | "and" | "+" | "or") phrase }
//! phrase  = [count ["×"]] { name | damage | "×" count | "(" damage and remarks ")" }
//!         | [count] "(" list ")"
//! ```

use super::tokens::{AttackToken, Joiner, Spelt, spelling, tokens};
use super::vocabulary::{AttackKind, is_filler, kind_of, names_a_weapon};
use crate::dice::Dice;
use crate::import_export::import::Quoted;
use crate::units::pattern;

/// What a list holds, which decides whether a number is a count or damage.
#[derive(Clone, Copy, PartialEq)]
pub enum ListOf {
    Attacks,
    Damage,
    AttacksWithDamage,
}

#[derive(Clone, Copy)]
pub enum HitBonus {
    /// The whole attack bonus, as in "bite +3".
    Total(i8),
    /// On top of the monster's own, as in "+2 to hit".
    Extra(i8),
}

/// One attack, or one entry in a list of damage.
#[derive(Clone, Default)]
pub struct AttackPhrase {
    /// What joins it to the phrase before.
    pub joiner: Joiner,
    pub count: Option<u8>,
    pub name: String,
    pub damage: Option<Dice>,
    pub by_weapon: Option<i8>,
    pub to_hit: Option<HitBonus>,
    /// Whatever else is said of it, such as "poison".
    pub riders: Vec<String>,
    pub text: String,
}

impl AttackPhrase {
    pub fn kind(&self) -> AttackKind {
        if self.by_weapon.is_some() { AttackKind::Strike } else { kind_of(&self.name) }
    }

    pub fn does_damage(&self) -> bool {
        self.damage.is_some() || self.by_weapon.is_some()
    }

    fn is_only_a_count(&self) -> bool {
        self.count.is_some() && self.name.is_empty() && !self.does_damage()
    }

    /// Makes `other` a remark on this phrase.
    pub fn absorb(&mut self, other: Self) {
        match other.to_hit.filter(|_| other.name.is_empty() && !other.does_damage()) {
            Some(to_hit) => {
                self.to_hit = Some(to_hit);
                self.riders.extend(other.riders);
            }
            None => self.riders.push(other.text),
        }
    }
}

/// How many attack rolls some phrases make.
pub fn swings<'a>(phrases: impl IntoIterator<Item = &'a AttackPhrase>) -> usize {
    phrases.into_iter().map(|phrase| usize::from(phrase.count.unwrap_or(1))).sum()
}

pub struct ListParser<'a> {
    pub list: ListOf,
    pub doubts: &'a mut Vec<String>,
}

impl ListParser<'_> {
    /// Reads a list. A phrase that only remarks on the one before becomes a part of it.
    pub fn parse(&mut self, text: &str) -> Vec<AttackPhrase> {
        let mut whole = Vec::<AttackPhrase>::new();
        for phrase in self.phrases(text) {
            match whole.last_mut() {
                Some(last) if self.is_a_remark(&phrase, last) => last.absorb(phrase),
                _ => whole.push(phrase),
            }
        }
        // In "1 touch, weapon, or spell" the one attack is any of the three.
        if let [first, choices @ .., last] = &mut whole[..]
            && first.count == Some(1)
            && last.joiner == Joiner::Or
            && choices.iter().chain([&*last]).all(|choice| choice.count.is_none())
            && pattern!(", ?or ").is_match(text)
        {
            choices.iter_mut().for_each(|choice| choice.joiner = Joiner::Or);
        }
        whole
    }

    fn is_a_remark(&self, phrase: &AttackPhrase, last: &AttackPhrase) -> bool {
        let (kind, is_damage) = (phrase.kind(), self.list == ListOf::Damage);
        match phrase.joiner {
            Joiner::Or => false,
            Joiner::Plus if is_damage => kind != AttackKind::Strike || !phrase.does_damage(),
            Joiner::Plus => {
                let is_set_out = phrase.count.is_some()
                    || (phrase.damage.is_some() && phrase.text.ends_with(')'));
                kind == AttackKind::Rider || !(is_set_out || kind == AttackKind::Strike)
            }
            Joiner::And if is_damage || phrase.count.is_some() || phrase.does_damage() => false,
            Joiner::And => match kind {
                AttackKind::Strike | AttackKind::Special => false,
                AttackKind::Rider => true,
                AttackKind::Unknown => {
                    last.does_damage() || !matches!(phrase.name.split_whitespace().count(), 1 | 2)
                }
            },
        }
    }

    fn phrases(&mut self, text: &str) -> Vec<AttackPhrase> {
        let (tokens, mut phrases) = (tokens(text), Vec::<AttackPhrase>::new());
        let (mut rest, mut joiner) = (&tokens[..], Joiner::And);
        while !rest.is_empty() {
            if let (AttackToken::Joiner(next), _) = rest[0] {
                (rest, joiner) = (&rest[1..], next);
                continue;
            }
            let own;
            (own, rest) = rest.split_at(self.length_of_a_phrase(rest));
            let mut new = match own {
                [(AttackToken::Group(inner), _)] => self.phrases(inner),
                [(AttackToken::Number(count), _), (AttackToken::Group(inner), _)]
                    if self.list != ListOf::Damage && lists_attacks(inner) =>
                {
                    // In "3 or 1 (2 claws, bite, or weapon)" the counts all come before their attacks.
                    let mut counts = vec![*count];
                    while joiner == Joiner::Or
                        && let Some(earlier) = phrases.pop_if(|last| last.is_only_a_count())
                    {
                        counts.splice(..0, earlier.count);
                        joiner = earlier.joiner;
                    }
                    self.counted(&counts, inner)
                }
                _ => vec![self.phrase(own)],
            };
            new.iter_mut().take(1).for_each(|first| first.joiner = std::mem::take(&mut joiner));
            phrases.extend(new);
        }
        phrases
    }

    /// A phrase ends at a joiner, or where a comma is missing, as in "1d4 claw 1d6 bite".
    fn length_of_a_phrase(&self, tokens: &[Spelt<'_>]) -> usize {
        let is_damage_first =
            self.list != ListOf::Attacks && matches!(tokens[0].0, AttackToken::Dice(_));
        let ends = |last: &usize| match &tokens[*last..] {
            [_, (AttackToken::Joiner(_), _), ..] => true,
            [(AttackToken::Word, name), (AttackToken::Dice(_), _), ..] => {
                is_damage_first && matches!(kind_of(name), AttackKind::Strike | AttackKind::Special)
            }
            [(AttackToken::Group(_), _), (AttackToken::Number(_), _), ..] => !is_damage_first,
            // As in "claw (1d3) bite (1d6)".
            [(before, _), (AttackToken::Word, name), (after, _), ..] => {
                !is_damage_first
                    && before.has_dice()
                    && after.has_dice()
                    && kind_of(name) == AttackKind::Strike
            }
            _ => false,
        };
        (0..tokens.len()).find(ends).map_or(tokens.len(), |last| last + 1)
    }

    /// Reads the attacks in the brackets of "3 (claws, bite)", and shares out the count of each routine among them.
    fn counted(&mut self, counts: &[u8], text: &str) -> Vec<AttackPhrase> {
        let mut phrases = self.phrases(text);
        let mut routines = phrases.chunk_by_mut(|_, next| next.joiner != Joiner::Or);
        let mut agree = true;
        for &count in counts {
            agree &= routines.next().is_some_and(|routine| share_out(count, routine));
        }
        if !agree {
            self.doubts.push(format!("The count of its attacks does not match {}.", Quoted(text)));
        }
        phrases
    }

    fn phrase(&mut self, all: &[Spelt<'_>]) -> AttackPhrase {
        let mut phrase = AttackPhrase { text: spelling(all), ..AttackPhrase::default() };
        let mut rest = self.after_the_count(all, &mut phrase);
        let (mut name, mut remark, mut bonus) = (Vec::new(), Vec::new(), None);
        let mut is_named = false;
        while let [first, after @ ..] = rest {
            rest = after;
            match (&first.0, after) {
                (AttackToken::Times, [(AttackToken::Number(count), _), after @ ..]) => {
                    (phrase.count, rest) = (Some(*count), after)
                }
                // As in "goat: 1 × gore".
                (AttackToken::Number(count), [(AttackToken::Times, _), after @ ..])
                    if phrase.count.is_none() && matches!(after, [(AttackToken::Word, _), ..]) =>
                {
                    (phrase.count, rest) = (Some(*count), after);
                    continue;
                }
                (AttackToken::Dice(dice), _) if phrase.damage.is_none() => {
                    phrase.damage = Some(dice.clone())
                }
                (AttackToken::Number(points), _)
                    if phrase.damage.is_none()
                        && name.len() < 3
                        && remark.is_empty()
                        && (ends_a_figure(after)
                            || (self.list == ListOf::Damage && name.is_empty())) =>
                {
                    phrase.damage = Some(Dice::flat((*points).into()))
                }
                (AttackToken::ByWeapon(plus), _) => phrase.by_weapon = Some(*plus),
                (AttackToken::ToHit(plus), _) if !is_of_a_save(&remark) => {
                    phrase.to_hit = Some(HitBonus::Extra(*plus))
                }
                (AttackToken::Bonus(plus), _) if bonus.is_none() => bonus = Some(*plus),
                (AttackToken::Group(inner), _) => read_brackets(inner, &mut phrase),
                _ if remark.is_empty() && is_filler(first.1) => continue,
                _ if is_named || pattern!(r"(?i)^ (?:for|due|from|if|when)$").is_match(first.1) => {
                    is_named = true;
                    remark.push(first.clone());
                }
                _ => {
                    name.push(first.clone());
                    continue;
                }
            }
            is_named |= !name.is_empty();
        }
        phrase.name = pattern!(r"(?i)^(?:by|per) |[.-]+$").replace_all(&spelling(&name), "").into();
        phrase.riders.extend(Some(spelling(&remark)).filter(|remark| !remark.is_empty()));
        apply_bonus(&mut phrase, bonus);
        phrase
    }

    /// Reads any count at the start of a phrase, and returns the rest.
    fn after_the_count<'t, 's>(
        &mut self,
        all: &'t [Spelt<'s>],
        phrase: &mut AttackPhrase,
    ) -> &'t [Spelt<'s>] {
        let (rest, is_marked) = match &all[1..] {
            [(AttackToken::Times, _), (AttackToken::Number(_), _), ..] => return all,
            [(AttackToken::Times, _), rest @ ..] => (rest, true),
            rest => (rest, false),
        };
        let has_damage_later = rest.iter().any(|(token, _)| token.has_dice());
        phrase.count = match (&all[0].0, self.list) {
            (AttackToken::Number(_), ListOf::Damage) if !is_marked && !has_damage_later => None,
            (AttackToken::Number(count), _) => Some(*count),
            (AttackToken::Dice(dice), list)
                if is_marked
                    || list == ListOf::Attacks
                    || (list == ListOf::AttacksWithDamage
                        && has_damage_later
                        && matches!(rest, [(AttackToken::Word, _), ..])) =>
            {
                let least = u8::try_from(dice.extremes().0).unwrap_or(1).max(1);
                self.doubts.push(format!(
                    "The number of its attacks varies, and the least, {least}, is taken."
                ));
                Some(least)
            }
            _ => None,
        };
        if phrase.count.is_some() { rest } else { all }
    }
}

/// Whether a number before these tokens stands alone, as the damage of "bite (1)" and "1 point" does.
fn ends_a_figure(after: &[Spelt<'_>]) -> bool {
    after
        .first()
        .is_none_or(|(token, text)| matches!(token, AttackToken::Joiner(_)) || is_filler(text))
}

/// Whether the text in the brackets after a count names attacks, and is not their damage or a remark.
fn lists_attacks(text: &str) -> bool {
    pattern!(r"^(?:[0-9]+ ?[x×]? ?)?\p{L}{2}").is_match(text) && kind_of(text) != AttackKind::Rider
}

/// Gives counts to the attacks of a routine that lack them. Returns whether they then add up to `total`.
fn share_out(total: u8, routine: &mut [AttackPhrase]) -> bool {
    let is_plural = |phrase: &AttackPhrase| phrase.count.is_none() && phrase.name.ends_with('s');
    let has_a_plural = routine.iter().any(is_plural);
    let is_sure = |phrase: &AttackPhrase| {
        phrase.count.is_some()
            || is_plural(phrase)
            || matches!(phrase.kind(), AttackKind::Strike | AttackKind::Special)
    };
    let listed = routine.iter().filter(|phrase| phrase.joiner != Joiner::Plus);
    let least = swings(listed) + usize::from(has_a_plural);
    // If there are too many for the count, those that may not be attacks are remarks.
    for phrase in
        routine.iter_mut().skip(1).filter(|phrase| least > total.into() && !is_sure(phrase))
    {
        phrase.joiner = Joiner::Plus;
    }
    let mut attacks: Vec<&mut AttackPhrase> = routine
        .iter_mut()
        .filter(|phrase| phrase.joiner != Joiner::Plus || is_sure(phrase))
        .collect();
    let spare = usize::from(total).checked_sub(swings(attacks.iter().map(|attack| &**attack)));
    let is_alone = attacks.len() == 1;
    let takes_the_spare =
        attacks.iter().position(|attack| is_plural(attack) || (is_alone && attack.count.is_none()));
    for (place, attack) in attacks.iter_mut().enumerate() {
        let more = spare.filter(|_| takes_the_spare == Some(place)).unwrap_or(0);
        attack.count = attack.count.or(u8::try_from(1 + more).ok());
    }
    spare == Some(0) || (spare.is_some() && takes_the_spare.is_some())
}

/// Whether some words have begun to speak of a saving throw, so that "at +2" after them is no bonus to hit.
fn is_of_a_save(remark: &[Spelt<'_>]) -> bool {
    remark.iter().any(|(_, word)| pattern!(r"(?i)\bsav(?:es?|ing)\b").is_match(word))
}

/// Reads the brackets after an attack's name, such as "(1d6 or by weapon + poison)".
fn read_brackets(text: &str, phrase: &mut AttackPhrase) {
    let (tokens, mut remark) = (tokens(text), Vec::<Spelt<'_>>::new());
    let mut rest = &tokens[..];
    while let [first, after @ ..] = rest {
        rest = after;
        let may_be_damage = phrase.damage.is_none() && remark.is_empty();
        match (&first.0, after) {
            (AttackToken::Times, [(AttackToken::Number(count), _), after @ ..])
                if remark.is_empty() =>
            {
                (phrase.count, rest) = (Some(*count), after)
            }
            (AttackToken::Dice(dice), _) if may_be_damage => phrase.damage = Some(dice.clone()),
            // "2-8 (2d4)" says the same twice.
            (AttackToken::Dice(dice), [])
                if tokens.len() == 1 && phrase.damage.as_ref() == Some(dice) => {}
            (AttackToken::Number(points), _) if may_be_damage && ends_a_figure(after) => {
                phrase.damage = Some(Dice::flat((*points).into()))
            }
            (AttackToken::ByWeapon(plus), _) => phrase.by_weapon = Some(*plus),
            (AttackToken::ToHit(plus), _) if !is_of_a_save(&remark) => {
                phrase.to_hit = Some(HitBonus::Extra(*plus))
            }
            (AttackToken::Bonus(plus), [] | [(AttackToken::Joiner(_), _), ..]) if may_be_damage => {
                phrase.to_hit = Some(HitBonus::Total(*plus))
            }
            (AttackToken::Joiner(_), [(AttackToken::ByWeapon(_), _), ..]) => {}
            (AttackToken::Joiner(_), _) if remark.is_empty() => {}
            (AttackToken::Word, _) if remark.is_empty() && is_filler(first.1) => {}
            (AttackToken::Word, _)
                if remark.is_empty() && first.1.trim().eq_ignore_ascii_case("weapon") =>
            {
                phrase.by_weapon = Some(0)
            }
            _ => remark.push(first.clone()),
        }
    }
    phrase.riders.extend(Some(spelling(&remark)).filter(|remark| !remark.is_empty()));
}

/// Decides what a signed number beside a name is: a magic weapon's plus, or else the attack bonus.
fn apply_bonus(phrase: &mut AttackPhrase, bonus: Option<i8>) {
    let is_any_weapon = pattern!("(?i)^weapons?$").is_match(&phrase.name);
    let is_magic = |plus: i8| {
        let adds_as_much = phrase
            .damage
            .as_ref()
            .is_some_and(|dice| dice.to_string().ends_with(&format!("+{plus}")));
        (1..=5).contains(&plus)
            && (names_a_weapon(&phrase.name)
                || (adds_as_much && phrase.kind() == AttackKind::Unknown))
            && phrase.damage.as_ref().is_none_or(|dice| dice.to_string().contains('+'))
    };
    match bonus {
        _ if is_any_weapon && phrase.damage.is_none() => {
            phrase.by_weapon = phrase.by_weapon.or(bonus).or(Some(0))
        }
        Some(plus) if is_magic(plus) => phrase.name = format!("{} {plus:+}", phrase.name),
        Some(plus) => phrase.to_hit = Some(HitBonus::Total(plus)),
        None => {}
    }
}
