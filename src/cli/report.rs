//! What the commands print for a person.

use crate::campaign::{Foe, JournalEntry, Place};
use crate::play::Stop;
use crate::rules::{Library, Rulebook, Save};
use crate::sheet::{Game, Reach, Sheet, Situation};
use crate::units::Money;
use crate::units::words::{capitalised, grouped};

fn joined<T: ToString>(items: impl IntoIterator<Item = T>, link: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(link)
}

pub fn campaign(game: &Game) -> String {
    let party = game.party();
    let place = party.at.map(|at| format!(", at {}", game.hexes.label(at))).unwrap_or_default();
    let mut lines = vec![game.title().to_owned(), format!("{}: {}{place}", party.name, game.now())];
    lines.extend(game.sheets().map(character));
    if let Some(fight) = game.fight() {
        lines.push(format!("\nIn an encounter, round {}:", fight.round));
        let fate =
            |foe: &Foe| foe.fate.map(|fate| format!(", {}", fate.word())).unwrap_or_default();
        lines.extend(
            fight
                .foes
                .iter()
                .map(|foe| format!("  {}: {}/{} HP{}", foe.name, foe.hp(), foe.max_hp, fate(foe))),
        );
    }
    if !party.haul.has_nothing_new() {
        let split = game.split();
        lines.push(format!("\nTo be split: {} and {} XP", split.treasure, grouped(split.xp.value)));
    }
    lines.join("\n")
}

fn character(sheet: Sheet<'_>) -> String {
    let combatant = sheet.as_combatant();
    let troubles = combatant
        .out_of_action()
        .into_iter()
        .chain(sheet.conditions.iter().map(|borne| borne.name.as_str()));
    let troubles: String = troubles.map(|trouble| format!(", {trouble}")).collect();
    let ac = sheet.game.ac_text(sheet.ac(Situation::at(Reach::Melee)).value);
    let debt =
        if sheet.debt > Money::ZERO { format!(", owing {}", sheet.debt) } else { String::new() };
    let mut lines = vec![
        format!("\n{}, {}{troubles}", sheet.name, sheet.calling()),
        format!(
            "HP {}/{}, AC {ac}, attack {:+}, speed {}', {} XP",
            sheet.hp(),
            sheet.max_hp(),
            sheet.attack_bonus().value,
            sheet.speed().value,
            grouped(sheet.xp)
        ),
        format!(
            "Saves: {}",
            joined(Save::ALL.map(|save| format!("{save} {}", sheet.saves().against(save))), ", ")
        ),
        format!("Coins: {}{debt}", sheet.coins),
    ];
    let filled = Place::ALL.into_iter().filter(|place| !sheet.items(*place).is_empty());
    lines.extend(filled.map(|place| {
        format!("{}: {}", capitalised(place.word()), joined(sheet.items(place), ", "))
    }));
    lines.extend(
        sheet
            .light
            .as_ref()
            .map(|light| format!("Lit: {}, for {}", light.item, sheet.light_left().roughly())),
    );
    lines.join("\n  ")
}

pub fn rules(library: &Library, book: Option<&Rulebook>) -> String {
    let lines = library.rules().map(|listed| {
        let state = match book.map(|book| book.is_on(&listed.id)) {
            Some(true) => ", in force",
            Some(false) => ", off",
            None => "",
        };
        format!("{} ({}{state})\n  {}", listed.id, listed.rule.handling, listed.rule.summary)
    });
    joined(lines, "\n")
}

pub fn journal(entries: &[JournalEntry]) -> String {
    let line = |entry: &JournalEntry| match entry.detail.as_str() {
        "" => entry.text.clone(),
        detail => format!("{}  [{detail}]", entry.text),
    };
    joined(entries.iter().map(line), "\n")
}

pub fn refusal(line: &str, stop: &Stop) -> String {
    let why = match stop {
        Stop::Refused(why) => why.clone(),
        Stop::Forbidden(why) => format!("{why} --overrule sets that aside."),
        Stop::Asked(_) => "It needs an answer that only the window can ask for.".into(),
    };
    let start: String = line.chars().take(100).collect();
    format!("Nothing was done, because of \"{start}\": {why}")
}
