//! What a table is called.

use super::layout::{Grid, names_a_roll};
use crate::dice::Dice;
use crate::import_export::import::prose::collapse_whitespace;
use crate::units::words::capitalised;
use crate::units::{Name, pattern};

/// The most words in a name, unless it is a heading and there is no shorter one.
const USUAL_WORDS: usize = 8;
const MOST_WORDS: usize = 20;

/// Makes a table's name from a title or a column heading, by removing its dice. Returns `None` for a sentence, or for
/// a generic word such as "Result".
pub fn naming(text: &str) -> Option<String> {
    name_within(text, USUAL_WORDS)
}

fn name_within(text: &str, most_words: usize) -> Option<String> {
    // Dice in the middle of a phrase, as in "lasts 1d6 rounds", are a part of it.
    let is_apart = |place: &std::ops::Range<usize>| {
        let (before, after) = (&text[..place.start], &text[place.end..]);
        !(pattern!(r"\p{L} $").is_match(before) && pattern!(r"^ (?:\+ )?\p{L}").is_match(after))
            || pattern!(r"(?i)^\W*roll $").is_match(before)
    };
    let is_an_instruction = pattern!(
        r"^\W*[Rr]oll (?:an? )?(?:[0-9]*d[0-9]+ )?(?:at|each|every|when|if|to|once|and)\b|^(?:Every|Each|When|If|On|Once|After|For|To|\S+ \S+ \S+) .*, roll\b"
    )
    .is_match(text);
    let is_markup = pattern!(r"^\W*(?::::|[{<])|[{}]").is_match(text);
    let dice: Vec<_> = Dice::within(text).map(|(place, _)| place).filter(is_apart).collect();
    let text = dice.into_iter().rev().fold(text.to_owned(), |mut text, place| {
        text.replace_range(place, "");
        text
    });
    let text = collapse_whitespace(&text);
    let text = collapse_whitespace(
        &pattern!(
            r"(?i)\(\s*(?:roll|[-+] [^()]*)?[\s,]*(?:(?:pp?\.?|page) ?[-–0-9]+)?\)|\[\s*\]|^\s*roll\b(?: on| for)?(?: the)?|([?!.:,]) roll\W*$"
        )
        .replace_all(&text, "$1"),
    );
    let text = text.trim_matches([' ', ':', '-', '–', '—', ',', '#', '=']);
    let is_a_name = text.contains(char::is_alphanumeric)
        && !is_an_instruction
        && !is_markup
        && text.split(' ').count() <= most_words
        && (!text.ends_with('.') || (text.ends_with("...") && text.contains(' ')))
        && !pattern!(
            r"(?i)^(?:```|!\[|(?:dice|source|date|author|created|exported|generated):)|, roll\b"
        )
        .is_match(text)
        && !pattern!(r"(?i)^(results?|die|dice|table|outcome|entry|text|description|examples?)$")
            .is_match(text);
    is_a_name.then(|| text.into())
}

impl Grid {
    pub fn written_title(&self) -> Option<String> {
        let long_heading = || name_within(self.above.first()?, MOST_WORDS);
        let nearest = || self.above.iter().rev().find_map(|line| naming(line));
        self.caption().or_else(nearest).or_else(long_heading)
    }

    /// A line such as "Table 4: Doors", which may have the column headings under it.
    fn caption(&self) -> Option<String> {
        let is_a_caption = |line: &&String| pattern!(r"(?i)^table [\w.-]*[0-9]").is_match(line);
        name_within(self.above.iter().rev().take(2).find(is_a_caption)?, MOST_WORDS)
    }

    /// The name that it was given and another that it might have had, if its title was chosen from several.
    pub fn rival_titles(&self) -> Option<(String, String)> {
        let title =
            self.written_title().filter(|_| self.id.is_none() && self.caption().is_none())?;
        let is_a_phrase =
            !self.heading(0).is_empty() && !names_a_roll(self.heading(0)) && self.header.len() == 2;
        let in_the_header = is_a_phrase.then(|| self.header.join(" "));
        let mut others =
            self.above.first().into_iter().chain(&in_the_header).filter_map(|line| naming(line));
        let rival = others.find(|other| !title.contains(other.as_str()))?;
        Some((title, rival))
    }

    /// An id names its table, unless Obsidian made it up, or the title says the same.
    pub fn title(&self) -> Option<String> {
        let is_chosen = |id: &&String| !pattern!("^(?:table|[a-z]*[0-9][a-z0-9]*)$").is_match(id);
        let id =
            self.id.as_ref().filter(is_chosen).map(|id| {
                capitalised(pattern!("^[0-9]+-").replace(id, "").replace(['-', '_'], " "))
            });
        match (id, self.written_title()) {
            (Some(id), Some(title)) if Name::from(title.as_str()).contains(&id.as_str().into()) => {
                Some(title)
            }
            (id, title) => id.or(title),
        }
    }
}
