//! The items of a list, each with its roll.

use std::collections::HashSet;

use super::rolls::{ROLL, RollRange};
use crate::import_export::import::prose::without_markup;
use crate::units::pattern;

/// The roll and the text of a line of a list. A bullet has no roll.
pub fn item(line: &str) -> Option<(Option<String>, String)> {
    let line = without_markup(line);
    let found = pattern!(format!(
        r"^(?:[-*+•]\s+)?\(?({ROLL})(?:\s*\.{{3,}}\s*|[.):]\s*[-–—]?\s*|\s+[-–—=]\s+|\s+)([^\s,;].*)"
    ))
    .captures(&line);
    // "1,000 gp" starts with no roll.
    match found
        .filter(|found| !found[1].contains([',', '+']) || RollRange::read(&found[1]).is_some())
    {
        Some(found) => Some((Some(found[1].into()), found[2].into())),
        None => bullet(&line),
    }
}

/// A line of a list, with any number at its start as a part of its text.
pub fn bullet(line: &str) -> Option<(Option<String>, String)> {
    Some((None, without_markup(&pattern!(r"^[-*+•]\s+(\S.*)").captures(line)?[1])))
}

/// The lines of the bullets whose number is a count, as that of "- 1 ogre" is among bullets that have none.
pub fn counted_bullets(text: &str) -> HashSet<usize> {
    let indent = |line: &str| pattern!(r"^\s*[-*+•]\s").find(line).map(|found| found.end());
    let lines: Vec<(usize, &str)> = (1..).zip(text.lines()).collect();
    let lists =
        lines.chunk_by(|one, next| indent(one.1).is_some() && indent(one.1) == indent(next.1));
    let has_no_roll = |(_, line): &(usize, &str)| matches!(item(line.trim()), Some((None, _)));
    let mixed = lists.filter(|list| list.len() > 1 && list.iter().any(has_no_roll)).flatten();
    let counts = |line: &str| pattern!(r"^\s*[-*+•]\s+[0-9]+(?:[-–][0-9]+)? \p{L}").is_match(line);
    mixed.filter(|(_, line)| counts(line)).map(|(place, _)| *place).collect()
}

/// Splits a line that holds several list items, as when a list is in two columns or all on one line.
pub fn split_list_items(line: &str) -> Vec<&str> {
    let caption = pattern!(r"^\p{L}[^:;]*[0-9]\)?: ").find(line).map(|caption| caption.as_str());
    let parts: Vec<&str> =
        line[caption.map_or(0, str::len)..].split(['·', ';']).map(str::trim).collect();
    let rolls = parts.iter().map(|part| RollRange::read(&item(part)?.0?));
    let follow =
        |rolls: Vec<RollRange>| rolls.is_sorted_by(|one, next| one.high() + 1 == next.low());
    if parts.len() > 2 && rolls.collect::<Option<_>>().is_some_and(follow) {
        return caption.map(str::trim).into_iter().chain(parts).collect();
    }
    let marks: Vec<_> =
        pattern!(r"(?:^|(\s+))([0-9]+)(?:[-–]([0-9]+))?[.)] ").captures_iter(line).collect();
    let number = |mark: &regex::Captures<'_>, group| {
        mark.get(group).or(mark.get(2)).and_then(|number| number.as_str().parse::<u64>().ok())
    };
    let is_inline = marks.len() > 2
        && marks.windows(2).all(|pair| {
            number(&pair[0], 3).map(|last| last.saturating_add(1)) == number(&pair[1], 2)
        });
    let cuts = marks
        .iter()
        .filter(|mark| is_inline || mark.get(1).is_some_and(|gap| gap.len() > 1))
        .map(|mark| mark.get_match().start());
    let cuts: Vec<usize> = [0].into_iter().chain(cuts).chain([line.len()]).collect();
    cuts.windows(2)
        .map(|ends| line[ends[0]..ends[1]].trim())
        .filter(|part| !part.is_empty())
        .collect()
}
