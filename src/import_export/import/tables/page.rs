//! Finding the tables and the lists in a page of Markdown or plain text.

use super::items::{bullet, counted_bullets, item, split_list_items};
use super::layout::{Grid, names_a_roll};
use super::rolls::RollRange;
use super::{reshape, sections};
use crate::dice::Dice;
use crate::import_export::import::grid::{MOST_COLUMNS, Record};
use crate::import_export::import::prose::{
    cells, front_matter_length, is_divider_line, without_markup,
};
use crate::import_export::import::{ImportRemarks, Quoted};
use crate::units::pattern;

#[derive(Default)]
struct TableLayout {
    grids: Vec<Grid>,
    lists: Vec<Grid>,
    heading: Option<String>,
    prose: Vec<String>,
    piped: Vec<Record>,
    /// Whether the first of `piped` is above a divider.
    has_a_header: bool,
    is_in_a_list: bool,
    /// Whether the last list item had a full stop or a bracket after its roll, as in "1." or "1)".
    is_marked: bool,
    /// The last line that was a part of a list.
    end_of_the_list: usize,
}

pub fn grids(text: &str, remarks: &mut ImportRemarks) -> Vec<Grid> {
    let (mut page, has_dashes) =
        (TableLayout::default(), pattern!(r"(?m)^[0-9]+ - [^0-9]").is_match(text));
    // A PDF may give each roll a line of its own. The blank line keeps the count of lines.
    let text = &*pattern!(r"(?m)^([0-9]{1,3}(?:[-–][0-9]{1,3})?)\r?\n(\p{L}[^\n]*)")
        .replace_all(text, "$1 $2\n");
    let counted = counted_bullets(text);
    let lines = (1..).zip(text.lines()).skip(front_matter_length(text.lines()));
    for (line, whole) in lines.filter(|(_, text)| !text.trim().is_empty()) {
        let text = whole.trim().trim_start_matches(['>', ' ']);
        let text =
            &text[pattern!(r"^\[![\w-]+\][-+]? *").find(text).map_or(0, |callout| callout.end())..];
        // A table that is drawn in boxes has a line under every row.
        if pattern!(r"^\+[-=:+]+\+$").is_match(text) {
            page.has_a_header |= page.piped.len() == 1;
            continue;
        }
        if is_divider_line(text) {
            page.divide(line, remarks);
            continue;
        }
        let is_tabbed = text.matches('\t').count() > 1 && !text.contains("\t\t");
        if is_tabbed || text.contains('|') && (text.starts_with('|') || !text.contains("[[")) {
            let cells = cells(&text.replace('\t', if is_tabbed { "|" } else { " " }))
                .iter()
                .take(MOST_COLUMNS)
                .map(|cell| without_markup(cell))
                .collect();
            page.piped.extend(
                Some(Record { line, cells }).filter(|record| record.filled().next().is_some()),
            );
            continue;
        }
        page.end_the_table(remarks);
        if let Some(id) = pattern!(r"^\^([\w-]+)$").captures(text) {
            let last = page.grids.last_mut().into_iter().chain(page.lists.last_mut());
            let last = last.max_by_key(|grid| grid.rows[0].line).filter(|_| page.prose.is_empty());
            last.into_iter().for_each(|grid| grid.id = Some(id[1].into()));
            continue;
        }
        for text in split_list_items(text) {
            // If other lines look like "2 - A gem", then "1 - 10 gold pieces" is roll 1, not the range 1 to 10.
            let text = &if has_dashes {
                pattern!(r"^([0-9]+) - ([0-9]+ [^-])").replace(text, "$1. $2")
            } else {
                text.into()
            };
            let is_wrapped = page.is_in_a_list
                && page.is_marked
                && page.prose.is_empty()
                && pattern!(r"^-?[0-9]+ [^-–—]").is_match(text);
            let carries_on = page.is_in_a_list
                && page.end_of_the_list + 1 == line
                && (is_wrapped
                    || text.starts_with(char::is_lowercase)
                    || whole.starts_with([' ', '\t']));
            let item = if counted.contains(&line) { bullet(text) } else { item(text) };
            match (pattern!(r"^#+\s+(.*)").captures(text), item.filter(|_| !is_wrapped)) {
                (Some(heading), _) => {
                    (page.heading, page.prose, page.is_in_a_list) =
                        (Some(without_markup(&heading[1])), Vec::new(), false)
                }
                (None, Some((roll, result))) => {
                    page.add_to_a_list(line, roll, result, remarks);
                    page.is_marked = pattern!(r"^[0-9][-–0-9,+]*[.)]").is_match(text);
                }
                (None, None) if carries_on => {
                    let last = page.lists.last_mut().and_then(|list| list.rows.last_mut());
                    last.into_iter()
                        .for_each(|last| last.cells[1] += &format!(" {}", without_markup(text)));
                    page.end_of_the_list = line;
                }
                (None, None) => page.prose.push(without_markup(text)),
            }
        }
    }
    page.end_the_table(remarks);
    page.finish(remarks)
}

impl TableLayout {
    fn above(&mut self) -> Vec<String> {
        self.heading.iter().cloned().chain(self.prose.drain(..)).collect()
    }

    /// Notes a divider. One under a row that follows an empty line starts another table.
    fn divide(&mut self, line: usize, remarks: &mut ImportRemarks) {
        if let [.., before, header] = &self.piped[..]
            && before.line + 1 < header.line
            && header.line + 1 == line
            && self.has_a_header
        {
            let header = self.piped.pop();
            self.end_the_table(remarks);
            self.heading = None;
            self.piped.extend(header);
        }
        self.has_a_header |= self.piped.len() == 1;
    }

    fn end_the_table(&mut self, remarks: &mut ImportRemarks) {
        if self.piped.is_empty() {
            return;
        }
        let (above, mut rows) = (self.above(), std::mem::take(&mut self.piped));
        let headers = usize::from(std::mem::take(&mut self.has_a_header));
        reshape::fill_blank_rolls(&mut rows);
        let (header, body) =
            (rows[..headers].iter().flat_map(|header| header.cells.clone()), &rows[headers..]);
        let has_no_rolls = body.len() > 1
            && body.iter().flat_map(Record::filled).all(|cell| RollRange::read(cell).is_none());
        let is_one_column = rows.iter().all(|row| row.cells.len() == 1);
        let first_roll = first_roll_for(body.len(), &above).filter(|_| has_no_rolls);
        self.is_in_a_list = false;
        if let Some(cells) =
            reshape::from_numbered_cells(&rows).or_else(|| reshape::from_numbered_cells(body))
        {
            let title = header.filter(|cell| !cell.is_empty() && item(cell).is_none()).take(1);
            self.grids.push(Grid {
                above: above.into_iter().chain(title).collect(),
                rows: cells,
                ..Grid::default()
            });
        } else if (is_one_column && body.len() > 1)
            || (first_roll.is_some() && !names_a_roll(rows[0].cell(0)))
        {
            // A lone column's heading may hold the dice, so it serves as a title.
            let header: Vec<String> = [String::new()].into_iter().chain(header).collect();
            let above =
                above.into_iter().chain(header.get(1).filter(|_| is_one_column).cloned()).collect();
            let rows = reshape::numbered(rows.split_off(headers), first_roll.unwrap_or(1));
            self.grids.push(Grid { above, header, rows, id: None });
        } else {
            self.grids.extend(sections::of_rows(rows, above, remarks));
        }
    }

    /// Adds an item to the current list, or starts a new list. Prose between two items of one list is appended to the
    /// earlier item.
    fn add_to_a_list(
        &mut self,
        line: usize,
        roll: Option<String>,
        text: String,
        remarks: &mut ImportRemarks,
    ) {
        self.end_of_the_list = line;
        let record = Record { line, cells: vec![roll.unwrap_or_default(), text] };
        let low = |record: &Record| RollRange::read(record.cell(0)).map(RollRange::low);
        let follows = |list: &&mut Grid| match (
            low(&list.rows[0]),
            low(&list.rows[list.rows.len() - 1]),
            low(&record),
        ) {
            (Some(first), Some(last), Some(next)) => {
                // A list may end in "0" or "00", for 10 or 100.
                next > last
                    || (next == 0 && last > first)
                    || (self.prose.is_empty() && (next > first || last == first))
            }
            (first, _, next) => first == next && self.prose.is_empty(),
        };
        if let Some(list) = self.lists.last_mut().filter(|_| self.is_in_a_list).filter(follows) {
            // A table that runs over a page has its headings again.
            self.prose.retain(|line| !list.above.iter().rev().take(3).any(|above| above == line));
            let more = std::mem::take(&mut self.prose).join(" ");
            if let Some(last) = list.rows.last_mut().filter(|_| !more.is_empty()) {
                remarks.at(
                    last.line,
                    format!("{} has no roll, and is added to the row above.", Quoted(&more)),
                );
                last.cells[1] += &format!(" {more}");
            }
            list.rows.push(record);
        } else {
            let above = self.above();
            self.lists.push(Grid { above, rows: vec![record], ..Grid::default() });
            self.is_in_a_list = true;
        }
    }

    /// Returns the grids, including the lists that count as tables. A list may be ordinary prose, so one with no
    /// rolls counts only under a title with as many rolls as it has items.
    fn finish(mut self, remarks: &mut ImportRemarks) -> Vec<Grid> {
        let has_tables = !self.grids.is_empty();
        let has_only_bullets =
            !has_tables && self.lists.iter().all(|list| list.rows[0].cell(0).is_empty());
        let heads_prose = pattern!(
            r"(?i)\b(?:how to|steps?|procedures?|sequence|contents|instructions|creation|rules|usage|notes|credits|licen[cs]e)\b"
        );
        for mut list in self.lists.into_iter().filter(|list| list.rows.len() > 1) {
            let first = list.rows[0].clone();
            let titles = || list.above.first().into_iter().chain(list.above.last());
            let has_dice = titles().any(|line| Dice::within(line).next().is_some());
            let is_numbered = !first.cell(0).is_empty();
            let has_rolls = list.rows.iter().any(|row| row.cell(0) != first.cell(0));
            let has_ranges =
                is_numbered && list.rows.iter().any(|row| row.cell(0).parse::<u32>().is_err());
            let first_roll = first_roll_for(list.rows.len(), &list.above);
            let is_prose = titles().any(|line| heads_prose.is_match(line));
            let is_plausible =
                !is_prose && (!has_tables || (has_dice && has_rolls && list.rows.len() > 3));
            if first_roll.is_some()
                || list.id.is_some()
                || has_ranges
                || (is_numbered && is_plausible)
                || (has_only_bullets && !is_prose && !has_dice && are_results(&list.rows))
            {
                if !has_rolls {
                    list.rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
                    list.rows = reshape::numbered(list.rows, first_roll.unwrap_or(1));
                }
                self.grids.push(list);
            } else if is_numbered || has_dice || (list.above.len() == 1 && !is_prose) {
                let advice =
                    format!("To make it a table, put d{} in its heading.", list.rows.len());
                remarks.at(
                    first.line,
                    format!("The list from {} is skipped. {advice}", Quoted(first.cell(1))),
                );
            }
        }
        self.grids.sort_by_key(|grid| grid.rows[0].line);
        self.grids
    }
}

/// The least roll of the dice in a heading, or in the line just above, that have a total for each of so many results.
fn first_roll_for(results: usize, above: &[String]) -> Option<i64> {
    let titles = above.first().into_iter().chain(above.last());
    let mut ends = titles.flat_map(|line| Dice::within(line)).map(|(_, dice)| dice.extremes());
    ends.find(|(least, most)| most - least + 1 == results as i64).map(|(least, _)| least)
}

/// Whether bullets are many and short, and are neither sentences nor priced goods.
fn are_results(bullets: &[Record]) -> bool {
    let is_a_result = |text: &str| {
        text.split(' ').count() <= 8
            && !pattern!(r"(?i)[.!?:]$|[0-9] ?[cspge]p\b|: ").is_match(text)
    };
    bullets.len() > 5 && bullets.iter().all(|bullet| is_a_result(bullet.cell(1)))
}
