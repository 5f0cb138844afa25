//! Making a table of each result column of a grid.

use super::layout::{Grid, is_a_date, names_a_roll, names_a_weight};
use super::rolls::{self, RollRange};
use super::titles::naming;
use crate::dice::Dice;
use crate::import_export::import::grid::{Record, hundredths, numbers_of_a_date};
use crate::import_export::import::prose::collapse_whitespace;
use crate::import_export::import::{ImportRemarks, Quoted};
use crate::rules::{Row, Table};
use crate::units::{Name, pattern};

/// An imported table, with the line of the text that each row came from.
pub struct FoundTable {
    pub table: Table,
    pub lines: Vec<usize>,
    /// Other names that links may use for it.
    pub aliases: Vec<Name>,
    pub dice_are_assumed: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum ColumnRole {
    Rolls,
    Weights,
    Results,
    Empty,
}

fn weight(cell: &str) -> Option<u32> {
    hundredths(cell.trim_end_matches(['%', ' ']))?.try_into().ok()
}

/// The rolls of a cell that a spreadsheet has made a date of.
fn undated(row: &Record, column: usize, remarks: &mut ImportRemarks) -> Option<RollRange> {
    let (low, high) = numbers_of_a_date(row.cell(column))?;
    let date = Quoted(row.cell(column));
    remarks.at(
        row.line,
        format!("The spreadsheet has made a date of a roll, so {date} is read as {low}-{high}."),
    );
    Some(RollRange::of(low.into(), high.into()))
}

impl Grid {
    fn column(&self, column: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(column)).filter(|cell| !cell.is_empty())
    }

    fn is_mostly(&self, column: usize, is_it: impl Fn(&str) -> bool) -> bool {
        self.column(column).filter(|cell| is_it(cell)).count() * 2 > self.column(column).count()
    }

    fn roles(&self) -> Vec<ColumnRole> {
        let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let has_rolls = |column| {
            self.is_mostly(column, |cell| RollRange::read(cell).is_some() || is_a_date(cell))
        };
        let has_weights = |column| self.is_mostly(column, |cell| weight(cell).is_some());
        // In a list of goods, the weight is what each one weighs.
        let has_prices =
            self.header.iter().any(|heading| pattern!(r"(?i)^(?:cost|price)").is_match(heading));
        let by_heading = |column| match self.heading(column) {
            _ if self.column(column).next().is_none() => ColumnRole::Empty,
            heading if names_a_weight(heading) && has_weights(column) && !has_prices => {
                ColumnRole::Weights
            }
            heading if names_a_roll(heading) && has_rolls(column) => ColumnRole::Rolls,
            _ => ColumnRole::Results,
        };
        let mut roles: Vec<ColumnRole> = (0..width).map(by_heading).collect();
        let filled: Vec<usize> =
            (0..width).filter(|column| roles[*column] != ColumnRole::Empty).collect();
        match filled[..] {
            _ if roles.contains(&ColumnRole::Rolls) => {}
            [first, ..] if roles[first] == ColumnRole::Results && has_rolls(first) => {
                roles[first] = ColumnRole::Rolls
            }
            // Numbers under no heading may be prices, so they count only as percentages.
            [_, second]
                if self.header.is_empty()
                    && self.column(second).filter_map(weight).map(u64::from).sum::<u64>()
                        == 100 * 100 =>
            {
                roles[second] = ColumnRole::Weights
            }
            _ => {}
        }
        // Several columns of rolls may stand before the results, under headings such as "Day" and "Night".
        for column in 1..width.saturating_sub(1) {
            if roles[column - 1] == ColumnRole::Rolls && self.covers_a_die(column) {
                roles[column] = ColumnRole::Rolls;
            }
        }
        for column in 2..width.saturating_sub(1) {
            let earlier = roles[..column - 1].iter().rposition(|role| *role == ColumnRole::Rolls);
            if roles[column - 1] != ColumnRole::Rolls
                && earlier.is_some_and(|earlier| self.carries_on(column, earlier))
            {
                roles[column] = ColumnRole::Rolls;
            }
        }
        roles
    }

    /// Whether a column has ranges that start at 1, and follow one another with no gap.
    fn covers_a_die(&self, column: usize) -> bool {
        let rolls: Option<Vec<_>> = self.column(column).map(RollRange::read).collect();
        rolls.is_some_and(|rolls| {
            rolls.first().is_some_and(|first| first.low() == 1)
                && rolls.iter().any(|roll| roll.low() < roll.high())
                && rolls.is_sorted_by(|one, next| one.high() + 1 == next.after_first_row().low())
        })
    }

    /// Whether a column's rolls carry on from an earlier one's, as when a long table is printed in two halves.
    fn carries_on(&self, column: usize, earlier: usize) -> bool {
        let rolls = |column| self.column(column).map(RollRange::read).collect::<Option<Vec<_>>>();
        let (Some(own), Some(before)) = (rolls(column), rolls(earlier)) else { return false };
        let own: Vec<i64> = own.into_iter().map(|roll| roll.after_first_row().low()).collect();
        let last = before.iter().map(|roll| roll.high()).max().unwrap_or(0);
        // The halves of a d66 are five apart.
        let is_next = own.first().is_some_and(|first| *first <= last + 5);
        let is_apart = before.iter().all(|roll| own.binary_search(&roll.low()).is_err());
        own.is_sorted_by(|one, next| one < next)
            && is_next
            && is_apart
            && self.heading(column) == self.heading(earlier)
    }

    /// Each row's roll, read from a column of rolls or weights. `None` for a row that has none.
    fn rolls(
        &self,
        column: usize,
        role: ColumnRole,
        remarks: &mut ImportRemarks,
    ) -> Vec<Option<RollRange>> {
        let weights = || self.column(column).filter_map(weight);
        let unit = [100, 10]
            .into_iter()
            .find(|unit| weights().all(|weight| weight % unit == 0))
            .unwrap_or(1);
        let mut total = 0;
        let mut is_past_zero = false;
        let roll = |row: &Record| {
            let cell = row.cell(column);
            let roll = match role {
                ColumnRole::Weights => weight(cell).filter(|weight| *weight > 0).map(|weight| {
                    let from = total + 1;
                    total += i64::from(weight / unit);
                    RollRange::of(from, total)
                }),
                _ => RollRange::read(cell)
                    .map(|roll| if is_past_zero { roll.after_first_row() } else { roll })
                    .or_else(|| undated(row, column, remarks)),
            };
            is_past_zero |= roll.is_some_and(|roll| roll.low() > 0);
            let has_another = row.filled().any(|cell| RollRange::read(cell).is_some())
                && matches!(cell, "" | "-" | "–" | "—")
                && role == ColumnRole::Rolls;
            if roll.is_none() && !has_another {
                let why = match role {
                    ColumnRole::Weights => "it has no weight",
                    _ => "it has no roll",
                };
                remarks.at(row.line, format!("{} is skipped: {why}.", Quoted(&row.text())));
            }
            roll
        };
        self.rows.iter().map(roll).collect()
    }

    /// The dice that the text gives for a column of rolls: those in its heading, or else any above the grid that fit
    /// the rolls exactly, or else those in a title.
    fn stated_dice(&self, column: usize, rolls: &[RollRange]) -> Option<Dice> {
        let within = |text: &str| Dice::within(text).map(|(_, dice)| dice).collect::<Vec<_>>();
        let fitting = self
            .above
            .iter()
            .rev()
            .flat_map(|line| within(line))
            .find(|dice| rolls::fit_exactly(dice, rolls));
        let in_a_title = || {
            self.above
                .iter()
                .rev()
                .filter(|line| line.split_whitespace().count() <= 6 && !line.ends_with('.'))
                .find_map(|line| within(line).pop())
        };
        within(self.heading(column))
            .pop()
            .or(fitting)
            .or_else(in_a_title)
            .map(|dice| rolls::adjusted(dice, rolls))
    }

    /// Leaves out the columns before the `leads` that say one thing of the whole table, such as its name or its tags.
    fn that_vary(
        &self,
        columns: Vec<usize>,
        leads: &[usize],
        remarks: &mut ImportRemarks,
    ) -> Vec<usize> {
        let varies = |column: &usize| {
            let first = self.rows[0].cell(*column);
            leads.iter().any(|lead| lead < column) || self.column(*column).any(|cell| cell != first)
        };
        let (varied, same): (Vec<usize>, Vec<usize>) = columns.into_iter().partition(varies);
        if varied.is_empty() {
            return same;
        }
        for column in same {
            let only = Quoted(self.rows[0].cell(column));
            remarks.at(self.rows[0].line, format!("The column that says only {only} is skipped."));
        }
        varied
    }

    /// Makes a table of each result column. `untitled` is the name to use if the text gives none.
    pub fn tables(&self, untitled: &str, remarks: &mut ImportRemarks) -> Vec<FoundTable> {
        let roles = self.roles();
        let leading = if roles.contains(&ColumnRole::Rolls) {
            ColumnRole::Rolls
        } else {
            ColumnRole::Weights
        };
        let with =
            |role| (0..roles.len()).filter(|column| roles[*column] == role).collect::<Vec<usize>>();
        let leads = with(leading);
        let results = self.that_vary(with(ColumnRole::Results), &leads, remarks);
        if leads.is_empty() || results.is_empty() {
            remarks.at(self.rows[0].line, format!("The rows from {} are skipped: a table needs a column of rolls or weights, and one of results.", Quoted(&self.rows[0].text())));
            return Vec::new();
        }
        let title = self.title();
        let differ = |columns: &[usize]| {
            columns.iter().any(|column| self.heading(*column) != self.heading(columns[0]))
        };
        let mut drafts: Vec<TableDraft<'_>> = Vec::new();
        for &lead in &leads {
            let rolls = self.rolls(lead, leading, remarks);
            for column in result_columns_for(lead, &leads, &results) {
                let parts = match (title.clone(), naming(self.heading(column))) {
                    (title, heading) if differ(&results) => [title.or(naming(untitled)), heading],
                    (None, Some(heading)) if heading.eq_ignore_ascii_case("name") => {
                        [naming(untitled).or(Some(heading)), None]
                    }
                    (title, heading) => [title.or(heading).or(naming(untitled)), None],
                };
                let name = parts
                    .into_iter()
                    .flatten()
                    .reduce(|title, heading| format!("{title}: {heading}"))
                    .unwrap_or_else(|| "Table".into());
                let name = if differ(&leads) && !differ(&results) {
                    format!("{name} ({})", self.heading(lead))
                } else {
                    name
                };
                let rows = self
                    .rows
                    .iter()
                    .zip(&rolls)
                    .filter_map(|(row, roll)| Some((row.line, (*roll)?, row.cell(column))));
                // A long table may be printed in two halves side by side, which are joined here.
                match drafts
                    .iter_mut()
                    .find(|draft| draft.name == name && draft.lead != lead && !differ(&leads))
                {
                    Some(first_half) => first_half.rows.extend(rows),
                    None => drafts.push(TableDraft { name, lead, rows: rows.collect() }),
                }
            }
        }
        if drafts.len() > leads.len() {
            remarks.at(self.rows[0].line, "Each column of results becomes a table of its own.");
        }
        drafts.into_iter().filter_map(|draft| self.table(draft, leading, remarks)).collect()
    }

    fn table(
        &self,
        TableDraft { name, lead, mut rows }: TableDraft<'_>,
        leading: ColumnRole,
        remarks: &mut ImportRemarks,
    ) -> Option<FoundTable> {
        rows.sort_by_key(|(_, roll, _)| roll.low());
        let rolls: Vec<RollRange> = rows.iter().map(|(_, roll, _)| *roll).collect();
        let stated =
            (leading == ColumnRole::Rolls).then(|| self.stated_dice(lead, &rolls)).flatten();
        let is_unstated = leading == ColumnRole::Rolls && stated.is_none();
        let counts_something = pattern!(
            r"(?i)^(?:cost|price|value|[cspge]p|levels?|lvl|hd|hit dice|xp|a?ac|thac0|years?|pages?|qty|quantity|weight|miles|feet)\b|^\w+ (?:level|hd|hit dice)$"
        );
        let is_no_roll = counts_something.is_match(self.heading(lead))
            || (rolls::are_sparse(&rolls) && rolls::as_digits(&rolls).is_none());
        if rolls.len() < 2 || (is_unstated && is_no_roll) {
            let advice = "To make it a table, put its dice in that column's heading.";
            remarks.at(
                self.rows[0].line,
                format!(
                    "{} is skipped: its numbers do not look like rolls. {advice}",
                    Quoted(&name)
                ),
            );
            return None;
        }
        // Dice above that do not fit may be meant with a modifier.
        let has_other_dice =
            self.above.last().is_some_and(|line| Dice::within(line).next().is_some());
        let dice_are_assumed = is_unstated
            && (has_other_dice
                || !names_a_roll(self.heading(lead))
                || rolls.iter().all(|roll| roll.from != Some(1)));
        let dice = rolls::as_digits(&rolls)
            .or(stated)
            .or_else(|| rolls::implied(&rolls))
            .filter(|_| !rows.is_empty());
        let Some(dice) = dice else {
            remarks.at(
                self.rows[0].line,
                format!("{} is skipped: no dice could roll it.", Quoted(&name)),
            );
            return None;
        };
        let (lines, rows) = rows
            .into_iter()
            .map(|(line, roll, text)| {
                (line, Row::saying(roll.on(&dice), collapse_whitespace(text)))
            })
            .unzip();
        let aliases =
            self.id.clone().into_iter().chain(self.written_title()).map(Name::from).collect();
        Some(FoundTable {
            table: Table { name: name.into(), dice, rows },
            lines,
            aliases,
            dice_are_assumed,
        })
    }
}

struct TableDraft<'a> {
    name: String,
    /// The index of the column that holds its rolls.
    lead: usize,
    /// Each row's line number, roll and result.
    rows: Vec<(usize, RollRange, &'a str)>,
}

/// The result columns that belong to the roll column `lead`. If there are several roll columns, each takes the first
/// run of result columns to its right.
fn result_columns_for(lead: usize, leads: &[usize], results: &[usize]) -> Vec<usize> {
    let Some(first) = results.iter().find(|result| **result > lead).filter(|_| leads.len() > 1)
    else {
        return results.to_vec();
    };
    let end = leads.iter().find(|other| *other > first).unwrap_or(&usize::MAX);
    results.iter().copied().filter(|result| (first..end).contains(&result)).collect()
}
