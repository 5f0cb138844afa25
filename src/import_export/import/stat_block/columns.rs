//! Tables that hold monsters, a row or a column each.

use std::ops::Range;

use super::block::StatBlock;
use super::labels::{StatLabel, key_of};
use super::markup::plain_line;
use crate::import_export::import::grid::{self, MOST_COLUMNS, Record};
use crate::import_export::import::prose::{cells, is_divider_line};
use crate::units::pattern;

/// A stat block, with the indexes of the lines that it was read from.
pub type Placed = (Range<usize>, StatBlock);

/// The monsters in the Markdown tables of a text or, if there are none, in its rows as a spreadsheet.
pub fn monsters(lines: &[&str]) -> Vec<Placed> {
    let numbered: Vec<(usize, &str)> = (1..).zip(lines.iter().copied()).collect();
    let piped = numbered.split(|(_, text)| !text.contains('|')).flat_map(|run| {
        let rows = run.iter().filter(|(_, text)| !is_divider_line(text));
        let rows: Vec<Record> =
            rows.map(|(line, text)| Record { line: *line, cells: cells(text) }).collect();
        // One column of values reads as well as running text, which also finds what is said around it.
        let across = Some(by_columns(&rows)).filter(|monsters| monsters.len() > 1);
        across.unwrap_or_else(|| by_rows(&rows))
    });
    Some(piped.collect::<Vec<_>>()).filter(|found| !found.is_empty()).unwrap_or_else(|| {
        let records = grid::records(&lines.join("\n"));
        let tabbed = grid::tabbed_records(lines);
        let across = |records: &[Record]| -> Vec<Placed> {
            records.chunk_by(|one, next| one.line + 1 == next.line).flat_map(by_columns).collect()
        };
        // Prose between the tables may have more commas than they have tabs.
        let side_by_side =
            across(&tabbed).into_iter().filter(|(_, block)| block.is_a_column).collect();
        let ways = [by_rows(&records), across(&records), by_rows(&tabbed), side_by_side];
        ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    })
}

fn lines_of(record: &Record) -> Range<usize> {
    let breaks: usize = record.cells.iter().map(|cell| cell.matches('\n').count()).sum();
    record.line - 1..record.line + breaks
}

/// The headings of a table's columns, or of its rows.
struct StatHeadings<'a> {
    headings: Vec<(&'a str, Option<StatLabel>)>,
    /// Which of them holds the names.
    name: Option<usize>,
}

impl<'a> StatHeadings<'a> {
    /// Returns `None` unless they include the AC, and the hit dice or hit points.
    fn read(cells: impl Iterator<Item = &'a str>) -> Option<Self> {
        let headings: Vec<_> = cells.take(MOST_COLUMNS).map(|cell| (cell, key_of(cell))).collect();
        let has = |wanted| headings.iter().any(|(_, key)| *key == Some(wanted));
        if !has(StatLabel::Ac) || !(has(StatLabel::Hd) || has(StatLabel::Hp)) {
            return None;
        }
        let is_the_name = pattern!(r"(?i)^\W*(?:(?:monster|creature|npc)s?|(?:monster )?name)\W*$");
        let is_a_number = pattern!(r"(?i)^\W*(?:id|no|roll|[0-9]*d[0-9]+|#|qty)\W*$");
        let before_the_figures = headings.iter().take_while(|(_, key)| key.is_none());
        let others =
            || before_the_figures.enumerate().filter(|(_, (cell, _))| !is_a_number.is_match(cell));
        let name = headings.iter().position(|(cell, _)| is_the_name.is_match(cell));
        let name = name.or_else(|| Some(others().min_by_key(|(_, (cell, _))| cell.is_empty())?.0));
        Some(Self { headings, name })
    }

    /// Returns `None` for values that are no monster's, such as a title between the rows.
    fn block<'v>(&self, values: impl Iterator<Item = &'v str>) -> Option<StatBlock> {
        let mut block = StatBlock::default();
        for (place, ((heading, key), value)) in self.headings.iter().zip(values).enumerate() {
            let value = plain_line(value);
            match key {
                _ if Some(place) == self.name => {
                    block.name = Some(value).filter(|name| !name.is_empty())
                }
                None if pattern!(r"(?i)^\W*(?:fly|swim)(?:ming|ing)?\W*$").is_match(heading) => {
                    block.add_speed(heading, &value)
                }
                Some(StatLabel::Move) if let Some(way) = pattern!("(?i)fly|swim").find(heading) => {
                    block.add_speed(way.as_str(), &value)
                }
                Some(key) => block.add(*key, heading, &value),
                None => {
                    let is_for_notes = pattern!(r"(?i)^\W*(?:$|notes?|special|description|abilit)")
                        .is_match(heading);
                    block
                        .unknown_headings
                        .extend((!is_for_notes && !value.is_empty()).then(|| (*heading).into()));
                    block.add(StatLabel::Other, heading, &value)
                }
            }
        }
        let figures = [StatLabel::Ac, StatLabel::Hd].map(|key| block.get(key));
        let has_a_figure =
            figures.iter().flatten().any(|value| pattern!("^[^A-Za-z]*[0-9]").is_match(value));
        let has_only_words = figures
            .iter()
            .all(|value| value.is_some_and(|value| pattern!("^[^0-9]{1,15}$").is_match(value)));
        (has_a_figure || has_only_words).then_some(block)
    }
}

fn by_rows(records: &[Record]) -> Vec<Placed> {
    let (mut monsters, mut header) = (Vec::new(), None);
    for record in records {
        let cells = || record.cells.iter().map(String::as_str);
        if let Some(headings) = StatHeadings::read(cells()) {
            header = Some((Some(lines_of(record).start), headings));
        } else if let Some((first_line, headings)) = &mut header
            && let Some(block) = headings.block(cells())
        {
            let lines = lines_of(record);
            monsters.push((first_line.take().unwrap_or(lines.start)..lines.end, block));
        }
    }
    monsters
}

/// Reads a table whose labels run down its first column, under a row of names if there is one.
pub fn by_columns(records: &[Record]) -> Vec<Placed> {
    let is_labelled = |record: &Record| key_of(record.cell(0)).is_some();
    let (Some(first), Some(last)) =
        (records.iter().position(is_labelled), records.iter().rposition(is_labelled))
    else {
        return Vec::new();
    };
    let has_names = first > 0 && !records[first - 1].cell(1).is_empty();
    let rows = &records[first - usize::from(has_names)..=last];
    // Labels in another column too mean that the table is one monster's, in two halves.
    let is_a_label = |cell: &String| key_of(cell).is_some_and(|key| key != StatLabel::Other);
    let is_halved = rows.iter().any(|row| row.cells.iter().skip(1).any(is_a_label));
    let headings = StatHeadings::read(rows.iter().map(|row| row.cell(0)));
    // A line with no label carries on the value above it, which only running text can read.
    let is_wrapped = rows.iter().all(|row| row.filled().count() <= 2)
        && rows[1..].iter().any(|row| row.cells.len() == 1 && !row.cell(0).ends_with(':'));
    let Some(mut headings) =
        headings.filter(|_| !is_halved && !is_wrapped && rows.len() <= MOST_COLUMNS)
    else {
        return Vec::new();
    };
    headings.name = has_names.then_some(0);
    let width = |key| {
        rows.iter().find(|row| key_of(row.cell(0)) == Some(key)).map_or(0, |row| row.cells.len())
    };
    let lines = lines_of(&rows[0]).start..lines_of(&records[last]).end;
    let width = width(StatLabel::Ac).max(width(StatLabel::Hd)).min(MOST_COLUMNS);
    let is_used = |column: &usize| rows.iter().any(|row| !row.cell(*column).is_empty());
    let monster = |column| {
        // A value that is written once stands for every column.
        let values = rows.iter().map(|row| match row.filled().nth(1) {
            Some(only) if row.filled().count() == 2 && is_labelled(row) => only,
            _ => row.cell(column),
        });
        let kind =
            Some(plain_line(rows[0].cell(0))).filter(|corner| has_names && names_a_kind(corner));
        Some((lines.clone(), StatBlock { is_a_column: width > 2, kind, ..headings.block(values)? }))
    };
    (1..width).filter(is_used).filter_map(monster).collect()
}

/// Whether the corner of a table names what its monsters all are, and is not just a heading for the labels.
fn names_a_kind(corner: &str) -> bool {
    corner.starts_with(char::is_uppercase)
        && !pattern!(r"(?i)^(?:stat|attr|name|type|monster|creature|variant|size|kind|trait|field|prop|char|feat)").is_match(corner)
}
