//! Finds those who have a figure or two after their name, and no whole stat block: "Hogor (HD 3, hp 16)".

use super::bestiary::AdventureBestiary;
use super::closing_name::ClosingName;
use super::creature_words::is_for_a_thing;
use super::mentions::CreatureMention;
use super::words::ProseToken;
use crate::campaign::Fight;
use crate::dice::Dice;
use crate::import_export::import::stat_block::singular;
use crate::rules::HitDice;
use crate::units::pattern;
use crate::units::words::capitalised;

/// `words` are those of the text, with any that are in a stat block made full stops.
pub fn with_brief_figures(
    text: &str,
    words: &[ProseToken],
    bestiary: &AdventureBestiary,
) -> Vec<CreatureMention> {
    let figures = pattern!(concat!(
        r"(?i)[(\[](?<lead>[^()\[\]\n]{0,40}?)(?-u:\b)(?:h[pd]\W{0,2}[0-9]|[0-9]+ ?h[pd](?-u:\b))[^()\[\]\n]{0,60}",
        r"|\((?:fighter|cleric|thief|magic-user) [0-9]+",
        r"|(?<bare>!* h[pd]):? ?[0-9][^.\n(]{0,12}"
    ));
    let mention = |found: regex::Captures<'_>| {
        let figures = found.get_match();
        let before = &words[..words.partition_point(|word| word.span.end <= figures.start())];
        let last = before.last().filter(|last| last.is_descriptive())?;
        // Any noun will do, if nothing else stands between it and the figures.
        let is_plain = found.name("bare").is_none()
            && found.name("lead").is_none_or(|lead| lead.is_empty())
            && !is_for_a_thing(&last.text)
            && before
                .iter()
                .rev()
                .find(|word| !word.is_descriptive())
                .is_none_or(|lead| !lead.is("in on at to"));
        let ClosingName { count, words: name } = ClosingName::of(before, bestiary)
            .or_else(|| is_plain.then(|| last_word(before, bestiary)))?;
        let span = before[name.start].span.start..last.span.end;
        let written = text[span.clone()].replace(['*', '_', '[', ']'], "");
        let count = count.and_then(|count| before[count].number());
        Some(CreatureMention {
            span,
            kind: bestiary.described(&capitalised(singular(&written)), hit_dice(figures.as_str())),
            is_further: count.is_some(),
            number: if last.is_plural() { count } else { Some(Dice::flat(1)) },
            doubt: None,
        })
    };
    figures.captures_iter(text).take(Fight::MOST_FOES).filter_map(mention).collect()
}

/// The last word, with any monster's name before it: "goblin witch-doctor".
fn last_word(words: &[ProseToken], bestiary: &AdventureBestiary) -> ClosingName {
    let count = words.iter().rposition(|word| !word.is_descriptive());
    let has_a_sort = matches!(words, [.., sort, _] if bestiary.get(&sort.text).is_some());
    ClosingName { count, words: words.len() - 1 - usize::from(has_a_sort)..words.len() }
}

fn hit_dice(figures: &str) -> Option<HitDice> {
    let written = pattern!(
        r"(?i)hd:? ?([0-9]+(?:[-+][0-9])?)|([0-9]+(?:[-+][0-9])?) ?hd|^\([a-z-]{5,} ([0-9]+)$"
    );
    written.captures(figures)?.iter().skip(1).flatten().next()?.as_str().parse().ok()
}
