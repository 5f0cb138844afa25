//! The journal as Markdown, and the ledger as CSV.

use crate::sheet::Game;
use crate::units::{Money, pattern};

/// On one line, with nothing that Markdown would take for markup.
fn as_text(text: &str) -> String {
    let line = text
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;");
    let line = pattern!(r"[\\`*_\[\]|~$#]").replace_all(&line, r"\$0");
    pattern!(r"^([0-9]*)([-+=.)])").replace(&line, r"$1\$2").into()
}

pub fn journal(game: &Game) -> String {
    let (mut page, mut last) = (format!("# {}\n", as_text(game.title())), None);
    for entry in &game.journal {
        let day = entry.at.day();
        if last.replace(day) != Some(day) {
            page +=
                &format!("\n## Day {day}: {}\n\n", as_text(&game.calendar.date(day).to_string()));
        }
        let asides = [entry.detail.as_str(), if entry.secret { "referee only" } else { "" }]
            .into_iter()
            .filter(|aside| !aside.trim().is_empty());
        let asides: String = asides.map(|aside| format!(" *({})*", as_text(aside))).collect();
        page += &format!("- {} {}{asides}\n", entry.at.clock(), as_text(&entry.text));
    }
    page
}

/// A spreadsheet would run text that begins like a formula.
fn as_a_label(text: &str) -> String {
    let is_risky = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text.starts_with(['\t', '\r', '\n']);
    format!("{}{text}", if is_risky { "'" } else { "" })
}

/// Sums are in copper, so that they are whole numbers in any country's spreadsheet.
pub fn ledger(game: &Game) -> Result<String, Box<dyn std::error::Error>> {
    // The byte order mark tells a spreadsheet that this is UTF-8. Quotes keep a semicolon from starting a cell.
    let mut sheet = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(Vec::from("\u{feff}"));
    sheet.write_record([
        "Day",
        "Date",
        "Who",
        "For",
        "Coin (cp)",
        "Debt (cp)",
        "XP",
        "Then has (cp)",
        "Then owes (cp)",
        "Total XP",
    ])?;
    for balance in game.balances(None, "") {
        let (line, copper) = (&game.ledger[balance.line], |sum: Money| sum.copper().to_string());
        let (day, date) = (line.at.day(), game.calendar.date(line.at.day()).to_string());
        sheet.write_record([
            day.to_string(),
            as_a_label(&date),
            as_a_label(line.who.as_str()),
            as_a_label(&line.why),
            copper(line.coin),
            copper(line.debt),
            line.xp.to_string(),
            copper(balance.coin),
            copper(balance.debt),
            balance.xp.to_string(),
        ])?;
    }
    Ok(String::from_utf8(sheet.into_inner()?)?)
}
