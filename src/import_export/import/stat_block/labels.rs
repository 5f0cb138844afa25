//! The labels that a stat block puts before its values, such as "AC" and "Morale".

use std::ops::Range;

use crate::units::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatLabel {
    Ac,
    Hd,
    Hp,
    Attacks,
    Damage,
    Thac0,
    Bonus,
    Move,
    Saves,
    Morale,
    Alignment,
    Xp,
    LevelAndXp,
    Appearing,
    Treasure,
    /// A field that is not interpreted, and is kept in the monster's notes.
    Other,
    /// Text among the fields that has no known label. It is kept in the notes, and reported.
    Unread,
}

/// Each label, with patterns for its text and for the start of its value. Both must match. If two labels match at the
/// same position, the first listed wins.
pub const LABELS: [(StatLabel, &str, &str); 33] = [
    (
        StatLabel::Other,
        r"(?:% ?in lair|\b(?:total xp|hoard class|intell?[ie]gence|frequency|magic resistance|(?-i:HC|Int|INT|LL|SA|SD|SP|Spec)))[\s.:=]+",
        r"\S",
    ),
    (
        StatLabel::Other,
        r"\b(?:size|special(?: attacks?| defen[cs]es?| abilities| qualities)?|equipment|gear|possessions|spells|languages|habitat(?:/terrain)?|climate/terrain|organi[sz]ation|activity cycle|diet|rarity|lair probability)\s*:\s*",
        r"\S",
    ),
    // A label that is written in full, with a colon, may have any value.
    (StatLabel::Ac, r"\barmou?r class ?:\s*", r"\S"),
    (StatLabel::Hd, r"\bhit dice ?:\s*", r"\S"),
    (StatLabel::Damage, r"\b(?:(?:damage|dmg)/attacks?|damage) ?:\s*", r"\S"),
    (StatLabel::Move, r"\b(?:move(?:ment)?(?: rate)?|speed) ?:\s*", r"\S"),
    (StatLabel::Morale, r"\bmorale ?:\s*", r"\S"),
    (StatLabel::Alignment, r"\balignment ?:\s*", r"\S"),
    (
        StatLabel::Appearing,
        r"(?:\bnumber|\bno\.?|#)\s*(?:appearing|encountered|enc\.?) ?:\s*",
        r"\S",
    ),
    (StatLabel::Damage, r"\b(?-i:Dam|Dmg|DMG)[\s.:=]+", r"\S"),
    (
        StatLabel::Ac,
        r"\b(?:armou?r class|armou?r|[ad]?ac|a\.c)[\s.:=]*",
        r"-?[0-9]|\[-?[0-9]|as\b|unarm|none|no hit|(?:can )?always|n/a|leather|chain|plate",
    ),
    (StatLabel::Hd, r"\b(?:hit dice(?:/hd)?|hit die|hd|h\.d)[\s.:=]*", "[0-9]"),
    (StatLabel::Hp, r"\b(?:hit points|hps?|htk)[\s.:=]*", "[0-9]"),
    (StatLabel::Thac0, r"\bthac[0o][\s.:=]*", r"[-+]?[0-9]|by\b"),
    (StatLabel::Bonus, r"\b(?:attack bonus|to[ -]hit|b?ab|bth|bhb)[\s.:=]*", "[-+]?[0-9]"),
    (StatLabel::Attacks, r"(?:#\s?(?:of )?|\bno\.? of )(?:attacks?|at[tk]s?|at)[\s.:=]*", r"\S"),
    (
        StatLabel::Attacks,
        r"\b(?:(?:attacks?|at[tk]s?)\s*:|(?-i:Attacks?|ATTACKS?|At[tk]s?|AT[TK]?)[\s.=])\s*",
        r"\S",
    ),
    (StatLabel::Attacks, r"\b(?:attacks?|at[tk]s?)[\s.]*", r"[0-9\[]"),
    (
        StatLabel::Damage,
        r"\b(?:(?:damage|dmg)/attacks?|damage|dmg|dam|dm)[\s.:=]*",
        r"d?[0-9]|by\b|as\b|weapon|none|special",
    ),
    (StatLabel::Damage, r"\b(?-i:DG?)[\s:]+", r"[0-9]+[-d][0-9]|d[0-9]|by\b|as\b|(?-i:[a-z]{2})"),
    (StatLabel::Damage, r"\b(?-i:DG?)", "[0-9]+-[0-9]"),
    (
        StatLabel::Move,
        r"\b(?:move(?:ment)?(?: rate)?|mv|speed|spd)[\s.:=]*",
        r"\(?[0-9]|fly|fl\b|swim|sw\b|burrow|climb|none|normal|unarm",
    ),
    (StatLabel::Move, r"\b(?-i:Move(?:ment)?|MV) ", r"as\b"),
    // One that only flies or swims may have no other label for its speed.
    (StatLabel::Move, r"[ \n]", r"(?-i:Fly|Swim) [0-9]+0(?:[ ,;'\n]|$)"),
    (
        StatLabel::Saves,
        r"\b(?:saving throws?|saves? as|saves?|sav|sv|(?-i:ST))[\s.:=]+",
        r"[0-9]|[a-z]{1,2}:?[0-9]|by\b|(?-i:[A-UW-Z])",
    ),
    (StatLabel::Morale, r"\b(?:morale?|ml|mor)[\s.:=]*", "[-0-9]|n/a"),
    (StatLabel::Alignment, r"\b(?:alignment|align|al)[\s.:=]+", r"law|neut|chao|any|[lnc][gen]?\b"),
    (
        StatLabel::LevelAndXp,
        r"\b(?:challenge level|level|cl|hde)\s*/\s*x\.?p(?:\.? value)?[\s.:=;]*",
        r"\S",
    ),
    (StatLabel::Xp, r"\b(?:xp value|experience(?: points)?|x\.p|e?xp)[\s.:=]*", "[0-9]"),
    (
        StatLabel::Appearing,
        r"(?:(?:\bnumber|\bno\.?|#)\s*(?:appearing|app|encountered|enc)|\bna)[\s.:=]*",
        "d?[0-9]",
    ),
    (StatLabel::Appearing, r"\b(?-i:Enc|Encounters)[ .:]+", r"[0-9]*d[0-9]"),
    (StatLabel::Treasure, r"\btreasure(?: type)?\s*:\s*", r"\S"),
    (StatLabel::Treasure, r"\b(?-i:Treasure(?: [Tt]ype)?|TT)[\s.:=]+", r"\S"),
];

pub struct StatField {
    pub key: StatLabel,
    pub start: usize,
    pub value: Range<usize>,
}

/// The field that a table's heading names.
pub fn key_of(heading: &str) -> Option<StatLabel> {
    let labels = pattern!(
        format!("(?i)^(?:{})$", LABELS.map(|(_, label, _)| format!("({label})")).join("|"))
            .replace(r"\b", "")
    );
    let heading =
        &*heading.split(['(', '[']).next()?.trim_matches(['*', ' ', ':']).replace('_', " ");
    // A single letter is as likely to be one of the five saves.
    if !(2..30).contains(&heading.len()) {
        return None;
    }
    [": ", " "].into_iter().find_map(|end| {
        let written = [heading, end].concat();
        let place = labels.captures(&written)?.iter().skip(1).position(|label| label.is_some())?;
        Some(LABELS[place].0)
    })
}

pub fn next_label(text: &str, from: usize) -> Option<StatField> {
    let labels = pattern!(
        format!(
            "(?i){}",
            LABELS.map(|(_, label, value)| format!("({label}(?:- )?)(?:{value})")).join("|")
        )
        .replace(r"\b", r"(?-u:\b)")
    );
    let found = labels.captures_at(text, from)?;
    let (label, (key, ..)) =
        found.iter().skip(1).zip(LABELS).find_map(|(label, row)| Some((label?, row)))?;
    Some(StatField { key, start: label.start(), value: label.end()..label.end() })
}
