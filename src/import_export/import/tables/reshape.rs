//! Puts tables that are laid out in other ways into the usual shape: a column of rolls, with results beside it.

use super::layout::{Grid, names_a_roll};
use super::rolls::RollRange;
use crate::dice::Dice;
use crate::import_export::import::grid::Record;
use crate::import_export::import::{ImportRemarks, Quoted};
use crate::units::pattern;

fn record(line: usize, cells: impl IntoIterator<Item = impl Into<String>>) -> Record {
    Record { line, cells: cells.into_iter().map(Into::into).collect() }
}

/// Numbers rows that have no rolls, from `first`.
pub fn numbered(rows: Vec<Record>, first: i64) -> Vec<Record> {
    let with_a_roll = |(roll, row): (i64, Record)| {
        record(row.line, [roll.to_string()].into_iter().chain(row.cells))
    };
    (first..).zip(rows).map(with_a_roll).collect()
}

/// Numbers the rows under a header such as "d4", if their rolls were left blank and there is a row for each total.
pub fn fill_blank_rolls(rows: &mut [Record]) {
    let Some((header, body)) = rows.split_first_mut() else { return };
    let Some((least, most)) = Dice::within(header.cell(0)).next().map(|(_, dice)| dice.extremes())
    else {
        return;
    };
    if most - least + 1 == body.len() as i64 && body.iter().all(|row| row.cell(0).is_empty()) {
        (least..).zip(body).for_each(|(roll, row)| row.cells[0] = roll.to_string());
    }
}

/// Makes a row of each cell, if each starts with its own roll, as "4. Sefa" does.
pub fn from_numbered_cells(rows: &[Record]) -> Option<Vec<Record>> {
    let cells = rows.iter().flat_map(|row| row.filled().map(move |cell| (row.line, cell)));
    let mut items = cells
        .map(|(line, cell)| {
            let found = pattern!(r"^([0-9]+(?:[-–][0-9]+)?)[.):] +(.+)").captures(cell)?;
            Some((
                RollRange::read(&found[1])?.after_first_row().low(),
                record(line, [&found[1], &found[2]]),
            ))
        })
        .collect::<Option<Vec<_>>>()?;
    items.sort_by_key(|(roll, _)| *roll);
    let is_one_table = items.len() > 1 && items.is_sorted_by(|one, next| one.0 < next.0);
    is_one_table.then(|| items.into_iter().map(|(_, row)| row).collect())
}

/// The column from which a row holds nothing but rising rolls, if it has several.
fn start_of_rolls(row: &Record) -> Option<usize> {
    let start = usize::from(RollRange::read(row.cell(0)).is_none());
    let cells = row.cells.iter().skip(start).filter(|cell| !cell.is_empty());
    let rolls: Vec<RollRange> = cells.map(|cell| RollRange::read(cell)).collect::<Option<_>>()?;
    let follow = rolls.windows(2).all(|pair| pair[1].after_first_row().low() == pair[0].high() + 1);
    let is_headed = start == 0 || row.cell(0).is_empty() || names_a_roll(row.cell(0));
    (rolls.len() > 1 && follow && is_headed).then_some(start)
}

/// Turns each table whose rolls run across the top, so that they run down. Other rows are left as they are.
pub fn turned_down(rows: Vec<Record>) -> Vec<Record> {
    let (mut turned, mut rest, mut last_header) = (Vec::new(), &rows[..], None);
    while let [top, below @ ..] = rest {
        rest = below;
        let is_results = |row: &&Record| {
            row.filled().nth(1).is_some()
                && !row.filled().any(|cell| RollRange::read(cell).is_some())
                && !names_a_roll(row.cell(0))
        };
        let start = start_of_rolls(top);
        let results = &below[..start.map_or(0, |_| below.iter().take_while(is_results).count())];
        let Some(start) = start.filter(|_| !results.is_empty()) else {
            turned.push(top.clone());
            continue;
        };
        rest = &below[results.len()..];
        let column =
            |column| record(top.line, [top].into_iter().chain(results).map(|row| row.cell(column)));
        // A long table may run across in several bands, each under the same headings.
        let header = (start > 0).then(|| column(0));
        let cells = header.as_ref().map(|header| header.cells.clone());
        turned.extend(header.filter(|_| cells != last_header));
        last_header = cells;
        turned.extend((start..top.cells.len()).filter(|at| !top.cell(*at).is_empty()).map(column));
    }
    turned
}

/// Makes a row of each cell of a grid that has one die down its side and another across its top.
pub fn from_a_matrix(rows: &[Record], above: &[String]) -> Option<Grid> {
    let (top, body) = rows.split_first()?;
    let corner = top.cell(0);
    let has_two_dice =
        |text: &str| pattern!(r"(?i)\bd(?:44|66|88)\b|d[0-9]+\W+[0-9]?d[0-9]").is_match(text);
    let is_for_two =
        corner.is_empty() || has_two_dice(corner) || above.iter().any(|line| has_two_dice(line));
    let across = Record { line: top.line, cells: top.cells.iter().skip(1).cloned().collect() };
    let has_words = body.iter().any(|row| row.cell(1).contains(char::is_alphabetic));
    let has_rolls = body.iter().all(|row| RollRange::read(row.cell(0)).is_some());
    if !(is_for_two && has_words && has_rolls && start_of_rolls(&across) == Some(0)) {
        return None;
    }
    let cells = body.iter().flat_map(|row| {
        (1..top.cells.len())
            .map(|column| record(row.line, [row.cell(0), top.cell(column), row.cell(column)]))
    });
    Some(Grid { above: above.to_vec(), rows: cells.collect(), ..Grid::default() })
}

impl Grid {
    /// Merges the columns and the rows that belong together.
    pub fn joined(mut self, remarks: &mut ImportRemarks) -> Self {
        self.join_columns();
        if let Some((dice, rows)) = self.with_two_dice_as_digits() {
            let text = format!(
                "The table has two dice, which are read as the digits of one roll: {dice}."
            );
            remarks.at(self.rows[0].line, text);
            self.header = [dice].into_iter().chain(self.header.into_iter().skip(2)).collect();
            self.rows = rows;
        }
        self.join_wrapped_rows(remarks);
        self
    }

    /// Merges "From" and "To" columns into one, and likewise a monster column and the number column after it.
    fn join_columns(&mut self) {
        let is_a_number =
            pattern!(r"(?i)^(no\.?|#|number|na|qty|quantity|((no\.?|number|#) )?app(earing|\.)?)$");
        for column in (1..self.header.len()).rev() {
            let (before, heading) = (self.heading(column - 1), self.heading(column));
            let is_an_end = pattern!("(?i)^(from|min|low) (to|max|high)$")
                .is_match(&format!("{before} {heading}"));
            let follows_a_result = column > 1
                && !before.is_empty()
                && !names_a_roll(before)
                && self.heading(0) != heading;
            if !(is_an_end || (follows_a_result && is_a_number.is_match(heading))) {
                continue;
            }
            self.header.remove(column);
            if is_an_end {
                self.header[column - 1] = "Roll".into();
            }
            for row in self.rows.iter_mut().filter(|row| row.cells.len() > column) {
                match row.cells.remove(column) {
                    cell if cell.is_empty() => {}
                    cell if is_an_end => row.cells[column - 1] += &format!("-{cell}"),
                    cell => row.cells[column - 1] += &format!(" ({cell})"),
                }
            }
        }
    }

    /// If the second column's rolls start again for each roll in the first, returns the two as one roll, as a d66 is.
    fn with_two_dice_as_digits(&self) -> Option<(String, Vec<Record>)> {
        let mut groups = Vec::<(RollRange, Vec<&Record>)>::new();
        for row in &self.rows {
            match (groups.last_mut(), RollRange::read(row.cell(0))) {
                (Some((first, rows)), roll) if roll == Some(*first) || row.cell(0).is_empty() => {
                    rows.push(row)
                }
                (_, roll) => groups.push((roll?, vec![row])),
            }
        }
        let second = |row: &Record| RollRange::read(row.cell(1));
        let starts_again = |(_, rows): &&(RollRange, Vec<&Record>)| {
            rows.len() > 1 && second(rows[0]).is_some_and(|roll| roll.low() == 1)
        };
        let is_whole =
            |(_, rows): &&(RollRange, Vec<&Record>)| rows.len() == 1 && second(rows[0]).is_none();
        let divided = groups.iter().filter(starts_again).count();
        if divided < 2 || divided + groups.iter().filter(is_whole).count() < groups.len() {
            return None;
        }
        let sides = |column, highest: Option<i64>| {
            let stated = Dice::within(self.heading(column)).find_map(|(_, dice)| dice.sides());
            stated.map(i64::from).or(highest).filter(|sides| (2..=100).contains(sides))
        };
        let first_sides = sides(0, groups.iter().map(|(roll, _)| roll.high()).max())?;
        let second_sides =
            sides(1, self.rows.iter().filter_map(second).map(RollRange::high).max())?;
        let scale = 10_i64.pow(second_sides.ilog10() + 1);
        let mut joined = Vec::new();
        for (first, rows) in groups {
            for tens in first.low().max(1)..=first.high().min(first_sides) {
                joined.extend(rows.iter().map(|row| {
                    let units = second(row).unwrap_or(RollRange::of(1, second_sides));
                    let roll =
                        format!("{}-{}", tens * scale + units.low(), tens * scale + units.high());
                    record(row.line, [&roll].into_iter().chain(row.cells.iter().skip(2)))
                }));
            }
        }
        Some((format!("1d{first_sides}×{scale}+1d{second_sides}"), joined))
            .filter(|(_, rows)| !rows.is_empty())
    }

    /// Joins a row with no roll to the row on the line above, whose text it carries on.
    fn join_wrapped_rows(&mut self, remarks: &mut ImportRemarks) {
        let mut last_line = 0;
        for row in std::mem::take(&mut self.rows) {
            let follows = std::mem::replace(&mut last_line, row.line) + 1 == row.line;
            let has_no_roll =
                row.cell(0).is_empty() && !row.filled().any(|cell| RollRange::read(cell).is_some());
            match self.rows.last_mut() {
                Some(last) if follows && has_no_roll && RollRange::read(last.cell(0)).is_some() => {
                    remarks.at(
                        row.line,
                        format!(
                            "{} has no roll, and is added to the row above.",
                            Quoted(&row.text())
                        ),
                    );
                    last.cells.resize(last.cells.len().max(row.cells.len()), String::new());
                    for (cell, more) in last.cells.iter_mut().zip(row.cells) {
                        *cell = format!("{cell} {more}").trim().into();
                    }
                }
                _ => self.rows.push(row),
            }
        }
    }
}
