//! Recognises headings, in Markdown and in plain text, and what they say of the text below them.

use std::num::NonZeroU8;

use crate::import_export::import::adventure::text::{has_stats, is_list_item, markdown_heading};
use crate::units::pattern;

const NUMBERS: [[&str; 3]; 10] = [
    ["one", "first", "i"],
    ["two", "second", "ii"],
    ["three", "third", "iii"],
    ["four", "fourth", "iv"],
    ["five", "fifth", "v"],
    ["six", "sixth", "vi"],
    ["seven", "seventh", "vii"],
    ["eight", "eighth", "viii"],
    ["nine", "ninth", "ix"],
    ["ten", "tenth", "x"],
];

#[derive(Clone, Debug, PartialEq)]
pub struct SectionHeading {
    pub title: String,
    /// The number of its `#` marks. `None` if it only looks like a heading.
    pub depth: Option<usize>,
    pub topic: HeadingTopic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadingTopic {
    Level(NonZeroU8),
    /// A level with a name and no number, such as "Upper floor".
    NextLevel,
    Wandering,
    /// "B. Orc Lair".
    Lettered,
    /// What a room's text may have as a subheading, such as "Treasure".
    RoomPart,
    /// What any book may have, such as "Introduction".
    BookPart,
    Other,
}

/// The level that some words name, as in "Level 2", "level two" and "the second level".
pub fn level_named(words: &str) -> Option<NonZeroU8> {
    let numbered = pattern!(r"(?i)(?:^|[^a-z])(?:level|lvl\.?)[ _-]*([0-9]+|[a-z]+)");
    let ordinal = pattern!(r"(?i)(?:([0-9]+)(?:st|nd|rd|th)|([a-z]+)) (?:dungeon )?level");
    numbered.captures_iter(words).chain(ordinal.captures_iter(words)).find_map(|found| {
        let word = found.get(1).or(found.get(2))?.as_str().to_lowercase();
        let in_words = (1..).zip(NUMBERS).find(|(_, spellings)| spellings.contains(&word.as_str()));
        NonZeroU8::new(word.parse().ok().or(in_words.map(|(number, _)| number))?)
    })
}

impl HeadingTopic {
    pub fn of(title: &str) -> Self {
        let is_about_people = pattern!(
            r"(?i)character|part(?:y|ies)|adventure for|spell|fighter|cleric|thief|magic.user|[0-9] (?:elf|dwarf|halfling)$|(?:^| )(?:to|from|for) (?:the )?(?:level|[a-z]+ (?:level|floor))"
        )
        .is_match(title);
        let is_a_storey = pattern!(
            r"(?i)(?:ground|first|second|third|fourth|top|upper|lower|middle|bottom|main|[0-9](?:st|nd|rd|th)) (?:floor|level|storey|story)|^(?:the )?(?:basement|upstairs)$|^floor [0-9]|dungeon level$"
        );
        if pattern!(r"(?i)wandering (?:monster|encounter|table)|random (?:encounter|monster)|encounter table|^encounters \(?1?d[0-9]").is_match(title) {
            Self::Wandering
        } else if let Some(level) = level_named(title).filter(|_| !is_about_people) {
            Self::Level(level)
        } else if is_a_storey.is_match(title) && !is_about_people {
            Self::NextLevel
        } else if pattern!(r"^[A-Z][.:)] +[A-Z]").is_match(title) {
            Self::Lettered
        } else if pattern!(r"(?i)^(?:treasures?|loot|traps?|exits?|doors?|monsters?|occupants?|tactics|developments?|secrets?|features?|description|read.aloud|spells?)!?$").is_match(title) {
            Self::RoomPart
        } else if pattern!(r"(?i)^(?:the )?(?:introduction|background|overview|summary|synopsis|appendix|credits|contents|table of contents|conclusion|concluding|aftermath|epilogue|bestiary|new (?:monsters|magic)|licen[cs]e|open game|(?:adventure )?hooks|rumou?rs|(?:room|map|dungeon|area|hex) (?:key|descriptions)|keyed|(?:key|rooms|locations|areas|maps?|notes|index|readme)$)").is_match(title) {
            Self::BookPart
        } else {
            Self::Other
        }
    }
}

impl SectionHeading {
    /// `next` is the next line that has any text.
    pub fn read(line: &str, next: &str) -> Option<Self> {
        let marked = markdown_heading(line);
        let words = marked.map_or(line, |(_, words)| words);
        let title = words[..words.floor_char_boundary(200)].replace(['*', '_'], " ");
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        let count = title.split(' ').count();
        if marked.is_none() && pattern!(r"(?i)[0-9] ?[cpseg]p\b").is_match(line) {
            return None;
        }
        if line.starts_with('|') {
            let names_a_table =
                pattern!(r"(?i)^\|[ *]*(?:roll|[12]?d[0-9]+).*(?:wandering|random encounter)")
                    .is_match(line);
            let topic = HeadingTopic::Wandering;
            return names_a_table.then(|| Self {
                title: "Wandering monsters".into(),
                depth: None,
                topic,
            });
        }
        if marked.is_none() && (!title.starts_with(char::is_uppercase) || is_list_item(line)) {
            return None;
        }
        // A line of a contents page, or a caster's spells of one level.
        let is_a_listing =
            pattern!(r"\.{4}|(?:\. ){4}|^(?i:level [0-9]|[a-z]+ level) ?: (?:[a-z]|[^,]*,)")
                .is_match(&title);
        if marked.is_none() && is_a_listing {
            return None;
        }
        // An inline table is a paragraph of its own, so its caption serves as a heading.
        let caption =
            pattern!(r"^(?i:wandering monsters?|random encounters?)[^.]{0,80}:").find(&title);
        let topic = match caption {
            Some(_) => HeadingTopic::Wandering,
            None if marked.is_none() && (count > 10 || has_stats(line)) => return None,
            None => HeadingTopic::of(title.trim_end_matches([':', '.'])),
        };
        let is_a_sentence = title.ends_with(['.', ',', ';', '!', '?', '"', '”']);
        let is_in_title_case =
            title.split(' ').all(|word| word.len() < 5 || !word.starts_with(char::is_lowercase));
        let looks_like_one = match topic {
            HeadingTopic::Wandering => caption.is_some() || !is_a_sentence,
            HeadingTopic::Level(_) => !is_a_sentence || (is_in_title_case && count < 7),
            HeadingTopic::NextLevel | HeadingTopic::BookPart => !is_a_sentence && count < 7,
            _ => {
                !is_a_sentence
                    && is_in_title_case
                    && count < 9
                    && !pattern!(r"[:|]|[0-9]d[0-9]|^(?:STR|INT|WIS|DEX|CON|CHA) [0-9]")
                        .is_match(&title)
            }
        };
        let names_a_monster = topic == HeadingTopic::Other && starts_with_stats(next);
        let topic = if names_a_monster { HeadingTopic::RoomPart } else { topic };
        let title = title.trim_end_matches([':', '.']).into();
        (marked.is_some() || looks_like_one).then_some(Self {
            title,
            depth: marked.map(|(depth, _)| depth),
            topic,
        })
    }
}

fn starts_with_stats(line: &str) -> bool {
    has_stats(&line[..line.floor_char_boundary(20)])
}
