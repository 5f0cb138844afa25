//! Finding a sheet's header, and what each of its columns holds.

use crate::campaign::Place;
use crate::exchange::import::grid::{self, Record};
use crate::rules::Ability;
use crate::units::{Coin, Name};

#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Name,
    Class,
    Player,
    Level,
    Xp,
    Hp,
    CurrentHp,
    MaxHp,
    Ac,
    Ability(Ability),
    Alignment,
    Coin(Coin),
    Coins,
    /// With its place, if the heading gives one.
    Gear(Option<Place>),
    Spells,
    Languages,
    Employer,
    Notes,
}

const COLUMNS: [(Column, &[&str]); 29] = [
    (Column::Name, &["name", "character", "character name", "pc", "pc name", "char"]),
    (Column::Class, &["class", "character class", "race/class", "class/race", "class/level"]),
    (Column::Player, &["player", "player name", "played by"]),
    (Column::Level, &["level", "lvl", "lv"]),
    (Column::Xp, &["xp", "exp", "experience", "experience points", "current xp", "total xp"]),
    (Column::Hp, &["hp", "hit points"]),
    (Column::CurrentHp, &["current hp", "hp current", "cur hp", "hp now"]),
    (Column::MaxHp, &["max hp", "hp max", "maximum hp", "max hit points", "total hp"]),
    (Column::Ac, &["ac", "aac", "armour class", "armor class"]),
    (Column::Ability(Ability::Str), &["str", "strength"]),
    (Column::Ability(Ability::Int), &["int", "intelligence"]),
    (Column::Ability(Ability::Wis), &["wis", "wisdom"]),
    (Column::Ability(Ability::Dex), &["dex", "dexterity"]),
    (Column::Ability(Ability::Con), &["con", "constitution"]),
    (Column::Ability(Ability::Cha), &["cha", "chr", "charisma"]),
    (Column::Alignment, &["alignment", "align", "al"]),
    (Column::Coin(Coin::Pp), &["pp", "platinum"]),
    (Column::Coin(Coin::Gp), &["gp", "gold", "gold pieces", "gold gp"]),
    (Column::Coin(Coin::Ep), &["ep", "electrum"]),
    (Column::Coin(Coin::Sp), &["sp", "silver"]),
    (Column::Coin(Coin::Cp), &["cp", "copper"]),
    (Column::Coins, &["coins", "money", "purse", "wealth", "cash"]),
    (
        Column::Gear(None),
        &["gear", "equipment", "items", "inventory", "weapon", "weapons", "armour", "armor"],
    ),
    (Column::Gear(Some(Place::Equipped)), &["equipped", "worn"]),
    (Column::Gear(Some(Place::Packed)), &["packed", "backpack"]),
    (Column::Spells, &["spells", "spell book", "spells known"]),
    (Column::Languages, &["languages"]),
    (Column::Employer, &["employer", "retainer of", "hired by"]),
    (Column::Notes, &["notes", "note", "comments"]),
];

pub fn column(heading: &str) -> Option<Column> {
    let heading = Name::from(heading.replace(['.', ':', '(', ')', '*'], ""));
    COLUMNS
        .iter()
        .find(|(_, names)| names.iter().any(|name| heading == (*name).into()))
        .map(|(column, _)| *column)
}

/// Beside Character, Name is the player's. Beside Current HP, HP is the maximum.
pub fn columns(header: &Record) -> Vec<Option<Column>> {
    let mut columns: Vec<Option<Column>> =
        header.cells.iter().map(|heading| column(heading)).collect();
    let count = |columns: &[Option<Column>], wanted| {
        columns.iter().filter(|column| **column == Some(wanted)).count()
    };
    for place in 0..columns.len() {
        columns[place] = match columns[place] {
            Some(Column::Name)
                if count(&columns, Column::Name) > 1
                    && !header.cells[place].to_lowercase().contains("char") =>
            {
                Some(Column::Player).filter(|_| count(&columns, Column::Player) == 0)
            }
            Some(Column::Hp) if count(&columns, Column::CurrentHp) > 0 => Some(Column::MaxHp),
            other => other,
        };
    }
    columns
}

pub fn is_a_header<'a>(cells: impl Iterator<Item = &'a str>) -> bool {
    let columns: Vec<Column> = cells.filter_map(column).collect();
    columns.contains(&Column::Name) && columns.contains(&Column::Class)
}

pub fn has_a_header(text: &str) -> bool {
    from_the_header(text).is_some()
}

/// A sheet with a column for each character is turned on its side.
pub fn from_the_header(text: &str) -> Option<Vec<Record>> {
    let mut records = grid::records(text);
    if let Some(place) = records.iter().position(|record| is_a_header(record.filled())) {
        return Some(records.split_off(place));
    }
    records.drain(..records.iter().position(|record| column(record.cell(0)).is_some())?);
    records.truncate(grid::MOST_COLUMNS);
    let width = records
        .iter()
        .map(|record| record.cells.len())
        .max()
        .filter(|_| is_a_header(records.iter().map(|record| record.cell(0))))?;
    let turned = |column| Record {
        line: records[0].line,
        cells: records.iter().map(|record| record.cell(column).into()).collect(),
    };
    Some((0..width).map(turned).filter(|record| record.filled().next().is_some()).collect())
}
