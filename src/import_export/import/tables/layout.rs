//! A table's cells before they are read, and what a heading or a cell looks like.

use crate::dice::Dice;
use crate::import_export::import::grid::{self, Record};
use crate::units::pattern;

/// One run of rows, with its header and the text above it.
#[derive(Default)]
pub struct Grid {
    /// The last heading, followed by the lines between it and the grid.
    pub above: Vec<String>,
    pub header: Vec<String>,
    pub rows: Vec<Record>,
    /// The `^id` under it, by which Obsidian links to it.
    pub id: Option<String>,
}

impl Grid {
    pub fn heading(&self, column: usize) -> &str {
        self.header.get(column).map_or("", String::as_str)
    }

    /// Whether it is a list under a line such as "d6 Level 1 Level 2", as when a PDF's columns are pasted with only
    /// a space between them.
    pub fn has_columns_run_together(&self) -> bool {
        let starts_with_dice = |line: &&String| {
            pattern!(r"(?i)^(?:die roll|(?:roll )?[0-9]*d[0-9%]+) ").is_match(line)
        };
        let heading = self.above.last().filter(starts_with_dice).filter(|_| self.header.is_empty());
        heading.is_some_and(|line| {
            let words: Vec<&str> = line.split_whitespace().take(20).collect();
            let is_repeated = |(place, word): (usize, &&str)| {
                word.starts_with(char::is_uppercase) && words[..place].contains(word)
            };
            let capitals = |text: &str| {
                text.split(' ').filter(|word| word.starts_with(char::is_uppercase)).count()
            };
            let columns = capitals(line.trim_start_matches("Roll"));
            // Two capitals, as in "d6 Wandering Monsters", are a title unless there is another above.
            let has_a_title_above = self.above.len() > 1;
            let has_one_under_each = (columns > 2 || (columns == 2 && has_a_title_above))
                && self.rows.iter().all(|row| capitals(row.cell(1)) >= columns);
            has_one_under_each
                || words.contains(&"HD")
                || words.iter().enumerate().any(is_repeated)
                || Dice::within(line).nth(1).is_some()
        })
    }
}

pub fn names_a_roll(cell: &str) -> bool {
    pattern!(r"(?i)^(roll|die|dice|die roll|range|#|no\.?|number|score|total)$").is_match(cell)
        || (Dice::within(cell).next().is_some() && cell.split_whitespace().count() <= 3)
}

pub fn names_a_weight(cell: &str) -> bool {
    pattern!(
        r"(?i)^(%|(weight(ing)?|chance|percent(age)?|probability|frequency|odds)s?( ?\(?%\)?)?)$"
    )
    .is_match(cell)
}

pub fn is_a_date(cell: &str) -> bool {
    grid::numbers_of_a_date(cell).is_some()
}

pub fn is_a_weight(cell: &str) -> bool {
    grid::hundredths(cell.trim_end_matches(['%', ' '])).is_some()
}
