//! Decides whether a text is a spreadsheet, a page or a bare list, and finds its grids.

use super::items::item;
use super::layout::{Grid, is_a_date, is_a_weight};
use super::rolls::RollRange;
use super::{page, reshape, sections};
use crate::dice::Dice;
use crate::import_export::import::ImportRemarks;
use crate::import_export::import::grid::{self, Record};

pub fn grids(text: &str, remarks: &mut ImportRemarks) -> Vec<Grid> {
    let count = |is_it: &dyn Fn(&str) -> bool| text.lines().filter(|line| is_it(line)).count();
    let in_a_page =
        count(&|line| line.contains('|') || (!line.contains('\t') && item(line).is_some()));
    let records = grid::records(text);
    let in_columns = records
        .iter()
        .filter(|record| {
            record.filled().nth(1).is_some()
                && (record.filled().any(|cell| RollRange::read(cell).is_some())
                    || record.filled().any(|cell| is_a_weight(cell) || is_a_date(cell)))
        })
        .count();
    // A page that is pasted may have both kinds. A spreadsheet puts quotes around a cell that holds a list.
    let has_both = in_a_page > 2 && text.contains('\t') && !text.contains('"');
    if in_columns > in_a_page && !has_both {
        return sections::of_rows(records, Vec::new(), remarks);
    }
    let grids = page::grids(text, remarks);
    if grids.is_empty() && in_a_page == 0 { Vec::from_iter(one_column(records)) } else { grids }
}

/// Reads a text that is nothing but results, one a line, as a spreadsheet of one column is.
fn one_column(mut records: Vec<Record>) -> Option<Grid> {
    // Prose is in paragraphs or in wrapped lines, and never one sentence to each of many lines.
    let are_sentences = records.len() > 5
        && records.is_sorted_by(|one, next| one.line + 1 == next.line)
        && records
            .iter()
            .all(|it| it.cell(0).starts_with(char::is_uppercase) && it.text().len() < 250);
    let is_a_result = |record: &Record| {
        let text = record.text();
        let is_short = text.split(' ').count() <= 8 && !text.ends_with(['.', '!', '?']);
        (is_short || are_sentences)
            && RollRange::read(&text).is_none()
            && !text.ends_with(':')
            && !text.starts_with('#')
    };
    let single = records.iter().filter(|record| record.filled().nth(1).is_none()).count();
    let has_commas = are_sentences
        && records
            .iter()
            .all(|it| it.cell(1).is_empty() || it.cell(1).starts_with(char::is_lowercase));
    let has_columns = 4 * single < 3 * records.len() && !has_commas;
    if records.len() < 3 || has_columns || !records[1..].iter().all(is_a_result) {
        return None;
    }
    let is_a_die = |sides: usize| [4, 6, 8, 10, 12, 20, 30, 50, 100].contains(&sides);
    let first = records[0].text();
    let is_titled = !is_a_result(&records[0])
        || Dice::within(&first).next().is_some()
        || (is_a_die(records.len() - 1) && !is_a_die(records.len()));
    let titles = records.drain(..usize::from(is_titled)).map(|title| title.text());
    let above = titles.filter(|title| !title.eq_ignore_ascii_case("name")).collect();
    let rows = records.into_iter().map(|record| Record { cells: vec![record.text()], ..record });
    Some(Grid { above, rows: reshape::numbered(rows.collect(), 1), ..Grid::default() })
}
