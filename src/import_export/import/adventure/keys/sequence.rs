//! Decides which numbered lines are keys, and which are lists, tables or chapters.
//!
//! Each line scores for how much it looks like a key, and each step from one to the next scores for how well it keeps
//! the count. The keys are the chain of lines with the best total.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::headings::{HeadingTopic, SectionHeading};
use super::key_line::{AreaKey, KeyLine, KeyStyle, RoomKey};
use super::numbered_lines::{CLEAR, NumberedLine, drop_chapters, drop_lists, drop_summaries};
use crate::units::pattern;

/// How many numbered lines back a key looks for the one before it.
const LOOK_BACK: usize = 60;

/// The places of the lines that are keys, and of all that might have been. `read` holds what each line would be as a key.
pub fn choose(
    lines: &[&str],
    read: &[Option<KeyLine>],
    headings: &[Option<SectionHeading>],
) -> (HashSet<usize>, HashSet<usize>) {
    let mut chosen = hexes(lines, read);
    let mut numbered = numbered_lines(lines, read, headings);
    drop_summaries(&mut numbered, lines);
    drop_lists(&mut numbered, lines);
    if numbered.is_empty() && chosen.is_empty() {
        numbered = numbered_lines(lines, read, headings);
    }
    drop_chapters(&mut numbered, lines);
    let count =
        |is_it: fn(&NumberedLine<'_>) -> bool| numbered.iter().filter(|it| is_it(it)).count();
    let letters = count(|it| it.key.is_a_letter());
    let rows = count(|it| it.line.style == KeyStyle::TableRow);
    let clear_numbers = count(|it| !it.key.is_a_letter() && it.evidence >= CLEAR);
    let (keeps_letters, keeps_rows) =
        (clear_numbers < 2 && letters > 1, rows * 3 > numbered.len() * 2);
    numbered.retain(|it| {
        (keeps_letters || !it.key.is_a_letter())
            && (keeps_rows || it.line.style != KeyStyle::TableRow)
    });
    if clear_numbers + chosen.len() > 2.max(numbered.len() / 4) {
        numbered.iter_mut().filter(|it| it.evidence < CLEAR).for_each(|it| it.evidence -= 8);
    } else if clear_numbers + chosen.len() == 0 {
        numbered.iter_mut().filter(|it| it.line.is_punctuated).for_each(|it| it.evidence += 12);
    }
    chosen.extend(with_those_that_keep_the_count(
        &numbered,
        best_chain(&numbered).into_iter().collect(),
    ));
    (chosen.into_iter().collect(), numbered.iter().map(|it| it.place).collect())
}

/// Four digits are a hex only in a text that has several such lines, and that does not simply list years.
fn hexes(lines: &[&str], read: &[Option<KeyLine>]) -> Vec<usize> {
    let found = read.iter().enumerate().filter_map(|(place, line)| match line.as_ref()? {
        line @ KeyLine { key: AreaKey::Hex(at), .. } => Some((place, line, *at)),
        _ => None,
    });
    let found: Vec<_> = found.collect();
    let is_a_hex_key = found.iter().any(|(_, line, at)| line.is_labelled || at.column < 10)
        || (!found.is_empty()
            && lines.iter().any(|line| pattern!("(?i)hex|forest|hills|swamp").is_match(line)));
    let runs_on = |place: usize, line: &KeyLine| {
        line.is_labelled
            && !line.is_punctuated
            && lines[place][line.key_end..].trim_start().starts_with(char::is_lowercase)
    };
    let keys = found.iter().filter(|(place, line, _)| {
        let stands_out = line.is_labelled || matches!(line.style, KeyStyle::Heading(_));
        is_a_hex_key && (stands_out || found.len() > 1) && !runs_on(*place, line)
    });
    keys.map(|(place, ..)| *place).collect()
}

fn numbered_lines<'a>(
    lines: &[&str],
    read: &'a [Option<KeyLine>],
    headings: &[Option<SectionHeading>],
) -> Vec<NumberedLine<'a>> {
    let (mut numbered, mut section, mut room_depth, mut is_a_key_table) =
        (Vec::new(), 0, None, false);
    for (place, text) in lines.iter().enumerate() {
        is_a_key_table = text.starts_with('|')
            && (is_a_key_table
                || pattern!(
                    r"(?i)^\|(?:[ *]*(?:#|no\.?)[ *]*\|)?[ *]*(?:room|area|key|location)[^|]{0,6}\|"
                )
                .is_match(text));
        match (&read[place], &headings[place]) {
            (Some(line @ KeyLine { key: AreaKey::Room(key), style, .. }), _) => {
                let is_a_section = matches!(
                    HeadingTopic::of(&line.name),
                    HeadingTopic::Level(_) | HeadingTopic::BookPart | HeadingTopic::Wandering
                ) && !line.is_labelled
                    && line.body == text.len();
                section += usize::from(is_a_section || key.is_a_letter());
                if is_a_section || (*style == KeyStyle::TableRow && !is_a_key_table) {
                    continue;
                }
                if let KeyStyle::Heading(depth) = style {
                    section += usize::from(room_depth.is_some_and(|last| last != *depth));
                    room_depth = Some(*depth);
                }
                let next = (place + 1..lines.len()).find(|next| !lines[*next].is_empty());
                let is_bare =
                    line.body == text.len() && next.is_none_or(|next| read[next].is_some());
                numbered.push(NumberedLine {
                    place,
                    line,
                    key,
                    section,
                    evidence: evidence(line, key, text, is_bare),
                });
            }
            (Some(_), _) => section += 1,
            (None, Some(heading)) => {
                let is_in_a_room =
                    room_depth.is_some_and(|room| heading.depth.is_none_or(|depth| depth > room));
                if !is_in_a_room && heading.topic != HeadingTopic::RoomPart {
                    (section, room_depth) = (section + 1, None);
                }
            }
            (None, None) => {}
        }
    }
    numbered
}

/// `is_bare` says that it has a name and no text, as in a list of contents or a map's legend.
fn evidence(line: &KeyLine, key: &RoomKey, text: &str, is_bare: bool) -> i32 {
    let is_named = line.name.starts_with(char::is_uppercase);
    let is_in_capitals = is_named && !line.name.contains(char::is_lowercase);
    let is_a_sentence = line.is_labelled
        && !line.is_punctuated
        && line.style == KeyStyle::Plain
        && line.body < text.len()
        && !is_named;
    let signs = [
        (matches!(line.style, KeyStyle::Heading(_)), 30),
        (line.style == KeyStyle::Bold, 15),
        (line.is_labelled && !is_a_sentence, 30),
        (is_named && !is_bare, 15),
        (is_in_capitals && !is_bare, 5),
        (key.series.starts_with(char::is_uppercase) || key.part.is_some(), 10),
        (
            pattern!(
                r"(?i)room|chamber|door|hall|cave|corridor|stair|floor|wall|empty|[0-9] ?[gs]p"
            )
            .is_match(&text[line.key_end..]),
            5,
        ),
        (!line.is_punctuated && !line.is_labelled && !is_in_capitals, -12),
        (is_bare && !line.is_labelled, -5),
    ];
    signs.into_iter().filter(|(is_so, _)| *is_so).map(|(_, points)| points).sum()
}

fn step(last: &NumberedLine<'_>, next: &NumberedLine<'_>) -> i32 {
    let is_alike = last.line.style == next.line.style;
    let is_apart = last.section != next.section || last.key.series != next.key.series;
    let rise =
        next.key.number.checked_sub(last.key.number).filter(|_| last.key.series == next.key.series);
    let points = match rise {
        _ if next.key.follows(last.key) => 15,
        Some(1..=3) => 0,
        Some(4..) => -10,
        _ if is_apart && next.key.is_a_first() => 0,
        _ if is_apart => -20,
        _ if !is_alike => -60,
        _ if next.key.is_a_first() => -30,
        _ => -25,
    };
    points - if is_alike { 0 } else { 5 }
}

fn best_chain(numbered: &[NumberedLine<'_>]) -> Vec<usize> {
    // For each line, the best total of a chain that ends on it, and the line before it in that chain.
    let (mut totals, mut best) = (Vec::<(i32, Option<usize>)>::new(), None::<usize>);
    for (place, it) in numbered.iter().enumerate() {
        let earlier = best.into_iter().chain(place.saturating_sub(LOOK_BACK)..place);
        let joined = earlier.map(|last| (totals[last].0 + step(&numbered[last], it), Some(last)));
        let alone = (if it.key.is_a_first() { 8 } else { 0 }, None);
        let (total, last) = joined.max().filter(|joined| joined.0 >= alone.0).unwrap_or(alone);
        totals.push((total + it.evidence - 10, last));
        if totals[place].0 > best.map_or(0, |best| totals[best].0) {
            best = Some(place);
        }
    }
    std::iter::successors(best, |place| totals[*place].1)
        .map(|place| numbered[place].place)
        .collect()
}

/// Adds each line that has too little evidence of its own, but is the very next key after one that was chosen. In a
/// series such as "2-14", it may come after the keys of another level.
fn with_those_that_keep_the_count(
    numbered: &[NumberedLine<'_>],
    mut chosen: BTreeSet<usize>,
) -> BTreeSet<usize> {
    let key_at = |place: &usize| numbered[numbered.partition_point(|it| it.place < *place)].key;
    let mut last_of = HashMap::<&str, &NumberedLine<'_>>::new();
    for it in numbered {
        let is_next = last_of.get(it.key.series.as_str()).is_some_and(|last| {
            it.key.follows(last.key)
                && (it.line.is_punctuated || (it.line.is_labelled && last.line.is_labelled))
                && it.line.style == last.line.style
                && (it.section == last.section || !it.key.series.is_empty())
        });
        let comes_later =
            chosen.range(it.place + 1..).take(LOOK_BACK).any(|next| key_at(next) == it.key);
        // A level's key may also take up its series again, far from where it left off.
        let leads_on = !it.key.series.is_empty()
            && it.line.is_punctuated
            && chosen.range(it.place + 1..).next().is_some_and(|next| {
                key_at(next).series == it.key.series && key_at(next).follows(it.key)
            })
            && last_of
                .get(it.key.series.as_str())
                .is_none_or(|last| last.key.number < it.key.number);
        if (is_next || leads_on) && !comes_later {
            chosen.insert(it.place);
        }
        if chosen.contains(&it.place) {
            last_of.insert(&it.key.series, it);
        }
    }
    // The first rooms may be as bare as "1. Empty."
    for pair in numbered.windows(2).rev() {
        let (it, next) = (&pair[0], &pair[1]);
        let leads_to_it = next.key.follows(it.key)
            && it.line.is_punctuated
            && (it.line.style, it.section) == (next.line.style, next.section);
        if leads_to_it && chosen.first() == Some(&next.place) {
            chosen.insert(it.place);
        }
    }
    chosen
}
