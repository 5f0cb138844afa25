//! Stat blocks as Obsidian's Fantasy Statblocks writes them: YAML in a `statblock` fence, or in a note's front matter.

use super::block::StatBlock;
use super::columns::Placed;
use super::labels::{StatLabel, key_of};
use super::markup::plain_line;
use super::speeds::BlockSpeedUnit;
use crate::dice::Dice;
use crate::import_export::import::prose::front_matter_length;
use crate::units::pattern;
use crate::units::words::capitalised;

pub fn monsters(lines: &[&str]) -> Vec<Placed> {
    let mut next = front_matter_length(lines.iter().copied());
    let in_front = Some(read(&lines[..next])).filter(|block| block.get(StatLabel::Ac).is_some());
    let mut monsters = Vec::from_iter(in_front.map(|block| (0..next, block)));
    let opens = |line: &&str| pattern!(r"^[>\s]*(?:```+|~~~+)\s*statblock").is_match(line);
    let closes = |line: &&str| pattern!(r"^[>\s]*(?:```|~~~)").is_match(line);
    while let Some(start) = lines[next..].iter().position(opens).map(|place| next + place) {
        let inside = &lines[start + 1..];
        let inside = &inside[..inside.iter().position(closes).unwrap_or(inside.len())];
        next = (start + inside.len() + 2).min(lines.len());
        monsters.push((start..next, read(inside)));
    }
    monsters
}

/// A key of the YAML, with its value or the items of its list.
struct YamlEntry<'a> {
    key: &'a str,
    value: String,
    /// Each one's name and description.
    items: Vec<(String, String)>,
}

fn scalar(text: &str) -> String {
    let text = text.trim();
    let unquoted =
        ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote));
    plain_line(&unquoted.unwrap_or(text.trim_start_matches(['|', '>'])).replace("''", "'"))
}

fn entries<'a>(lines: &[&'a str]) -> Vec<YamlEntry<'a>> {
    let mut entries = Vec::<YamlEntry<'a>>::new();
    for line in lines.iter().map(|line| line.strip_prefix("> ").unwrap_or(line)) {
        let pair = line.split_once(':').filter(|(key, _)| pattern!(r"^\w[\w -]*$").is_match(key));
        if let Some((key, value)) = pair {
            entries.push(YamlEntry { key, value: scalar(value), items: Vec::new() });
        } else if let Some(entry) = entries.last_mut()
            && let Some(found) =
                pattern!(r"^\s*(- )?\s*(?:(name)|desc)?:?(.*)").captures(line.trim_end_matches('-'))
        {
            entry.items.extend(found.get(1).map(|_| Default::default()));
            let text = match entry.items.last_mut() {
                Some((name, _)) if found.get(2).is_some() => name,
                Some((_, description)) => description,
                None => &mut entry.value,
            };
            *text = format!("{text} {}", scalar(&found[3])).trim().into();
        }
    }
    entries
}

fn read(lines: &[&str]) -> StatBlock {
    let (mut block, mut actions) = (StatBlock::default(), Vec::new());
    for YamlEntry { key, value, items } in entries(lines) {
        let label = capitalised(key.replace(['_', '-'], " "));
        let known = match key.to_lowercase().as_str() {
            "name" | "monster" | "creature" => {
                block.name = block.name.or(Some(value).filter(|name| !name.is_empty()));
                continue;
            }
            "layout" if pattern!("(?i)bfrpg|basic fantasy").is_match(&value) => {
                block.speed_unit = Some(BlockSpeedUnit::FeetARound);
                continue;
            }
            // These only say how Obsidian draws the block.
            "layout" | "image" | "columns" | "forcecolumns" | "columnwidth" | "columnheight"
            | "dice" | "render" | "statblock" | "cssclass" | "cssclasses" | "obsidianuimode"
            | "roll_jds" | "roll-moral" => continue,
            "fly" | "swim" => {
                block.add_speed(key, &value);
                continue;
            }
            "actions" | "attacks" | "attack" if !items.is_empty() => {
                actions.extend(
                    items.iter().map(|(name, description)| as_an_attack(name, description)),
                );
                None
            }
            "thaco" | "thac0" if value.starts_with('+') => Some(StatLabel::Bonus),
            // The layout for Old-School Essentials that most vaults use has French keys.
            "stats" if pattern!(r"^\[(?:[0-9]+, ?){4}[0-9]+\]$").is_match(&value) => {
                block.add(StatLabel::Saves, "Saves", &value.replace(['[', ']'], ""));
                continue;
            }
            "saves" if items.len() == 5 => {
                let figures = items.iter().filter_map(|(_, entry)| entry.rsplit(' ').next());
                block.add(StatLabel::Saves, "Saves", &Vec::from_iter(figures).join(", "));
                continue;
            }
            "jds" => Some(StatLabel::Saves),
            "nbr" => Some(StatLabel::Appearing),
            "loot" => Some(StatLabel::Treasure),
            "alignement" => Some(StatLabel::Alignment),
            _ => key_of(&label),
        };
        block.add(known.unwrap_or(StatLabel::Other), &label, &value);
        for (name, description) in items {
            block.add(StatLabel::Other, if name.is_empty() { &label } else { &name }, &description);
        }
    }
    if block.get(StatLabel::Attacks).is_none() && block.get(StatLabel::Damage).is_none() {
        block.add(StatLabel::Attacks, "Attacks", &actions.join(", "));
    }
    block
}

/// Writes an action as an attack: "Bite" and "d20 to hit, 4 (1d8) damage + poison" give "Bite (1d8 + poison)".
fn as_an_attack(name: &str, description: &str) -> String {
    let name = pattern!("(?i)^ou ").replace(name.trim_end_matches('.'), "or ");
    let is_a_choice = pattern!(r"(?i)^(?:\w+ )?breath").is_match(&name) && !name.starts_with("or ");
    let name = if is_a_choice { format!("or {name}").into() } else { name };
    let name = match pattern!(r"\b(?:number|count): ([0-9])").captures(description) {
        Some(count) => format!("{} × {name}", &count[1]).into(),
        None => name,
    };
    let is_a_time =
        |end: usize| pattern!("^ (?:round|turn|hour|day)s").is_match(&description[end..]);
    let mut rolls = Dice::within(description)
        .filter(|(place, dice)| dice.sides() != Some(20) && !is_a_time(place.end));
    match rolls.next() {
        _ if name.is_empty() || pattern!(r"^[0-9] ?[x×] ?\p{L}").is_match(description) => {
            description.into()
        }
        Some((place, dice)) if Dice::within(&name).next().is_none() => {
            let more = pattern!(r"^(?: [-+] [0-9]+\b)?")
                .find(&description[place.end..])
                .map_or("", |more| more.as_str());
            let rider = description[place.end + more.len()..].split_once(" + ");
            format!(
                "{name} ({dice}{more}{})",
                rider.map(|(_, rider)| format!(" + {rider}")).unwrap_or_default()
            )
        }
        _ => name.into(),
    }
}
