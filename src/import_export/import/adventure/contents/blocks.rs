//! Finds the stat blocks in a passage, each with the name and number that the words before it give.

use std::ops::Range;

use super::bestiary::AdventureBestiary;
use super::block_name::{BlockName, name_before};
use super::words::tokens;
use crate::units::pattern;

/// The most bytes between two figures of one stat block.
const LONGEST_FIELD: usize = 160;

#[derive(Clone)]
pub struct BlockPlace {
    /// From its name, if that is on the same line, to its last figure.
    pub span: Range<usize>,
    pub figures: Range<usize>,
    pub name: BlockName,
}

#[derive(Clone, Copy, PartialEq)]
enum CoreFigure {
    Armour,
    HitDice,
    HitPoints,
}

fn figures(text: &str) -> Vec<(CoreFigure, Range<usize>)> {
    let labels = pattern!(
        r"(?i)(?-u:\b)(?:(?<ac>armou?r class|[ad]?ac)[ *_:.|=]*(?:\[?[-–−]?[0-9]|as |n/?a(?-u:\b)|nil|none|(?:can )?always)|(?<hd>hit dice|hd)[ *_:.|=]*[0-9½¼]|(?:[0-9]+[-+])?[0-9½]+\**(?<after> ?hd)[,;]|(?:hit points|hp|htk)[ *_:.|=]*[0-9]|(?-i:[FCTMDEH]|MU)[0-9]{1,2} \([0-9]+ ?hp)"
    );
    let found = labels.captures_iter(text).map(|found| {
        let figure = match (found.name("ac"), found.name("hd").or(found.name("after"))) {
            (Some(_), _) => CoreFigure::Armour,
            (_, Some(_)) => CoreFigure::HitDice,
            _ => CoreFigure::HitPoints,
        };
        (figure, found.get_match().range())
    });
    let mut found: Vec<_> = found.collect();
    // "AC 3 (AC 1 with a shield)" is one figure.
    found.dedup_by(|(figure, span), (last, before)| {
        (*figure, *last) == (CoreFigure::Armour, CoreFigure::Armour)
            && pattern!(r"^[^()\p{L}\n]*\([^()\n]{0,150}$").is_match(&text[before.end..span.start])
    });
    found
}

pub fn find_blocks(text: &str, bestiary: &AdventureBestiary) -> Vec<BlockPlace> {
    let (figures, mut starts, mut place) = (figures(text), Vec::<Range<usize>>::new(), 0);
    while let Some((figure, first)) = figures.get(place) {
        let partner = figures.get(place + 1).filter(|(next, span)| {
            let gap = &text[first.end..span.start];
            let opens_another = *figure != CoreFigure::Armour
                && (gap.contains('\n') && pattern!(r"[☐□]|\n[^\n]*[A-Za-z]{3}").is_match(gap)
                    || pattern!(r"\. |[a-z]{3}\**:? ?\($").is_match(gap));
            gap.len() < LONGEST_FIELD
                && (*next == CoreFigure::Armour) != (*figure == CoreFigure::Armour)
                && !opens_another
                && !pattern!(r"[a-z]{3}\. [A-Z][a-z]+ [a-z]").is_match(gap)
        });
        // "HD 2, hp 9, AC 7" has its armour third.
        let third = figures.get(place + 2).filter(|(third, span)| {
            (*figure, *third) == (CoreFigure::HitDice, CoreFigure::Armour)
                && span.start - first.end < 40
                && !text[first.end..span.start].contains([')', '\n'])
        });
        match partner.map(|it| (it, 2)).or(third.map(|it| (it, 3))) {
            Some(((_, last), count)) => {
                starts.push(first.start..last.end);
                place += count;
                let is_its_own = |(figure, span): &&(CoreFigure, Range<usize>)| {
                    *figure != CoreFigure::Armour
                        && span.start < last.end + 30
                        && !text[last.end..span.start].contains([')', '\n'])
                };
                place += figures[place..].iter().take(1).filter(is_its_own).count();
            }
            None => {
                // A person's level may be only in their saves.
                let has_a_level = pattern!(r"^[^\n]{0,160}[,;] (?:Sv|SV|Save):? [A-Z]{1,2}[0-9]")
                    .is_match(&text[first.end..]);
                starts
                    .extend((*figure == CoreFigure::Armour && has_a_level).then(|| first.clone()));
                place += 1;
            }
        }
    }
    let mut blocks: Vec<BlockPlace> = Vec::new();
    for (place, core) in starts.iter().enumerate() {
        let from = place.checked_sub(1).map_or(0, |last| starts[last].end);
        let core = &(first_field(text, from..core.start)..core.end);
        let (start, name) = name_before(text, from..core.start, bestiary);
        if let Some(last) = blocks.last_mut() {
            last.figures.end = last.figures.end.min(name.start.max(from));
            last.span.end = last.figures.end;
        }
        let (words, mut read) = (&text[name.clone()], BlockName::default());
        let first = read.take_from(words, &tokens(words), bestiary);
        if read.text.is_empty() {
            read.take_from_earlier(&text[from..core.start], bestiary);
        }
        let (start, end) =
            (if start == name.start { start + first } else { start }, block_end(text, core));
        blocks.push(BlockPlace { span: start..end, figures: core.start..end, name: read });
    }
    blocks
}

/// Where a block starts that may have fields before its armour and hit dice: "AL C, MV 120', AC 6".
fn first_field(text: &str, gap: Range<usize>) -> usize {
    let from = gap.start.max(text.floor_char_boundary(gap.end.saturating_sub(LONGEST_FIELD)));
    let fields = pattern!(
        r"(?:(?-u:\b)(?:AL|MV|Mv|Move|[Ff]ly|[Ss]wim|SZ|Size|Init)[ :]+[^,;\n]{1,24}[,;] ?)+$"
    );
    fields.find(&text[from..gap.end]).map_or(gap.end, |fields| from + fields.start())
}

/// A block in brackets ends with them. Any other ends with its line, or with the last line of figures after it.
fn block_end(text: &str, core: &Range<usize>) -> usize {
    let rest = &text[core.start..text.floor_char_boundary(core.end + 1500)];
    let mut depth = 0;
    let line = rest.split('\n').next().unwrap_or_default();
    let closing = line.find(|letter| {
        depth += i32::from("([".contains(letter)) - i32::from(")]".contains(letter));
        depth < 0
    });
    if let Some(closing) = closing.filter(|closing| core.start + closing >= core.end) {
        return core.start + closing;
    }
    let more = pattern!(
        r"^[^\n]*(?:\n[-*|> ]*(?:[0-9]+ ?[☐□]|[☐□]|:?--|(?:#|No\.? )? ?(?:AC|HD|HP|hp|ATT?|Att?k?s?|DM?G?|MV|Mv|SV|Sv|ML|AL|XP|NA|TT|THAC0|(?i:hit dice|hit points|(?:of )?attacks?|damage|dam|move(?:ment)?|saves?|saving throws|morale|alignment|appearing|treasure type))[ *:.|])[^\n]*|\n\n[-*> ]*(?:HP [0-9]|(?:HD|HP|Att|MV|ML|XP|(?i:hit dice|hit points|(?:no\. of )?attacks?|damage|move(?:ment)?|saves?|save as|morale|alignment))[*:])[^\n]*)*"
    );
    let from = core.end - core.start;
    let end = from + more.find(&rest[from..]).map_or(0, |more| more.end());
    // A sentence of the room's text may follow on the same line.
    let prose = pattern!(r"[.;] [A-Z][a-z]* [a-z]+ [a-z0-9]|; \*\*[0-9]+ [A-Za-z]{3}")
        .find(&rest[from..end]);
    core.start + prose.map_or(end, |prose| from + prose.start())
}

/// The hit points listed in some text: "hp 6, 4, 1", "(5 hp each)", or a row of boxes for each foe.
pub fn listed_hit_points(text: &str) -> Vec<u16> {
    let numbers = |list: &str| {
        pattern!("[0-9]+")
            .find_iter(list)
            .filter_map(|it| it.as_str().parse().ok())
            .filter(|hp| *hp > 0)
            .collect::<Vec<u16>>()
    };
    let boxed: String = pattern!(r"[0-9]+ *[☐□]").find_iter(text).map(|it| it.as_str()).collect();
    let listed = pattern!(r"(?i)(?-u:\b)(?:hp|htk|hit points)[ *_:.=|]*(?:[0-9]+d[0-9+-]+ \()?((?:[0-9]+(?:, ?and |, ?| and | ?/ ?| ))*[0-9]+)(?:[^0-9d]|$)").captures(text);
    let before = pattern!(r"(?i)(?:hd:? ?[0-9][0-9+*-]*[,;] ?|^|[ (])((?:[0-9]+(?:, ?| and |/))*[0-9]+) ?(?:hp|hit points)")
        .captures(text);
    let is_hit_dice = |found: &regex::Captures<'_>| {
        pattern!(r"(?i)(?:hd|ac)[ *:]*$").is_match(&text[..found.get_match().start()])
    };
    let lists = listed.into_iter().chain(before.filter(|found| !is_hit_dice(found)));
    let is_bracketed = |found: &regex::Captures<'_>| found[0].starts_with('(');
    let first = lists.reduce(|listed, before| {
        let is_earlier = before.get_match().end() < listed.get_match().start();
        if is_earlier && is_bracketed(&before) { before } else { listed }
    });
    match first {
        _ if !boxed.is_empty() => numbers(&boxed),
        Some(found) => {
            // In "hp 5, 1 attack" the last number belongs to what follows it.
            let after = &text[found.get(1).map_or(0, |list| list.end())..];
            let mut list = numbers(&found[1]);
            if list.len() > 1
                && pattern!(
                    r"^(?: ?[x×'’]| (?i:att|bite|claw|weapon)| [a-z]{3,}s \(|-[0-9]|d[0-9])"
                )
                .is_match(after)
            {
                list.pop();
            }
            list
        }
        None => Vec::new(),
    }
}
