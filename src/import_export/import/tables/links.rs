//! Links a table's results to the tables and monsters that they name.

use std::collections::{HashMap, HashSet};

use super::columns::FoundTable;
use crate::dice::Dice;
use crate::import_export::import::ImportRemarks;
use crate::import_export::import::stat_block::{dice, singular};
use crate::rules::{Row, Rulebook, Table};
use crate::units::{Name, pattern};

/// The tables that a result may name.
pub struct TableNames<'a> {
    /// Each name that one of the imported tables answers to, with the name that it has.
    new: HashMap<Name, Name>,
    rules: &'a Rulebook,
}

impl<'a> TableNames<'a> {
    pub fn new(found: &[FoundTable], rules: &'a Rulebook) -> Self {
        let aliases = found.iter().rev().flat_map(|found| {
            found.aliases.iter().map(|alias| (alias.clone(), found.table.name.clone()))
        });
        let own = found.iter().map(|found| (found.table.name.clone(), found.table.name.clone()));
        Self { new: aliases.chain(own).collect(), rules }
    }

    fn table(&self, name: &str) -> Option<Name> {
        let name = Name::from(name);
        self.new.get(&name).or_else(|| Some(&self.rules.tables.get(&name)?.name)).cloned()
    }

    /// Links a row to the tables or the monster that its text names. Returns the names that a link, such as
    /// "roll on X", gives and nothing has.
    pub fn link(&self, row: &mut Row) -> Vec<String> {
        let mut unknown = Vec::new();
        // Obsidian writes `dice: [[Note#^id|words]]`, where only the part after the note's name says which table.
        let link = pattern!(
            r"(?:dice: *)?\[\[(?:[^\[\]|]*[#^/])?([^\[\]|\\]+)(?:\\?\|[^\[\]]*)?\]\]|dice: *([0-9]*d[0-9])"
        );
        let text = link.replace_all(&row.text, |found: &regex::Captures<'_>| {
            let Some(name) = found.get(1).map(|name| name.as_str()) else {
                return found[2].to_owned();
            };
            let table = self.table(name);
            unknown.extend(
                (table.is_none() && monster(name, self.rules).is_none()).then(|| name.to_owned()),
            );
            format!("[[{}]]", table.unwrap_or_else(|| name.into()))
        });
        row.text = text.into_owned();
        let tables: Vec<Name> =
            row.links().filter_map(|(_, name)| self.table(name.as_str())).collect();
        let is_only_a_link = pattern!(
            r"(?i)^(?:(?:roll(?: again| once)? on|see|go to|consult) (?:the )?)?\[\[[^\[\]]+\]\](?: table)?\.?$"
        );
        match &tables[..] {
            [only] if is_only_a_link.is_match(&row.text) => row.table = Some(only.clone()),
            [] => {
                if row.links().next().is_none() {
                    row.table = self.named_in_words(&row.text, &mut unknown);
                }
                if let Some((monster, number)) =
                    monster(&row.text, self.rules).filter(|_| row.table.is_none())
                {
                    (row.monster, row.number) = (Some(monster), number);
                }
            }
            _ => {}
        }
        unknown
    }

    /// The table of "Roll on the Litter table" or "[Litter]".
    fn named_in_words(&self, text: &str, unknown: &mut Vec<String>) -> Option<Name> {
        let found = pattern!(r"(?i)\[([^\[\]]+)\]|\b(?:roll(?: again| once)? on|see|go to|consult) (?:the )?([^.;()]+)").captures(text)?;
        let whole = found.get(1).or(found.get(2))?.as_str().trim_matches(['"', '“', '”', ' ']);
        let bare = pattern!(r#"(?i)^table:? |["”]? (?:sub)?table\b.*| (?:below|above|instead)$"#)
            .replace_all(whole, "");
        let table = self.table(whole).or_else(|| self.table(&bare));
        if table.is_none()
            && found[0].to_lowercase().starts_with("roll")
            && !bare.eq_ignore_ascii_case("this")
            && monster(whole, self.rules).is_none()
        {
            unknown.push(bare.into());
        }
        table
    }
}

/// Has a row follow the tables that were given other names.
pub fn follow_renames(row: &mut Row, renamed: &HashMap<Name, Name>) {
    row.table = row.table.take().map(|next| renamed.get(&next).cloned().unwrap_or(next));
    row.relink(|name| renamed.get(name));
}

/// Finds the monster, and any number of it, in text such as "2d4 goblins", "Goblin (2d4)" or "Beetle, Fire".
fn monster(text: &str, rules: &Rulebook) -> Option<(Name, Option<Dice>)> {
    let text = text.replace(['[', ']', '*'], "").replace('–', "-");
    let found = pattern!(r"(?i)^(?:an? |([0-9]*d?[0-9]+(?:[-+][0-9]+)?) (?:[x×] )?)?([^()]+?)\s*(?:\(([0-9d+\-]+)\))?\.?$").captures(&text)?;
    let (kind, sort) = found[2].split_once(", ").unwrap_or((&found[2], ""));
    // "Spider, Giant Crab" is a crab spider, and "Cat, Panther" a panther.
    let last_of_the_sort = sort.rsplit(' ').next().unwrap_or_default();
    let spellings = [
        found[2].to_owned(),
        format!("{sort} {kind}"),
        format!("{last_of_the_sort} {kind}"),
        sort.into(),
        singular(&found[2]),
    ];
    // "1d4 pirates demanding a toll" names a monster, and "2 wolf pelts" does not.
    let word_ends = found[2].match_indices([' ', ',', ';', ':']).map(|(end, _)| &found[2][..end]);
    let mut openings: Vec<&str> = word_ends.take(4).filter(|_| found.get(1).is_some()).collect();
    openings.retain(|words| singular(words) != *words);
    let mut spellings = spellings.into_iter().chain(openings.into_iter().rev().map(singular));
    let monster = spellings.find_map(|name| rules.monsters.get(&name.into()))?;
    let number = found.get(1).or(found.get(3)).and_then(|number| dice(number.as_str()));
    Some((monster.name.clone(), number))
}

pub fn report_loops(found: &[FoundTable], rules: &Rulebook, remarks: &mut ImportRemarks) {
    let links = |table: &Table| table.rows.iter().flat_map(Row::onward).collect::<HashSet<Name>>();
    let known = rules
        .tables
        .all()
        .iter()
        .map(|table| &**table)
        .chain(found.iter().map(|found| &found.table));
    let onward: HashMap<&Name, HashSet<Name>> =
        known.map(|table| (&table.name, links(table))).collect();
    for FoundTable { table, lines, .. } in found {
        // Shared by all the rows: a table that did not lead back here from one row need not be searched again.
        let mut seen = HashSet::new();
        let mut comes_back = |first: &Name| {
            let mut open = Vec::from_iter(onward.get_key_value(first).map(|(name, _)| *name));
            while let Some(name) = open.pop() {
                if *name == table.name {
                    return true;
                }
                if seen.insert(name) {
                    open.extend(onward.get(name).into_iter().flatten());
                }
            }
            false
        };
        if let Some((next, line)) = table
            .rows
            .iter()
            .zip(lines)
            .find_map(|(row, line)| Some((row.onward().find(|next| comes_back(next))?, line)))
        {
            remarks.at(*line, format!("There is a loop: \"{}\" leads back to itself by way of \"{next}\". A roll gives up after {} tables.", table.name, Table::LONGEST_CHAIN));
        }
    }
}
