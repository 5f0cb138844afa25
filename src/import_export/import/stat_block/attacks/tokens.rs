//! Splits a list of attacks, or of their damage, into tokens.

use crate::dice::Dice;
use crate::import_export::import::prose::bracket_depth_after;
use crate::import_export::import::stat_block::dice;
use crate::units::pattern;

/// What stands between one attack and the next.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Joiner {
    /// A comma, a slash or "and".
    #[default]
    And,
    Plus,
    Or,
}

#[derive(Clone, PartialEq)]
pub enum AttackToken<'a> {
    Joiner(Joiner),
    /// The text inside a pair of brackets.
    Group(&'a str),
    /// Dice, or a range such as "2-8".
    Dice(Dice),
    Number(u8),
    Times,
    /// "by weapon", with any bonus.
    ByWeapon(i8),
    /// "+2 to hit".
    ToHit(i8),
    /// A signed number that does not say what it is added to.
    Bonus(i8),
    Word,
}

impl AttackToken<'_> {
    pub fn has_dice(&self) -> bool {
        match self {
            Self::Group(inner) => Dice::within(inner).next().is_some(),
            other => matches!(other, Self::Dice(_)),
        }
    }
}

/// A token, and the text that it was read from, with any space before it.
pub type Spelt<'a> = (AttackToken<'a>, &'a str);

pub fn tokens(text: &str) -> Vec<Spelt<'_>> {
    let (mut tokens, mut rest) = (Vec::<Spelt<'_>>::new(), text.trim_end());
    // The "or" of "save or die" offers no other attack.
    let mut is_in_a_save = false;
    while !rest.is_empty() {
        let start = rest.trim_start();
        let follows_a_name =
            matches!(tokens.last(), Some((AttackToken::Word | AttackToken::Group(_), _)));
        let (mut token, length) = next(start, follows_a_name);
        match token {
            AttackToken::Joiner(Joiner::Or) if is_in_a_save && !start.starts_with(',') => {
                (token, is_in_a_save) = (AttackToken::Word, false)
            }
            // Nor does that of "on a 19 or 20".
            AttackToken::Joiner(Joiner::Or)
                if matches!(
                    tokens[..],
                    [.., (AttackToken::Word, _), (AttackToken::Number(10..), _)]
                ) =>
            {
                token = AttackToken::Word
            }
            AttackToken::Joiner(_) => is_in_a_save = false,
            _ => is_in_a_save |= start[..length].eq_ignore_ascii_case("save"),
        }
        let (spelling, after) = rest.split_at(rest.len() - start.len() + length);
        tokens.push((token, spelling));
        rest = after;
    }
    tokens
}

/// The text that some tokens were read from.
pub fn spelling(tokens: &[Spelt<'_>]) -> String {
    tokens.iter().map(|(_, text)| *text).collect::<String>().trim().into()
}

/// The first token of `text`, and its length.
fn next(text: &str, follows_a_name: bool) -> (AttackToken<'_>, usize) {
    let length = |pattern: &regex::Regex| pattern.find(text).map(|found| found.end());
    if text.starts_with(['(', '[']) {
        let mut depth = 0;
        let end = text.find(|letter| {
            depth = bracket_depth_after(depth, letter);
            depth == 0
        });
        let inner = &text[1..end.unwrap_or(text.len())];
        return (AttackToken::Group(inner), end.map_or(text.len(), |end| end + 1));
    }
    // Distances, chances, rates and codes, such as "30'", "1/day" and "R2", hold numbers that are neither counts nor damage.
    if let Some(length) = length(pattern!(
        r"(?i)^(?:[0-9]+(?:-[0-9]+)? ?(?:'|%|ft\b|feet\b|-?in-? ?[0-9]+)|[0-9]*/ ?(?:round|rd|turn|day|hit|level|hd)\b|[0-9]+[-d][0-9]+ years\b|1[0-9]/20\b|[a-ce-wyz][0-9]+\b)"
    )) {
        return (AttackToken::Word, length);
    }
    if let Some(found) = pattern!(
        r"(?i)^(?:(?:with |at )?([-+] ?[0-9]+) (?:to[ -]hit|to attack|attack bonus|at[kt]\b)|at ([-+][0-9]+)\b)"
    )
    .captures(text)
        && let Some(bonus) = found.get(1).or(found.get(2)).and_then(|bonus| signed(bonus.as_str()))
    {
        return (AttackToken::ToHit(bonus), found[0].len());
    }
    if let Some(end) = length(pattern!(r"(?i)^(?:[0-9]*d[0-9]+|[0-9]+(?: ?- ?| to )[0-9]+\b)")) {
        let end_of_all = end + modifier(&text[end..]).map_or(0, |(_, length)| length);
        let base = dice(&text[..end].replace(" to ", "-"));
        let whole = base.and_then(|base| dice(&format!("{base}{}", &text[end..end_of_all])));
        return (whole.map_or(AttackToken::Word, AttackToken::Dice), end_of_all);
    }
    if let Some(end) = length(pattern!("^[0-9]+")) {
        return (text[..end].parse().map_or(AttackToken::Word, AttackToken::Number), end);
    }
    if let Some(end) = length(pattern!(r"(?i)^(?:by|as|per) weapons?(?: type)?\b")) {
        let (bonus, more) = modifier(&text[end..]).unwrap_or_default();
        return (AttackToken::ByWeapon(bonus), end + more);
    }
    if let Some(found) = pattern!(r"(?i)^([-+][0-9]+)\b(?:( ?[x×])|( [a-z]))?").captures(text)
        && found.get(2).is_none()
        && !(follows_a_name && found.get(3).is_some())
        && let Some(bonus) = signed(&found[1])
    {
        return (AttackToken::Bonus(bonus), found[1].len());
    }
    if let Some(found) = pattern!(r"(?i)^(?:(×)|(x)(?:\b|[0-9]))").captures(text) {
        return (AttackToken::Times, if found.get(1).is_some() { '×'.len_utf8() } else { 1 });
    }
    let joiners = [
        (Joiner::Or, pattern!(r"(?i)^(?:[,;] ?)?(?:and/)?or\b")),
        (Joiner::Plus, pattern!(r"(?i)^(?:, ?)?(?:\+|plus\b)")),
        (Joiner::And, pattern!(r"(?i)^(?:(?:, ?)?and\b|[,;/&])")),
    ];
    let joiner = |(joiner, pattern)| Some((AttackToken::Joiner(joiner), length(pattern)?));
    joiners.into_iter().find_map(joiner).unwrap_or_else(|| {
        let word = length(pattern!(r"^\p{L}[\p{L}'.\-]*"));
        (AttackToken::Word, word.unwrap_or(text.ceil_char_boundary(1)))
    })
}

fn signed(text: &str) -> Option<i8> {
    text.replace(' ', "").parse().ok()
}

/// The "+1" that is added to the dice before `text`, and its length. In "1d4 + 1 point of Wisdom" and
/// "1d6 + 1 × bite" the sign starts something else.
fn modifier(text: &str) -> Option<(i8, usize)> {
    let found = pattern!(r"^ ?[-+]( ?)[0-9]+\b").captures(text)?;
    let after = &text[found[0].len()..];
    let starts_more =
        pattern!(r"(?i)^(?: ?[x×] ?[a-z]|-[0-9]|['%]| to[ -]hit| attack bonus| at[kt]\b)")
            .is_match(after);
    let counts_something = pattern!(
        r"(?i)^(?:/[a-z]{2}| [a-z]+ \(?[0-9]*d[0-9]| (?:(?:points?|pts?\.?|hp) (?:of )?)?(?:str|dex|con|int|wis|cha|level|energy|life|per\b))"
    )
    .is_match(after)
        && !pattern!(r"(?i)^ \w+ bonus").is_match(after);
    let is_apart = !found[1].is_empty() && counts_something;
    (!starts_more && !is_apart).then_some((signed(&found[0])?, found[0].len()))
}
