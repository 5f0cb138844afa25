//! A passage as words and punctuation marks, without its Markdown.

use std::ops::Range;

use crate::dice::Dice;
use crate::import_export::import::prose::number_in_words;
use crate::import_export::import::stat_block::{dice, singular};
use crate::units::pattern;

/// Words that no description of a creature or a thing has in it.
const LINKS: &str = "a an the of and or but in on at to by for from with into onto under over near behind beneath inside through around about is are was were be has have had will can may that which who whose this these those it its his her their they there here if when as than each per more not no contains containing holds holding hides hiding carries carrying wears wearing lies lie find finds x feet foot ft square squares round rounds turn turns hour hours day days year years times hp hd gp sp cp ep pp xp";

#[derive(Clone, Debug)]
pub struct ProseToken {
    /// In lower case.
    pub text: String,
    pub span: Range<usize>,
    pub is_capitalised: bool,
    pub is_bold: bool,
}

pub fn tokens(text: &str) -> Vec<ProseToken> {
    let found = pattern!(
        r"\[\[[^\[\]|\n]*\||\]\([^()\s]*[#/.][^()\s]*\)|[0-9]{1,3}(?:,[0-9]{3})+|(?:[0-9]+D|[0-9]*d)[0-9]+(?:[-+][0-9]+)?|[0-9]+(?:[-–][0-9]+|st|nd|rd|th)?|\p{L}+(?:['’-]\p{L}+)*|[^ \t*_\[\]`>]"
    );
    let (mut last_end, mut is_bold) = (0, false);
    let token = |word: regex::Match<'_>| {
        let gap = &text[std::mem::replace(&mut last_end, word.end())..word.start()];
        let opens = gap.contains("**")
            && (word.start() == gap.len() || !gap.starts_with("**") || gap.contains(" **"));
        is_bold = opens
            || (is_bold
                && !gap.contains("**")
                && word.as_str()
                    != "
");
        ProseToken {
            text: word.as_str().to_lowercase(),
            span: word.range(),
            is_capitalised: word.as_str().starts_with(char::is_uppercase),
            is_bold,
        }
    };
    // Where a link leads is no part of the sentence.
    found.find_iter(text).filter(|word| !word.as_str().starts_with(['[', ']'])).map(token).collect()
}

impl ProseToken {
    /// Whether it is one of some words, which are parted by spaces.
    pub fn is(&self, words: &str) -> bool {
        words.split(' ').any(|word| word == self.text)
    }

    /// Whether it is one of some nouns, or the plural of one.
    pub fn is_one_of(&self, nouns: &str) -> bool {
        let one = singular(&self.text);
        nouns.split(' ').any(|noun| noun == one)
    }

    /// Whether it could be a noun or an adjective.
    pub fn is_descriptive(&self) -> bool {
        self.text.chars().all(|it| it.is_alphabetic() || "-'’".contains(it))
            && self.text.starts_with(char::is_alphabetic)
            && !self.is(LINKS)
            && self.number().is_none()
    }

    pub fn is_plural(&self) -> bool {
        singular(&self.text) != self.text
    }

    pub fn ends_a_sentence(&self) -> bool {
        self.is(". ! ? \n")
    }

    /// The number that it gives: "3", "three", "1d6", "2-8" or "pair".
    pub fn number(&self) -> Option<Dice> {
        let number = match self.text.as_str() {
            "single" | "lone" => 1,
            "pair" | "couple" | "both" => 2,
            "trio" => 3,
            "dozen" => 12,
            _ if self.text.ends_with(|it: char| it.is_ascii_digit()) => {
                return dice(&self.text.replace('–', "-").replace(',', ""));
            }
            _ => number_in_words(&self.text)?,
        };
        Some(Dice::flat(number))
    }
}

/// The number that the last words spell out, such as "two thousand and fifty", and the place of its first word.
pub fn spelled_number(words: &[ProseToken]) -> Option<(u32, usize)> {
    let is_large = |word: &ProseToken| word.is("dozen hundred thousand");
    let is_in_it = |place: &usize| match &words[*place] {
        word if word.is("a an") => words.get(place + 1).is_none_or(is_large),
        word if word.is("and") => *place > 0 && is_large(&words[place - 1]),
        word => {
            is_large(word) || word.text.starts_with(char::is_alphabetic) && word.number().is_some()
        }
    };
    let start = (0..words.len()).rev().take(8).take_while(is_in_it).last()?;
    let (mut thousands, mut rest) = (0u32, 0u32);
    for word in &words[start..] {
        match word.text.as_str() {
            "thousand" => (thousands, rest) = (rest.max(1).checked_mul(1000)?, 0),
            "hundred" => rest = rest.max(1).checked_mul(100)?,
            "dozen" => rest = rest.max(1).checked_mul(12)?,
            "a" | "an" => rest = 1,
            "and" => {}
            _ => rest = rest.checked_add(word.number()?.fixed()?.try_into().ok()?)?,
        }
    }
    Some((thousands.checked_add(rest)?, start))
}

/// The places of the tokens of the sentence that holds one of them. Only the nearest are given of a very long one.
pub fn sentence_around(tokens: &[ProseToken], place: usize) -> Range<usize> {
    let goes_on = |token: &&ProseToken| !token.ends_a_sentence();
    place - tokens[..place].iter().rev().take(60).take_while(goes_on).count()
        ..place + tokens[place..].iter().take(60).take_while(goes_on).count()
}

/// The start of the sentence that is going on at the end of `text`, looking back only a little way.
pub fn sentence_start(text: &str) -> usize {
    let from = text.ceil_char_boundary(text.len().saturating_sub(300));
    from + pattern!(r"[.!?][*_)]* |\n").find_iter(&text[from..]).last().map_or(0, |end| end.end())
}

/// The rest of the sentence that is going on at the start of `text`.
pub fn sentence_rest(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(300)];
    &text[..pattern!(r"[.!?](?:\s|$)|\n").find(text).map_or(text.len(), |end| end.start())]
}
