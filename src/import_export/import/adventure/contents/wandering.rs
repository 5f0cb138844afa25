//! Reads a wandering monster table, which may be a list, a Markdown table or one sentence.

use super::bestiary::AdventureBestiary;
use super::mentions::MentionFinder;
use super::words::tokens;
use crate::campaign::ImportedContent;
use crate::derived::Game;
use crate::dice::Dice;
use crate::import_export::import::adventure::finding::StatsOrigin;
use crate::import_export::import::{Options, tables};
use crate::rules::{Range, Row, Table};
use crate::units::{Name, pattern};

/// The first table in a passage that starts with its caption. The caller names it.
pub fn wandering_table(passage: &str, bestiary: &AdventureBestiary, game: &Game) -> Option<Table> {
    let (caption, rest) = match passage.starts_with('|') {
        true => ("", passage),
        false => passage.split_once('\n').unwrap_or((passage, "")),
    };
    let rows = in_one_sentence(caption).or_else(|| rest.lines().take(3).find_map(in_one_sentence));
    // "Roll 1d6 each turn" is the check for an encounter, so only the rows themselves can say what the table's dice are.
    let is_a_row = |line: &&str| pattern!(r"^\s*(?:\||[-*•] |\**[0-9])").is_match(line);
    let rows = rows.unwrap_or_else(|| {
        let lines = rest.lines().filter(|line| !line.is_empty()).skip_while(|line| !is_a_row(line));
        lines.filter(is_a_row).collect::<Vec<_>>().join("\n")
    });
    let bullets = rows.lines().filter(|line| pattern!(r"^[-*•] ").is_match(line)).count();
    let heading = if bullets > 1 { format!("# Wandering (d{bullets})\n") } else { String::new() };
    let options = Options { title: "Wandering".into(), ..Options::default() };
    let ImportedContent::Tables(tables) =
        tables::read(&(heading + &rows), &options, game, &Default::default()).ok()?.material
    else {
        return None;
    };
    let mut table = tables.into_iter().next()?;
    for row in &mut table.rows {
        row.table = None;
        let named = MentionFinder { tokens: &tokens(&row.text), bestiary }.first_named();
        if let Some((kind, number)) = named.filter(|(kind, _)| kind.origin != StatsOrigin::StandIn)
        {
            (row.monster, row.number) = (Some(kind.monster.name.clone()), number);
        }
    }
    Some(table)
}

/// Puts "1-2 rats (1d4), 3 goblins, 4-6 nothing" on lines of their own. Each roll must follow the one before.
fn in_one_sentence(line: &str) -> Option<String> {
    let rolls =
        pattern!(r"(?:^|[:,;.] +)\**([0-9]+)(?:[-–]([0-9]+))?[.):*]*(?: ?— ?| +(?:[-–=] )?)");
    let (mut rows, mut next, mut start) = (String::new(), None, None);
    for found in rolls.captures_iter(line) {
        let from: i64 = found[1].parse().ok()?;
        let to = found.get(2).map_or(Some(from), |to| to.as_str().parse().ok())?;
        let is_a_chance = line[found.get_match().end()..].starts_with("in ");
        if next.map_or(from <= 2, |next| from == next) && !is_a_chance {
            rows += start.map_or("", |start| &line[start..found.get_match().start()]);
            rows += &format!("\n{}. ", Range { from, to: Some(to) });
            (next, start) = (to.checked_add(1), Some(found.get_match().end()));
        }
    }
    rows += line[start?..].trim_end_matches('.');
    (rows.matches('\n').count() > 1).then_some(rows)
}

/// A table with one row for each band that the text calls wandering, as in "1d6 Wandering Orcs: AC 14".
pub fn table_of_bands(bands: Vec<(Name, Option<Dice>)>) -> Table {
    let dice = if bands.len() > 1 { Dice::plain(1, bands.len() as u32) } else { Dice::flat(1) };
    let rows = (1..).zip(bands).map(|(from, (monster, number))| Row {
        monster: Some(monster),
        number,
        ..Row::saying(Range { from, to: Some(from) }, String::new())
    });
    Table { name: "Wandering".into(), dice, rows: rows.collect() }
}
