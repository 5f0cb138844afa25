//! Finds every stat block in a text: in fences, in tables and in running text.

use super::block::StatBlock;
use super::{aligned, columns, fence, fields, markup, single_spaced};
use crate::import_export::import::prose::{front_matter_length, normalise_typography};

/// Returns the text without its markup, and up to `most` blocks of each layout, in the order of the text. The text
/// keeps its line numbers, and is blank where fences and tables of monsters were.
pub fn blocks(text: &str, most: usize) -> (String, Vec<StatBlock>) {
    let text = text.replace("&nbsp;", " ").replace("&times;", "x").replace("&amp;", "&");
    let text = normalise_typography(&text);
    let mut lines: Vec<&str> = text.split('\n').collect();
    let mut placed = fence::monsters(&lines);
    let front_matter = 0..front_matter_length(lines.iter().copied());
    let blank = |lines: &mut [&str], places: std::ops::Range<usize>| {
        let end = places.end.min(lines.len());
        lines[places.start.min(end)..end].fill("");
    };
    blank(&mut lines, front_matter);
    placed.iter().for_each(|(places, _)| blank(&mut lines, places.clone()));
    let mut in_tables = columns::monsters(&lines);
    if in_tables.is_empty() {
        in_tables = aligned::side_by_side(&lines);
        in_tables.extend(single_spaced::side_by_side(&lines));
        in_tables.extend(aligned::labels_first(&mut lines));
    }
    in_tables.iter().for_each(|(places, _)| blank(&mut lines, places.clone()));
    placed.extend(in_tables);

    let plain = markup::plain_text(&lines);
    let starts: Vec<usize> =
        [0].into_iter().chain(plain.match_indices('\n').map(|(end, _)| end + 1)).collect();
    let at_its_line = |(places, block): columns::Placed| {
        let start = starts.get(places.end.saturating_sub(1)).copied().unwrap_or(plain.len());
        StatBlock { span: start..start, ..block }
    };
    let mut blocks: Vec<StatBlock> = placed
        .into_iter()
        .take(most)
        .map(at_its_line)
        .chain(fields::blocks(&plain).take(most))
        .collect();
    blocks.sort_by_key(|block| block.span.start);
    (plain, blocks)
}
