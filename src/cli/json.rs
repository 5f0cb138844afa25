//! The JSON that scripts read. A key that has been released is never renamed or removed.

use serde_json::{Value, json};

use crate::campaign::{Borne, Item, JournalEntry};
use crate::rules::{Ability, Library, Rulebook, Save};
use crate::sheet::{Game, Reach, Sheet, Situation};
use crate::units::Span;

fn list<T>(items: impl IntoIterator<Item = T>, each: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}

pub fn campaign(game: &Game) -> Value {
    json!({
        "name": game.name,
        "date": game.now(),
        "weather": game.sky_on(game.now().day()),
        "party": party(game),
        "characters": list(game.sheets(), character),
        "monsters": list(game.monsters.iter(), |monster| json!({
            "name": monster.name,
            "ac": monster.ac,
            "hd": monster.hd.plain(),
            "attack_bonus": game.rules.attack_bonus_of(monster),
            "morale": monster.morale,
            "xp": game.rules.xp_of(monster),
        })),
        "hexes": list(game.hexes.iter(), |hex| json!({ "at": hex.at, "terrain": hex.terrain, "name": hex.name })),
        "tables": list(game.tables.iter(), |table| json!({
            "name": table.name,
            "dice": table.dice,
            "rows": list(&table.rows, |row| json!({ "from": row.roll.from, "to": table.end_of(row), "text": row.words() })),
        })),
    })
}

fn party(game: &Game) -> Value {
    let party = game.party();
    json!({
        "name": party.name,
        "at": party.at,
        "heading": party.heading,
        "lost": party.lost.is_some(),
        "haul_cp": (party.haul.cash() + party.haul.valuables_worth()).copper(),
        "haul_xp": party.haul.xp,
        "fight": game.fight().map(|fight| json!({
            "round": fight.round,
            "acting": fight.acting().map(|side| side.word()),
            "surprised": fight.surprised.map(|side| side.word()),
            "distance": fight.distance,
            "reaction": fight.reaction,
            "foes": list(&fight.foes, |foe| json!({
                "name": foe.name,
                "hp": foe.hp(),
                "max_hp": foe.max_hp,
                "fate": foe.fate.map(|fate| fate.word()),
                "conditions": conditions(&foe.conditions),
            })),
        })),
    })
}

fn conditions(conditions: &[Borne]) -> Value {
    list(
        conditions,
        |borne| json!({ "name": borne.name, "level": borne.levels(), "until": borne.until }),
    )
}

fn items(items: &[Item]) -> Value {
    list(items, |item| item.to_string().into())
}

fn character(sheet: Sheet<'_>) -> Value {
    let abilities = Ability::ALL
        .map(|ability| (ability.abbreviation().to_lowercase(), sheet.abilities.score(ability)));
    json!({
        "name": sheet.name,
        "class": sheet.character.class,
        "level": sheet.level(),
        "xp": sheet.xp,
        "hp": sheet.hp(),
        "max_hp": sheet.max_hp(),
        "status": sheet.status().word(),
        "ac": sheet.ac(Situation::at(Reach::Melee)).value,
        "attack_bonus": sheet.attack_bonus().value,
        "saves": Value::from_iter(Save::ALL.map(|save| (save.word(), sheet.saves().against(save)))),
        "abilities": Value::from_iter(abilities),
        "move": sheet.speed().value,
        "spell_slots": sheet.spell_slots(),
        "wealth_cp": sheet.coins.worth().copper(),
        "debt_cp": sheet.debt.copper(),
        "light_turns": sheet.light_left().begun(Span::TURN),
        "conditions": conditions(&sheet.conditions),
        "equipped": items(&sheet.equipped),
        "packed": items(&sheet.packed),
        "animals": items(&sheet.animals),
        "party": sheet.game.party_of(&sheet).name,
        "date": sheet.game.date_of(&sheet),
    })
}

pub fn rules(library: &Library, book: Option<&Rulebook>) -> Value {
    list(library.rules(), |listed| {
        json!({
            "id": listed.id,
            "title": listed.rule.title,
            "summary": listed.rule.summary,
            "area": listed.rule.area.to_string(),
            "handling": listed.rule.handling.to_string(),
            "rulings": listed.rule.rulings,
            "in_force": book.map(|book| book.is_on(&listed.id)),
        })
    })
}

pub fn journal(entries: &[JournalEntry]) -> Value {
    list(
        entries,
        |entry| json!({ "at": entry.at, "text": entry.text, "detail": entry.detail, "secret": entry.secret }),
    )
}
