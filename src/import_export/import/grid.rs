//! Reads the rows and numbers of CSV-like text, with any country's separators and number format.

use std::collections::HashMap;

use crate::units::pattern;

#[derive(Clone)]
pub struct Record {
    /// The line of the text that the row starts on, counting from 1.
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(", ")
    }
}

/// Columns past this many are ignored. No table meant for people to read is so wide.
pub const MOST_COLUMNS: usize = 200;

/// Splits text into its non-empty rows, using whichever separator gives the most rows of the same width.
pub fn records(text: &str) -> Vec<Record> {
    let evenness = |separator: &u8| {
        let mut widths: HashMap<usize, usize> = HashMap::new();
        split(text, *separator)
            .take(200)
            .for_each(|record| *widths.entry(record.cells.len()).or_default() += 1);
        widths.into_iter().filter(|(width, _)| *width > 1).map(|(_, rows)| rows).max()
    };
    // `max_by_key` takes the last of a tie, so the comma is listed first: it is the likeliest to be part of the text.
    split(text, b",|;\t".iter().copied().max_by_key(evenness).unwrap_or(b',')).collect()
}

/// The lines that have tabs, as rows.
pub fn tabbed_records(lines: &[&str]) -> Vec<Record> {
    let tabbed = lines.iter().map(|line| if line.contains('\t') { *line } else { "" });
    split(&tabbed.collect::<Vec<_>>().join("\n"), b'\t').collect()
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .from_reader(text.as_bytes());
    let rows = reader.into_records().flatten().map(move |row| {
        // The CSV reader reports a row as starting at any empty lines before it, so those are added to its line
        // number.
        let (line, byte) =
            row.position().map_or((1, 0), |position| (position.line(), position.byte()));
        let skipped = text.bytes().skip(byte as usize).take_while(|byte| *byte == b'\n').count();
        Record {
            line: line as usize + skipped,
            cells: row.iter().take(MOST_COLUMNS).map(|cell| cell.trim().into()).collect(),
        }
    });
    rows.filter(|record| {
        record.filled().next().is_some_and(|first| !first.to_lowercase().starts_with("sep="))
    })
}

/// Reads "2500", "2,500", "2.500", "2 500", "12.5" or "12,50" as a count of hundredths. A separator followed by three
/// digits marks thousands, since nothing imported here has three decimal places.
pub fn hundredths(cell: &str) -> Option<i64> {
    let found = pattern!(r"^'?([-+−]?)([0-9]+|[1-9][0-9]{0,2}(?:[,.'’\s][0-9]{2,3})*[,.'’\s][0-9]{3})(?:[.,]([0-9]{1,2}))?$").captures(cell)?;
    let digits: String = found[2].chars().filter(char::is_ascii_digit).collect();
    let size: i64 =
        format!("{digits}{:0<2}", found.get(3).map_or("", |part| part.as_str())).parse().ok()?;
    Some(if matches!(&found[1], "" | "+") { size } else { -size })
}

pub fn whole<T: TryFrom<i64>>(cell: &str) -> Option<T> {
    hundredths(cell)
        .filter(|number| number % 100 == 0)
        .and_then(|number| (number / 100).try_into().ok())
}

/// The two numbers, the lesser first, that were typed into a cell that a spreadsheet has made a date of. "1-6" may have
/// become "6-Jan", "01/06/2025" or "2025-01-06", and "1-50" may have become "Jan-50".
pub fn numbers_of_a_date(cell: &str) -> Option<(u32, u32)> {
    const MONTHS: [&str; 12] =
        ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
    let date = pattern!(
        r"(?i)^(?:([0-9]{1,2})[-/. ] ?([a-z]{3})(?:[-/. ][0-9]{2,4})?|([a-z]{3})[-/. ]([0-9]{1,2})|19([0-9]{2})-([0-9]{2})-01|[0-9]{4}-([0-9]{2})-([0-9]{2})|([0-9]{1,2})[-/.]([0-9]{1,2})[-/.](?:20[0-9]{2}|[2-9][0-9]))(?:[ T]0?0:00(?::00)?)?$"
    );
    let found = date.captures(Some(cell).filter(|cell| (5..20).contains(&cell.len()))?)?;
    let mut numbers = found.iter().skip(1).flatten().map(|part| {
        let month =
            || (1..).zip(MONTHS).find(|(_, month)| part.as_str().eq_ignore_ascii_case(month));
        part.as_str().parse().ok().or_else(|| Some(month()?.0))
    });
    let (one, other): (u32, u32) = (numbers.next()??, numbers.next()??);
    Some((one.min(other), one.max(other))).filter(|(low, _)| (1..=12).contains(low))
}
