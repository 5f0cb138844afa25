//! Parsers for the values of a stat block's fields. Each reads what it recognises from the start of a value, and
//! returns the rest with it.

use strum::IntoEnumIterator;

use crate::derived::flip_ac;
use crate::dice::Dice;
use crate::rules::{Alignment, GearKind, HitDice, Rulebook, Saves, Ward};
use crate::units::{Name, pattern};

pub fn dice(text: &str) -> Option<Dice> {
    let text = text.replace(' ', "").to_lowercase();
    let range = text
        .split_once('-')
        .and_then(|(low, high)| low.parse::<u32>().ok().zip(high.parse::<u32>().ok()));
    let Some((low, high)) = range else { return text.parse().ok() };
    let spread = high.checked_sub(low).filter(|spread| *spread > 0)?;
    // To turn a range into dice, prefer standard dice with no modifier, and then the fewest dice.
    let fits = |count: &u32| {
        *count > 0 && spread % count == 0 && [2, 3, 5, 7, 9, 11, 19].contains(&(spread / count))
    };
    let count = [low].into_iter().chain(1..=10).find(fits).unwrap_or(1);
    let plus = Some(i64::from(low) - i64::from(count))
        .filter(|plus| *plus != 0)
        .map(|plus| format!("{plus:+}"));
    format!("{count}d{}{}", u64::from(spread / count) + 1, plus.unwrap_or_default()).parse().ok()
}

/// The rest of `text`, after any match of `expected`, which must be anchored at the start.
fn after<'a>(text: &'a str, expected: &regex::Regex) -> &'a str {
    &text[expected.find(text).map_or(0, |found| found.end())..]
}

/// Reads a whole number, with any country's mark between its thousands.
pub fn number<T: std::str::FromStr>(text: &str) -> Option<(T, &str)> {
    let found =
        pattern!(r"^[-+]?(?:[0-9]{1,3}(?:[,.' ][0-9]{3})+\b|[0-9]+(?:\.0+\b)?)").find(text)?;
    let whole = pattern!(r"\.0{1,2}$|[,.' ]").replace_all(found.as_str(), "");
    Some((whole.parse().ok()?, &text[found.end()..]))
}

#[derive(Clone, Copy)]
pub enum Armour {
    /// An ascending AC, from text that leaves no doubt which way it counts.
    Certain(i8),
    Descending(i8),
    Ascending(i8),
}

impl Armour {
    /// Reads an AC, and returns it with the text that follows it.
    pub fn read<'a>(text: &'a str, rules: &Rulebook) -> Option<(Self, &'a str)> {
        let text = after(text, pattern!("^AC ?"));
        let Some(found) =
            pattern!(r"^(\[?)(-?[0-9]+)(?:\.0\b)?\]?(?: ?([\[(/]|[,;]? ?[AD]?AC:?) ?(?:[AD]?AC )?(-?[0-9]+) ?([\])]|$|[ ,]))?")
                .captures(text)
        else {
            let worn = pattern!(r"(?i)^(?:as|and|with|mail|armou?r|unarm[a-z]*|none|leather|chain[a-z]*|plate[a-z]*|shield|[ &+])*").find(text)?;
            return Some((Self::Certain(as_armour(worn.as_str(), rules)?), &text[worn.end()..]));
        };
        let (first, second) = (
            found[2].parse::<i8>().ok()?,
            found.get(4).and_then(|second| second.as_str().parse::<i8>().ok()),
        );
        let is_the_same = |second: &i8| {
            &found[3] == "["
                || matches!(i16::from(first) + i16::from(*second), 19 | 20)
                    && first.min(*second) < 10
        };
        let rest = &text[found[0].len()..];
        let lone = match first {
            _ if !found[1].is_empty() => Self::Certain(first),
            ..10 => Self::Descending(first),
            _ => Self::Ascending(first),
        };
        Some(match second {
            // The ascending AC is the greater, except for one as poor as "10 [9]".
            Some(second) if is_the_same(&second) => {
                let is_descending_first = first <= 10 && &found[3] == "[";
                (Self::Certain(if is_descending_first { second } else { first.max(second) }), rest)
            }
            Some(_) => (lone, &text[found.get(2)?.end()..]),
            None => (lone, rest),
        })
    }

    pub fn ascending(self) -> i8 {
        match self {
            Self::Certain(ac) | Self::Ascending(ac) => ac,
            Self::Descending(ac) => i8::try_from(flip_ac(ac.into())).unwrap_or(i8::MAX),
        }
    }
}

/// The ascending AC for a description such as "as chain and shield".
fn as_armour(text: &str, rules: &Rulebook) -> Option<i8> {
    let words: Vec<Name> = text
        .split(|letter: char| !letter.is_alphabetic())
        .filter(|word| word.len() > 3)
        .take(3)
        .map(Name::from)
        .collect();
    let named = || {
        rules
            .gear
            .offered()
            .iter()
            .filter(|gear| words.iter().any(|word| gear.name.fit(word).is_some()))
    };
    let worn = named()
        .find_map(|gear| if let GearKind::Armour { ac, .. } = gear.kind { Some(ac) } else { None });
    let shield = named().find_map(|gear| {
        if let GearKind::Shield { better_by } = gear.kind { Some(better_by) } else { None }
    });
    let bare = pattern!(r"(?i)^(as )?(none|unarm)")
        .is_match(text)
        .then_some(rules.mechanisms.armour_class.unarmoured);
    worn.or(bare)?.saturating_add(shield.unwrap_or(0)).try_into().ok()
}

/// Reads Basic Fantasy's mark for a monster that only silver or magic can harm.
pub fn ward(text: &str) -> (Option<Ward>, &str) {
    let marks =
        [("(s)", Ward::Silver), ("†", Ward::Silver), ("(m)", Ward::Magic), ("‡", Ward::Magic)];
    let marked =
        |(mark, ward): (&str, Ward)| Some((Some(ward), text.trim_start().strip_prefix(mark)?));
    marks.into_iter().find_map(marked).unwrap_or((None, text))
}

#[derive(Default)]
pub struct ParsedHitDice {
    pub hd: HitDice,
    pub hp: Option<u16>,
    pub attack_bonus: Option<i8>,
    /// Whether the text gave a range, such as "5 to 12". The first number is used.
    pub is_a_range: bool,
}

impl ParsedHitDice {
    pub fn read(text: &str) -> Option<(Self, &str)> {
        if let Some(found) =
            pattern!(r"(?i)^(?:([0-9]+)|1[-d][1-7](?:\+[0-9])?) ?(?:hp|hit points?)\b")
                .captures(text)
        {
            let hp = found.get(1).and_then(|hp| hp.as_str().parse().ok());
            return Some((Self { hp, ..Self::default() }, &text[found[0].len()..]));
        }
        let text = after(text, pattern!("^'"));
        let found = pattern!(r"(?i)^(1/[2-8]\b|0?[.,](?:5|25)0?\b|[0-9]+)(?:\.0\b)?(d[0-9]+)?(\**)(?: ?(\+|-|to|or|/) ?([0-9]+)\b)?( ?\*+)?(?: ?\((?:([0-9]+) ?(?:hp|hit points?)?(?: each)?|1[-d][0-9] (?:hp|hit points))\))?(?: ?\((?:AB )?(\+[0-9]+)\))?").captures(text)?;
        let part = |place| found.get(place).map_or("", |part| part.as_str());
        let is_half = part(1).contains(['/', '.', ','])
            || (part(1) == "1" && matches!(part(2).get(1..), Some("1" | "2" | "3" | "4")));
        let (dice, second): (u8, i8) =
            (if is_half { 0 } else { part(1).parse().ok()? }, part(5).parse().unwrap_or(0));
        let is_a_range = matches!(part(4), "to" | "or" | "/")
            || (part(4) == "-" && part(2).is_empty() && i16::from(second) > i16::from(dice).max(1));
        let plus = match part(4) {
            "+" => second,
            "-" if !is_a_range => -second,
            _ => 0,
        };
        let stars = u8::try_from(part(3).len().max(part(6).trim().len())).unwrap_or(u8::MAX);
        let (hp, attack_bonus) = (part(7).parse().ok(), part(8).parse().ok());
        let read = Self { hd: HitDice { dice, plus, stars }, hp, attack_bonus, is_a_range };
        Some((read, after(&text[found[0].len()..], pattern!(r"(?i)^ ?hp$"))))
    }
}

/// A list of hit points, and any hit dice that are given with them.
type WrittenHitPoints = (Vec<u16>, Option<ParsedHitDice>);

/// Reads "6, 4, 9", "2d8 (9)" or "9 (2d8)".
pub fn hit_points(text: &str) -> Option<(WrittenHitPoints, &str)> {
    if pattern!("^[0-9]+[dD][0-9]").is_match(text) {
        return ParsedHitDice::read(text).map(|(read, rest)| ((Vec::new(), Some(read)), rest));
    }
    if let Some(found) = pattern!(r"^([0-9]+) ?\(([0-9]+d[0-9][^()]*)\)").captures(text) {
        let read = ParsedHitDice { hp: found[1].parse().ok(), ..ParsedHitDice::read(&found[2])?.0 };
        return Some(((Vec::new(), Some(read)), &text[found[0].len()..]));
    }
    let mut list = pattern!(r"^(?:[0-9]+\b(?:[,;/ ☐□]|and\b)*)+").find(text)?.as_str();
    // The last number of "hp 9, 2 claws (1d4)" is a count of attacks.
    if Dice::within(&text[list.len()..]).next().is_some()
        && let Some(count) = pattern!(r"[,;] ?[0-9] ?$").find(list)
    {
        list = &list[..count.start()];
    }
    let numbers =
        list.split(|letter: char| !letter.is_ascii_digit()).filter_map(|hp| hp.parse().ok());
    Some(((numbers.filter(|hp| *hp > 0).collect(), None), &text[list.len()..]))
}

/// Reads a THAC0 such as "17 [+2]" as an attack bonus.
pub fn bonus_from_thac0(text: &str) -> Option<(i8, &str)> {
    let (figure, rest) = number(text)?;
    let bonus = if text.starts_with('+') { figure } else { 19_i8.checked_sub(figure)? };
    Some((bonus, after(rest, pattern!(r"^ ?[\[(][-+]?[0-9]+[\])]"))))
}

/// The classes that books shorten to a letter.
const USUAL_CLASSES: [&str; 7] =
    ["cleric", "dwarf", "elf", "fighter", "halfling", "magic-user", "thief"];

/// Reads saves written as five numbers, as one number for all five, or as a class and level: "F2", "Cleric 3", "NH".
pub fn saves<'a>(text: &'a str, rules: &Rulebook) -> Option<(Saves, &'a str)> {
    let rest = |length: usize| {
        after(
            &text[length..],
            pattern!(r"(?i)^[, ]*(?:\((?:[a-z]{0,2}[0-9]*|[a-z-]+ [0-9]+|as hit dice)\))?\]?"),
        )
    };
    if let Some(found) = pattern!(r"(?i)^D\W*([0-9]+)\W*[WR]\W*([0-9]+)\W*[PH]\W*([0-9]+)\W*B\W*([0-9]+)\W*[SR]\W*([0-9]+)|^\[?([0-9]+)\W+([0-9]+)\W+([0-9]+)\W+([0-9]+)\W+([0-9]+)").captures(text) {
        let numbers: Vec<u8> = found.iter().skip(1).filter_map(|number| number?.as_str().parse().ok()).collect();
        return Some((<[u8; 5]>::try_from(numbers).ok()?.into(), rest(found[0].len())));
    }
    if let Some(found) = pattern!(r"(?i)^(?:n[hm]|normal(?: man| human)?|f ?0|0)\b").find(text) {
        return Some((
            rules.saves_of(rules.monsters.get(&"normal human".into())?),
            rest(found.end()),
        ));
    }
    if let Some(found) =
        pattern!(r"(?i)^(?:as )?(?:an? )?([0-9]+)(?:st|nd|rd|th)[- ]level ([a-z-]+)").captures(text)
    {
        return Some((class_saves(&found[2], &found[1], rules)?, rest(found[0].len())));
    }
    if let Some((one, rest)) = number::<u8>(text).filter(|(one, _)| (2..=20).contains(one)) {
        return Some(([one; 5].into(), after(rest, pattern!(r"^\+"))));
    }
    let found = pattern!(r"^(?:[Aa]s )?([A-Za-z][A-Za-z -]*?)[ :]*([0-9]+)").captures(text)?;
    // Other editions have levels far past the end of these tables, which are left to be reported.
    let is_past_them = found[2].parse().is_ok_and(|level: u8| level > 20);
    Some((
        class_saves(&found[1], &found[2], rules)?,
        if is_past_them { text } else { rest(found[0].len()) },
    ))
}

fn class_saves(class: &str, level: &str, rules: &Rulebook) -> Option<Saves> {
    // "C" is a cleric's, whatever classes the house rules have put before it.
    let fits = |name: &Name| name.fit(&class.into()).is_some();
    let usual = USUAL_CLASSES.into_iter().map(Name::from).find(fits);
    let class = (usual.and_then(|name| rules.classes.get(&name)))
        .or_else(|| rules.classes.all().iter().find(|class| fits(&class.name)))?;
    Some(*class.saves.at(level.parse::<u8>().ok()?))
}

pub fn alignment(text: &str) -> Option<(Alignment, &str)> {
    let found = pattern!(r"(?i)^(?:law|neut|chao|[lnc][gen]?\b)[a-z]*(?: good| evil| neutral)?")
        .find(text)?;
    let initial = text.chars().next()?.to_ascii_uppercase();
    Some((Alignment::iter().find(|one| one.word().starts_with(initial))?, &text[found.end()..]))
}

/// Reads XP. Of "2 HD 100, 3 HD 175", it reads the first.
pub fn xp(text: &str) -> Option<(u32, &str)> {
    number(after(text, pattern!(r"^[0-9]+\** ?HD:? ")))
}

/// Reads the numbers appearing, underground and in the wild: "2d4 (6d10)", or "2d4, Wild 6d10, Lair 3d10".
pub fn appearing(text: &str) -> Option<([Option<Dice>; 2], &str)> {
    let entry = pattern!(
        r"(?i)^[ ,;(]*(wild|lair)?:? ?((?:[0-9]*d[0-9]+(?:[-+][0-9]+| ?[x×] ?[0-9]+)?|[0-9]+ ?- ?[0-9]+|[0-9]+))\)?"
    );
    let (mut numbers, mut rest, mut unnamed) = ([None, None], text, 0..2);
    while let Some(found) = entry.captures(rest) {
        let place = match found.get(1) {
            Some(place) => place.as_str().eq_ignore_ascii_case("wild").then_some(1),
            None => Some(unnamed.next()?),
        };
        if let Some(place) = place {
            numbers[place] = dice(&found[2]).filter(|dice| dice.extremes().0 > 0);
        }
        rest = &rest[found[0].len()..];
    }
    Some((numbers, rest))
}
