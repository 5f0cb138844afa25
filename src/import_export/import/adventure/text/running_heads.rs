//! Finds the running heads and page numbers in text that was copied out of a book.

use std::collections::{BTreeMap, BTreeSet};

use super::has_stats;
use crate::units::pattern;

const FORM_FEED: char = '\u{c}';

/// A page has at least this many lines, so numbered lines that are closer together are not its heads.
const SHORTEST_PAGE: usize = 15;

/// A line's words in order of the alphabet, without numbers. Facing pages often mirror the same head.
pub fn signature(line: &str) -> String {
    let mut words: Vec<&str> =
        line.split(|letter: char| !letter.is_alphabetic()).filter(|it| !it.is_empty()).collect();
    words.sort_unstable();
    words.join(" ").to_lowercase()
}

fn could_be_a_head(line: &str) -> bool {
    !line.is_empty()
        && line.len() < 160
        && !has_stats(line)
        && !pattern!(
            r"[#*>☐]|^\||[.,:]$|^[0-9]+[.):] |^[0-9]+[-–][0-9]+$|(?i:^(?:room|area|hex|level) [0-9]| [cseg]p$)"
        )
        .is_match(line)
}

fn page_number(line: &str) -> Option<u32> {
    let found =
        pattern!(r"^[-–— ]*([0-9]{1,3})(?:[^0-9]|$)|(?:^|[^0-9])([0-9]{1,3})$").captures(line)?;
    found.get(1).or(found.get(2))?.as_str().parse().ok()
}

/// Returns the other lines, and one example of each head.
pub fn strip(lines: Vec<&str>) -> (Vec<&str>, Vec<String>) {
    let bare = |place: usize| lines[place].trim();
    let mut alike = BTreeMap::<String, Vec<usize>>::new();
    for place in (0..lines.len()).filter(|place| could_be_a_head(bare(*place))) {
        alike.entry(signature(bare(place))).or_default().push(place);
    }
    let counts_pages = |words: &str, places: &[usize]| {
        let pages: Vec<(usize, u32)> =
            places.iter().filter_map(|place| Some((*place, page_number(bare(*place))?))).collect();
        let is_telling =
            words.is_empty() || words.contains("page") || words.matches(' ').count() > 1;
        pages.len() >= if is_telling { 2 } else { 4 }
            && pages.windows(2).all(|pair| {
                pair[1].0 - pair[0].0 >= SHORTEST_PAGE
                    && (1..=4).contains(&pair[1].1.wrapping_sub(pair[0].1))
            })
    };
    let numbered = alike.iter().filter(|(words, places)| counts_pages(words, places));
    let mut heads: BTreeSet<usize> = numbered.flat_map(|(_, places)| places.clone()).collect();
    let feeds = (0..lines.len()).filter(|place| lines[*place].contains(FORM_FEED));
    let page_ends: BTreeSet<usize> = feeds.chain(heads.iter().copied()).collect();
    for places in alike.values() {
        let at_an_end =
            |place: &usize| page_ends.range(place.saturating_sub(2)..=place + 2).next().is_some();
        let at_ends: Vec<usize> = places.iter().copied().filter(at_an_end).collect();
        if at_ends.len() > 1 && at_ends.len() + 2 >= places.len() {
            heads.extend(at_ends);
        }
    }
    let last = lines.iter().rposition(|line| !line.trim().is_empty());
    heads.extend(last.filter(|last| !heads.is_empty() && bare(*last).parse::<u16>().is_ok()));

    let mut seen = BTreeSet::new();
    let examples =
        heads.iter().map(|place| bare(*place)).filter(|head| seen.insert(signature(head)));
    let examples = examples.map(str::to_owned).collect();
    // The blank lines around a head would part the sentence that runs over the page.
    let is_dropped = |place: usize| {
        heads.contains(&place)
            || (bare(place).is_empty()
                && heads.range(place.saturating_sub(2)..=place + 2).next().is_some())
    };
    let kept = (0..lines.len()).filter(|place| !is_dropped(*place));
    (kept.map(|place| lines[place].trim_matches(FORM_FEED)).collect(), examples)
}
