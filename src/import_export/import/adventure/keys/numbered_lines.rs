//! The lines that may be keys, and how to take out those that are lists, tables or chapters.

use std::collections::{HashMap, HashSet};

use super::headings::HeadingTopic;
use super::key_line::{AreaKey, KeyLine, KeyStyle, RoomKey};
use crate::import_export::import::adventure::text::{has_stats, is_list_item, markdown_heading};
use crate::units::pattern;

/// The least evidence of a line that has a name, a label or a style of its own.
pub const CLEAR: i32 = 15;

pub struct NumberedLine<'a> {
    pub place: usize,
    pub line: &'a KeyLine,
    pub key: &'a RoomKey,
    /// The number of headings above it, not counting a room's own subheadings.
    pub section: usize,
    /// Its score for how much it looks like a key.
    pub evidence: i32,
}

/// Takes out a title such as "B2: The Keep", which opens the text and is the only key of its series.
pub fn drop_the_books_code(read: &mut [Option<KeyLine>]) {
    let key_of = |line: &Option<KeyLine>| match &line.as_ref()?.key {
        AreaKey::Room(key) => Some(key.clone()),
        AreaKey::Hex(_) => None,
    };
    let code = read
        .iter()
        .take(3)
        .find_map(key_of)
        .filter(|key| key.series.starts_with(char::is_uppercase));
    let Some(code) = code else { return };
    if read.iter().filter_map(key_of).all(|key| key.series != code.series || key == code) {
        read.iter_mut()
            .filter(|line| key_of(line).as_ref() == Some(&code))
            .for_each(|line| *line = None);
    }
}

/// Takes out a list such as "Treasure in the dungeon", which names some of the keys that come after it.
pub fn drop_summaries(numbered: &mut Vec<NumberedLine<'_>>, lines: &[&str]) {
    let last_places: HashMap<&str, usize> =
        numbered.iter().map(|it| (it.key.text.as_str(), it.place)).collect();
    let is_a_summary = |section: &&[NumberedLine<'_>]| {
        let end = section[section.len() - 1].place;
        let is_an_entry = |it: &NumberedLine<'_>| {
            it.line.is_labelled
                && is_list_item(lines[it.place])
                && last_places[it.key.text.as_str()] > end
        };
        section.iter().all(is_an_entry)
            && !section.is_sorted_by(|one, next| next.key.follows(one.key))
    };
    let summaries = numbered.chunk_by(|one, next| one.section == next.section).filter(is_a_summary);
    let sections: HashSet<usize> = summaries.map(|section| section[0].section).collect();
    numbered.retain(|it| !sections.contains(&it.section));
}

/// Takes out each run of numbers that is a table under its caption, or a list inside a room.
pub fn drop_lists(numbered: &mut Vec<NumberedLine<'_>>, lines: &[&str]) {
    let (mut is_listed, mut start, mut last_key) = (vec![false; numbered.len()], 0, None::<usize>);
    while let Some(first) = numbered.get(start) {
        let room = last_key
            .map(|last| &numbered[last])
            .filter(|room| room.section == first.section && !room.key.is_a_letter());
        let length = list_length(&numbered[start..], room, lines);
        is_listed[start..start + length].fill(true);
        last_key = if length == 0 { Some(start) } else { last_key };
        start += length.max(1);
    }
    let mut is_listed = is_listed.into_iter();
    numbered.retain(|_| is_listed.next() == Some(false));
}

/// How many of the lines at the start of `rest` are a list. `room` is the key that they would be inside.
fn list_length(
    rest: &[NumberedLine<'_>],
    room: Option<&NumberedLine<'_>>,
    lines: &[&str],
) -> usize {
    let first = &rest[0];
    let starts_low =
        first.key.number <= 2 || first.key.series.parse().is_ok_and(|from: u32| from <= 2);
    let could_be_an_item = |it: &NumberedLine<'_>| {
        !it.line.is_labelled
            && !matches!(it.line.style, KeyStyle::Heading(_))
            && !it.key.series.starts_with(char::is_uppercase)
    };
    if !starts_low
        || !could_be_an_item(first)
        || room.is_some_and(|room| first.key.follows(room.key))
    {
        return 0;
    }
    let indent = |it: &NumberedLine<'_>| lines[it.place].len() - lines[it.place].trim_start().len();
    let goes_on = |pair: &&[NumberedLine<'_>]| {
        pair[1].key.follows(pair[0].key)
            && could_be_an_item(&pair[1])
            && pair[1].section == first.section
            && indent(&pair[1]) + 1 >= indent(first)
    };
    let run = 1 + rest.windows(2).take(100).take_while(goes_on).count();
    let above = lines[..first.place].iter().rev().filter(|line| !line.is_empty());
    let above: Vec<&str> = above.take(3).take_while(|line| !has_stats(line)).copied().collect();
    let caption = caption_of(&above);
    let sides = pattern!(r"(?i)(?:^|[^a-z0-9])1?d([0-9]+)").captures_iter(&caption).last();
    let sides = sides.and_then(|found| found[1].parse::<u32>().ok());
    let is_a_table = pattern!(
        r"(?i)wandering|random|rumou?rs?(?:[^a-z]|$)|hooks|contents|(?:^| )roll|d[0-9]+\)?:?$|^\W*1?d[0-9]+ "
    )
    .is_match(&caption)
        || above.iter().any(|line| line.len() < 60 && HeadingTopic::of(line) == HeadingTopic::Wandering);
    let is_described =
        |it: &&NumberedLine<'_>| it.evidence > CLEAR && lines[it.place].len() > it.line.body + 40;
    let looks_like_rooms = rest[..run].iter().filter(is_described).count() * 2 > run;
    let Some(room) = room else {
        // A table that runs on like a sentence has only some of its rolls at the start of a line.
        if is_a_table && has_its_next_rolls_in_line(lines[first.place], first.key.number) {
            let is_a_row =
                |it: &&NumberedLine<'_>| it.section == first.section && it.key.number > 3;
            return 1 + rest[1..].iter().take_while(is_a_row).count();
        }
        let fits_the_dice = sides == Some(rest[run - 1].key.number);
        let is_followed = rest.get(run).is_some_and(|next| next.key.is_a_first());
        let is_under_its_title =
            above.first().is_some_and(|line| !line.ends_with('.') && line.len() < 80);
        let signs =
            [fits_the_dice, is_followed, is_under_its_title, !looks_like_rooms, !looks_like_rooms];
        return if is_a_table && signs.into_iter().filter(|is_so| *is_so).count() > 2 {
            run
        } else {
            0
        };
    };
    if rest.get(run).is_some_and(|next| next.key.follows(room.key)) {
        return run;
    }
    // The list may end on the room's own number, so that the next key seems to continue it.
    let is_introduced = is_a_table || above.first().is_some_and(|line| line.ends_with(':'));
    let before_the_next_room = rest[..run]
        .iter()
        .position(|it| it.key.follows(room.key) && it.line.style == room.line.style);
    match before_the_next_room {
        Some(length) if is_introduced || rest[length].evidence >= first.evidence + 10 => length,
        None if (is_introduced && !looks_like_rooms)
            || (first.line.style != room.line.style
                && run < 13
                && first.evidence < room.evidence) =>
        {
            run
        }
        _ => 0,
    }
}

/// Whether a line goes on to the two numbers after its own: "1 Rats. 2 Orcs. 3 Fog."
fn has_its_next_rolls_in_line(line: &str, roll: u32) -> bool {
    let rolls = pattern!(r"[.,;] \**([0-9]+)[.):*]* ?[-–— ]").captures_iter(line);
    rolls.filter_map(|found| found[1].parse::<u32>().ok()).take(2).eq([roll + 1, roll + 2])
}

/// The words that introduce a list: the last sentence above it, and a heading just above that. `above` runs upwards.
fn caption_of(above: &[&str]) -> String {
    let is_a_title =
        |line: &str| markdown_heading(line).is_some() || (line.len() < 60 && !line.ends_with('.'));
    let Some(nearest) = above.first() else { return String::new() };
    let sentence = nearest.rsplit(". ").next().unwrap_or_default();
    let title = above[1..].iter().find(|line| is_a_title(line)).filter(|_| {
        markdown_heading(nearest).is_none()
            && (!is_a_title(nearest) || nearest.contains(['|', ':']))
    });
    format!("{} {sentence}", title.unwrap_or(&"")).replace('*', "")
}

/// Takes out numbered headings that hold more keys than there are such headings, since they are chapters.
pub fn drop_chapters(numbered: &mut Vec<NumberedLine<'_>>, lines: &[&str]) {
    for depth in 1..=5 {
        let is_one = |it: &NumberedLine<'_>| {
            it.line.style == KeyStyle::Heading(depth) && !it.line.is_labelled
        };
        let (mut held, mut chapter, mut seen) = (0, None, 0);
        for it in numbered.iter() {
            let closes =
                |line: &&str| markdown_heading(line).is_some_and(|(other, _)| other <= depth);
            if lines[seen..=it.place].iter().any(closes) {
                chapter = is_one(it).then_some(it.key);
            }
            seen = it.place + 1;
            let is_its_own = |chapter: &RoomKey| {
                it.key == chapter || it.key.part.is_some() || it.key.follows(chapter)
            };
            held += usize::from(
                chapter.is_some_and(|chapter| !is_its_own(chapter)) && it.evidence >= CLEAR,
            );
        }
        if held > numbered.iter().filter(|it| is_one(it)).count() {
            numbered.retain(|it| !is_one(it));
        }
    }
}
