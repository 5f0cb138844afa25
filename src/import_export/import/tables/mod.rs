//! Random tables, from Markdown, spreadsheets and numbered lists.

mod columns;
mod items;
mod layout;
mod links;
mod page;
mod reshape;
mod rolls;
mod sections;
mod source;
mod titles;

use std::collections::HashMap;

use self::columns::FoundTable;
use self::layout::Grid;
use self::links::TableNames;
use super::{
    ImportError, ImportRemarks, ImportResult, Options, Quoted, ReadingProgress, UniqueNames,
    within_limit,
};
use crate::campaign::ImportedContent;
use crate::derived::Game;
use crate::rules::{Row, Table};
use crate::units::pattern;
use crate::units::words::counted;

const MOST_TABLES: usize = 5000;
const MOST_ROWS: usize = 200_000;

pub fn read(
    text: &str,
    options: &Options,
    game: &Game,
    progress: &ReadingProgress,
) -> Result<ImportResult, ImportError> {
    let (mut remarks, mut found, mut rows) = (ImportRemarks::default(), Vec::new(), 0);
    let grids = source::grids(text, &mut remarks);
    let count = grids.len();
    remark_on_titles(&grids, &mut remarks);
    for grid in grids.iter().filter(|grid| grid.has_columns_run_together()) {
        let text = "Its heading seems to name several columns, which are read as one. Part them with tabs or bars.";
        remarks.at(grid.rows[0].line, text);
    }
    for (done, grid) in grids.into_iter().enumerate() {
        progress.step(done, count)?;
        let grid = grid.joined(&mut remarks);
        rows += grid.rows.len()
            * grid.rows.iter().map(|row| row.cells.len().saturating_sub(1)).max().unwrap_or(0);
        within_limit(rows, MOST_ROWS, "results")?;
        found.extend(grid.tables(&options.title, &mut remarks));
        within_limit(found.len(), MOST_TABLES, "tables")?;
    }
    if found.is_empty() {
        return Err(ImportError::NoTables(remarks));
    }
    let names = TableNames::new(&found, &game.rules);
    let (mut namer, mut renamed) =
        (UniqueNames::new(&game.campaign.tables, options.namesakes), HashMap::new());
    let (mut linked, all) = (0, found.iter().map(|found| found.table.rows.len()).sum());
    for FoundTable { table, lines, dice_are_assumed, .. } in &mut found {
        for (row, line) in table.rows.iter_mut().zip(&*lines) {
            progress.step(linked, all)?;
            linked += 1;
            for name in names.link(row) {
                remarks.at(
                    *line,
                    format!("There is no table called {}, so that is kept as text.", Quoted(&name)),
                );
            }
            let has_more_foes = pattern!(r" (?:\+|and|with|plus|led by) (?:[0-9]|an? )");
            if let Some(monster) =
                row.monster.as_ref().filter(|_| has_more_foes.is_match(&row.text))
            {
                remarks.at(
                    *line,
                    format!("{} opens a fight with only the {monster}.", Quoted(&row.text)),
                );
            }
        }
        let named = namer.name(&table.name, |name| Table { name, ..table.clone() });
        if named.name != table.name {
            remarks.at(
                lines[0],
                format!(
                    "There is another table called \"{}\", so this one is \"{}\".",
                    table.name, named.name
                ),
            );
        } else if game
            .rules
            .tables
            .get(&named.name)
            .is_some_and(|known| known.name == named.name && **known != named)
        {
            remarks.at(
                lines[0],
                format!("\"{}\" takes the place of the table that the campaign knows.", named.name),
            );
        }
        renamed.entry(std::mem::replace(&mut table.name, named.name.clone())).or_insert(named.name);
        if *dice_are_assumed {
            remarks.at(
                lines[0],
                format!("\"{}\" gives no dice, so {} is assumed.", table.name, table.dice),
            );
        }
        remark_on_markup(table, lines, &mut remarks);
        table.faults().into_iter().for_each(|(row, fault)| remarks.at(lines[row], fault));
        let (least, most) = table.dice.extremes();
        for (row, line) in table
            .rows
            .iter()
            .zip(&*lines)
            .filter(|(row, _)| row.roll.from > most || table.end_of(row) < least)
        {
            remarks.at(
                *line,
                format!("In \"{}\", {} cannot roll {}.", table.name, table.dice, row.roll),
            );
        }
    }
    let rows = found.iter_mut().flat_map(|found| &mut found.table.rows);
    rows.for_each(|row| links::follow_renames(row, &renamed));
    links::report_loops(&found, &game.rules, &mut remarks);
    let tables: Vec<Table> = found.into_iter().map(|found| found.table).collect();
    Ok(ImportResult {
        understood: tables.iter().map(summary).collect(),
        material: ImportedContent::Tables(tables),
        remarks,
    })
}

/// Says where a table's title was chosen from several. Under a heading that many tables share, the nearer is sure.
fn remark_on_titles(grids: &[Grid], remarks: &mut ImportRemarks) {
    let sections = grids.chunk_by(|one, next| one.above.first() == next.above.first());
    for section in sections {
        if let [grid] = section
            && let Some((title, rival)) = grid.rival_titles()
        {
            let text =
                format!("{} is taken for its name, and not {}.", Quoted(&title), Quoted(&rival));
            remarks.at(grid.rows[0].line, text);
        }
    }
}

fn remark_on_markup(table: &Table, lines: &[usize], remarks: &mut ImportRemarks) {
    let markup = pattern!(r"[{}]|\\[a-z]{2}|</?[a-z][^<>]*>|\*\*\w|^& |!\[|\[[!^]|\]\(|&[a-z]+;");
    let results = table.rows.iter().map(|row| row.text.as_str()).zip(lines);
    let mut texts = [(table.name.as_str(), &lines[0])].into_iter().chain(results);
    if let Some((text, line)) = texts.find(|(text, _)| markup.is_match(text)) {
        remarks.at(
            *line,
            format!("\"{}\" has markup that is kept as text, as in {}.", table.name, Quoted(text)),
        );
    }
}

fn summary(table: &Table) -> String {
    let naming = |what: &str, names_one: fn(&Row) -> bool| match table
        .rows
        .iter()
        .filter(|row| names_one(row))
        .count()
    {
        0 => String::new(),
        count => format!(", {count} naming a {what}"),
    };
    format!(
        "{}: {}, {}{}{}",
        table.name,
        table.dice,
        counted(table.rows.len() as u64, "row"),
        naming("monster", |row| row.monster.is_some()),
        naming("table", |row| row.monster.is_none() && row.onward().next().is_some())
    )
}
