//! Reads a monster's name, and how many there are, from a title or a sentence.

use super::figures::dice;
use super::singular;
use crate::dice::Dice;
use crate::import_export::import::prose::number_in_words;
use crate::units::pattern;

/// Text with more words than this is treated as a sentence, not a name.
pub const LONGEST_NAME: usize = 6;

#[derive(Default)]
pub struct WrittenName {
    pub text: Option<String>,
    /// Whether it was picked from among other words.
    pub is_guessed: bool,
    pub number: Option<Dice>,
}

pub fn bare(text: &str) -> &str {
    text.trim_end_matches(|letter: char| letter.is_whitespace() || "([:-.,;*•#=".contains(letter))
        .trim_start_matches(|letter: char| {
            letter.is_whitespace() || "#-+*•▶►)],.;:".contains(letter)
        })
}

/// Whether every word that a title would capitalise has a capital.
pub fn is_in_title_case(text: &str) -> bool {
    let outside_brackets = text.split('(').next().unwrap_or_default();
    let is_small = |word: &str| {
        matches!(word, "is" | "are") || (word.len() > 3 && word.starts_with(char::is_lowercase))
    };
    !outside_brackets.split_whitespace().any(is_small) && text.contains(char::is_uppercase)
}

fn count(word: &str) -> Option<Dice> {
    match number_in_words(&word.to_lowercase()) {
        Some(number) => Some(Dice::flat(number)),
        None => dice(&pattern!(r"(?i)^([0-9]*d?[0-9]+(?:[-+][0-9]+)?)[x×]?$").captures(word)?[1]),
    }
}

impl WrittenName {
    /// Reads a name and a number from a title such as "3 Wolves", "Ghouls (1-2)", "Orc x4" or "Four Eyed Newt".
    pub fn titled(text: &str) -> Self {
        let text = pattern!(r"(?i)^(?:name: *|(?-i:and|plus|with|the) |[0-9]+[a-z]?[.)] +)| *\((?:see )?(?:pp?|pg|page)\.? ?[0-9]+\)")
            .replace_all(bare(text), "");
        let after = pattern!(r"(?i)\s*(?:\(([0-9d+\- ]+)\)|\s[x×] ?([0-9]+))$").captures(&text);
        let mut name =
            &text[..after.as_ref().map_or(text.len(), |after| after.get_match().start())];
        let mut number = after.and_then(|after| dice(after.get(1).or(after.get(2))?.as_str()));
        if let Some((first, rest)) = name.split_once(' ') {
            let is_part_of_it = pattern!(r"(?i)^[a-z]+ed\b").is_match(rest) && !rest.ends_with('s');
            let is_a_count = first.starts_with(|letter: char| !letter.is_alphabetic())
                || singular(rest) != rest
                || first.eq_ignore_ascii_case("one");
            if let Some(count) = count(first).filter(|_| is_a_count && !is_part_of_it) {
                (number, name) =
                    (Some(count), rest.trim_start_matches("x ").trim_start_matches("× "));
            } else if ["a", "an"].contains(&first.to_lowercase().as_str()) {
                name = rest;
            }
        }
        let name = match bare(name).strip_prefix('[') {
            Some(linked) => linked.replacen(']', "", 1),
            None => bare(name).into(),
        };
        Self {
            text: Some(name).filter(|name| name.contains(char::is_alphabetic)),
            number,
            ..Self::default()
        }
    }

    /// Reads a title, or a sentence that ends in a name, as "There are 4 hobs here" does.
    pub fn in_a_sentence(text: &str) -> Self {
        let text = bare(text);
        let (outside, brackets) =
            text.split_at(text.find('(').filter(|start| *start > 0).unwrap_or(text.len()));
        let words: Vec<&str> = outside.split_whitespace().collect();
        let is_a_verb_or_article = |word: &str| matches!(word, "is" | "are" | "a" | "an");
        // The number of "Hydra, 5 heads" is a part of the name.
        let leads_in = |place: &usize| {
            is_a_verb_or_article(words[*place])
                || (count(words[*place]).is_some()
                    && words.get(place + 1) != Some(&"HD")
                    && (*place == 0 || !words[place - 1].ends_with(',')))
        };
        let but_the_last = words.len().saturating_sub(1);
        let is_long = words.len() > LONGEST_NAME && !is_in_title_case(text);
        let after_the =
            || (0..but_the_last).rfind(|place| words[*place] == "the").filter(|_| is_long);
        let start = match (1..but_the_last).rfind(leads_in).or_else(after_the) {
            Some(place) if count(words[place]).is_some() => place,
            Some(place) => place + 1,
            None if is_long && !leads_in(&0) => words.len() - 2,
            None => 0,
        };
        let is_an_afterthought = pattern!(
            "^(?:here|there|in|inside|on|at|with|who|that|which|is|are|(?:lurk|wait|stand|sleep|live|attack)s?|guard)$"
        );
        let first_noun =
            start + usize::from(words.get(start).is_some_and(|word| count(word).is_some()));
        let end = (first_noun + 1..words.len())
            .find(|place| {
                is_an_afterthought.is_match(words[*place])
                    && (start > 0 || place + 1 < words.len() && !is_in_title_case(text))
            })
            .unwrap_or(words.len());
        match (start, end) == (0, words.len()) {
            true => Self { is_guessed: is_long, ..Self::titled(text) },
            false => Self {
                is_guessed: true,
                ..Self::titled(&format!("{} {brackets}", words[start..end].join(" ")))
            },
        }
    }
}
