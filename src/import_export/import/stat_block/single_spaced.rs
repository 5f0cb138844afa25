//! Monsters that stand side by side with only one space between their columns, as a PDF's table is pasted.

use super::block::StatBlock;
use super::columns::{Placed, by_columns};
use super::labels::{StatLabel, key_of};
use crate::import_export::import::grid::Record;
use crate::units::pattern;

const MOST_SORTS: usize = 6;

/// Each needs a line of names, and as many figures for its AC as for its hit dice.
pub fn side_by_side(lines: &[&str]) -> Vec<Placed> {
    let places: Vec<usize> = (0..lines.len()).collect();
    let runs = places.split(|place| labelled(lines[*place]).is_none());
    runs.filter_map(|run| table(lines, run)).flatten().collect()
}

fn labelled(line: &str) -> Option<(&str, &str)> {
    let (label, value) = line.trim().split_once(": ")?;
    let is_known = key_of(label).is_some() || pattern!("(?i)^(?:fly|swim)").is_match(label);
    (is_known && !value.contains("  ")).then_some((label, value))
}

fn table(lines: &[&str], run: &[usize]) -> Option<Vec<Placed>> {
    let fields = || run.iter().filter_map(|place| Some((*place, labelled(lines[*place])?)));
    let figures = |key| {
        let (_, (_, value)) = fields().find(|(_, (label, _))| key_of(label) == Some(key))?;
        let words = words(value);
        words
            .iter()
            .all(|word| pattern!("^-?[0-9]").is_match(word) && !word.ends_with(','))
            .then_some(words.len())
    };
    let count = figures(StatLabel::Ac).filter(|count| {
        (2..=MOST_SORTS).contains(count) && figures(StatLabel::Hd) == Some(*count)
    })?;
    let above = run[0].checked_sub(1)?;
    let row = |place: usize, label: &str, values: Vec<String>| Record {
        line: place + 1,
        cells: [label.to_owned()].into_iter().chain(values).collect(),
    };
    let names = row(above, "", shared_out(lines[above], count)?);
    let rows = fields().map(|(place, (label, value))| {
        row(place, label, shared_out(value, count).unwrap_or_else(|| vec![value.into()]))
    });
    let doubt = Some("Only single spaces part its column from the others, so check its figures.");
    let monsters = by_columns(&Vec::from_iter([names].into_iter().chain(rows))).into_iter();
    Some(monsters.map(|(lines, block)| (lines, StatBlock { doubt, ..block })).collect())
}

/// The words of a value, each with any brackets or marks that follow it.
fn words(value: &str) -> Vec<&str> {
    pattern!(r"\S+(?: (?:[(\[][^()\[\]]*[)\]]|[‡†]|[-+] [0-9]\S*))*")
        .find_iter(value)
        .map(|word| word.as_str())
        .collect()
}

/// Cuts a value into parts of as many words each, if they all start alike: with a figure, or with a capital.
fn shared_out(value: &str, count: usize) -> Option<Vec<String>> {
    let words = words(value);
    let length =
        Some(words.len() / count).filter(|length| *length > 0 && length * count == words.len())?;
    let parts: Vec<String> = words.chunks(length).map(|part| part.join(" ")).collect();
    let all_match = |start: &regex::Regex| {
        parts.iter().all(|part| start.is_match(part) && !part.ends_with(','))
    };
    (all_match(pattern!("^-?[0-9]")) || all_match(pattern!(r"^\p{Lu}"))).then_some(parts)
}
