//! Turns a room's stat blocks and mentions into bands of foes, counting each band once.

use std::ops::Range;
use std::sync::Arc;

use super::bestiary::AdventureBestiary;
use super::blocks::{BlockPlace, listed_hit_points};
use super::brief_figures::with_brief_figures;
use super::mentions::{CreatureMention, MentionFinder};
use super::words::{ProseToken, sentence_rest, sentence_start, tokens};
use crate::campaign::{CasterSpells, Fight, Foe, Stance};
use crate::dice::Dice;
use crate::import_export::import::adventure::finding::{
    Doubt, Finding, FoeBand, FoeKind, Meaning, StatsOrigin,
};
use crate::import_export::import::stat_block::singular;
use crate::rules::Rulebook;
use crate::units::{Name, pattern};

/// A larger band takes the average hit points, and is cut to what a room can hold.
const MOST_ROLLED: i64 = 100;

/// A stat block that has been read.
pub struct KeyedBlock {
    pub place: BlockPlace,
    pub kind: FoeKind,
}

pub fn find_foes(
    text: &str,
    blocks: &[KeyedBlock],
    bestiary: &AdventureBestiary,
    rules: &Rulebook,
) -> Vec<Finding> {
    let is_in_a_block = |token: &ProseToken| {
        let next = blocks.partition_point(|block| block.place.span.end <= token.span.start);
        blocks.get(next).is_some_and(|block| block.place.span.start <= token.span.start)
    };
    let mut words = tokens(text);
    words.iter_mut().filter(|word| is_in_a_block(word)).for_each(|word| word.text = ".".into());
    let mut mentions = MentionFinder { tokens: &words, bestiary }.all();
    mentions.truncate(Fight::MOST_FOES);
    let blocks = &blocks[..blocks.len().min(Fight::MOST_FOES)];
    let mut found: Vec<Finding> =
        blocks.iter().map(|block| from_a_block(text, block, &words)).collect();
    // "The orcs here: one goblin cooks, ... 4 goblins" names them twice, and the larger number is the whole.
    let most =
        |mention: &CreatureMention| mention.number.as_ref().map_or(0, |number| number.extremes().1);
    mentions.sort_by_key(|mention| (mention.doubt.is_some(), mention.is_further, -most(mention)));
    let mut named = Vec::<(Name, Option<(usize, i64)>)>::new();
    for mention in mentions {
        let name = mention.kind.monster.name.clone();
        let has_a_block =
            blocks.iter().any(|block| share_a_word(&block.place.name.text, name.as_str()));
        // Two different figures in one sentence, or on lines of their own, are two bands: "2 orcs with spears, 1 orc with a bow".
        let figure = text[mention.span.clone()]
            .starts_with(|it: char| it.is_ascii_digit())
            .then(|| (sentence_start(&text[..mention.span.start]), most(&mention)));
        let is_listed = |sentence: usize| sentence == 0 || text[..sentence].ends_with('\n');
        let is_the_same = |(other, number): &(Name, Option<(usize, i64)>)| {
            *other == name
                && figure
                    .zip(*number)
                    .is_none_or(|(a, b)| a.1 == b.1 || (a.0 != b.0 && !is_listed(a.0)))
        };
        // "A family of bears (3 cave bears)" is counted by its second naming.
        let is_counted_elsewhere = mention.number.is_none()
            && named.iter().any(|(other, _)| share_a_word(other.as_str(), name.as_str()));
        if !has_a_block
            && !is_counted_elsewhere
            && (mention.is_further || !named.iter().any(is_the_same))
        {
            named.push((name, figure));
            found.push(from_a_mention(text, mention, !blocks.is_empty()));
        }
    }
    add_those_with_figures(text, with_brief_figures(text, &words, bestiary), &mut found);
    found.sort_by_key(|finding| finding.span.start);
    give_spells(text, &mut found, rules);
    found
}

/// Adds those who have brief figures after their name. One who was found already only takes the figures.
fn add_those_with_figures(text: &str, described: Vec<CreatureMention>, found: &mut Vec<Finding>) {
    for mention in described {
        let (start, is_further) = (mention.span.start, mention.is_further);
        let new = from_a_mention(text, mention, false);
        let Meaning::Foes(band) = &new.meaning else { continue };
        let is_named_here =
            |other: &&mut Finding| other.span.start < new.span.end && start < other.span.end;
        // "An ooze in the sink (hp 13)", or "the leader (17 hp)" of a band whose hit points are listed.
        let is_meant = |other: &Finding| match &other.meaning {
            Meaning::Foes(others) if other.is_taken => {
                others.kind.monster.name == band.kind.monster.name
                    || (!band.hit_points.is_empty()
                        && band.hit_points.iter().all(|hp| others.hit_points.contains(hp))
                        && band.kind.origin == StatsOrigin::StandIn)
            }
            _ => false,
        };
        if let Some(Finding { meaning: Meaning::Foes(same), .. }) =
            found.iter_mut().find(is_named_here)
        {
            if same.kind.origin == StatsOrigin::StandIn || band.kind.origin == StatsOrigin::Variant
            {
                same.kind = band.kind.clone();
            }
        } else if is_further || !found.iter().any(is_meant) {
            found.push(new);
        }
    }
}

fn share_a_word(one: &str, other: &str) -> bool {
    let words = |name: &str| {
        name.to_lowercase()
            .split([' ', '-', ','])
            .filter(|word| word.len() > 2 && *word != "giant")
            .map(singular)
            .collect::<Vec<_>>()
    };
    words(one).iter().any(|word| words(other).contains(word))
        || Name::from(one) == Name::from(other)
}

fn stance(text: &str, span: &Range<usize>) -> Stance {
    let sentence = &text
        [sentence_start(&text[..span.start])..span.end + sentence_rest(&text[span.end..]).len()];
    if pattern!(r"(?i)(?:^|[ (])(?:asleep|sleeping|sleeps?|slumbers?|dozing) (?:here|in|on|by|among|around|soundly)|(?:are|is|lies?) (?:asleep|sleeping)").is_match(sentence) {
        Stance::Asleep
    } else if pattern!(r"(?i)in ambush|(?:are|is) hiding").is_match(sentence) {
        Stance::Hidden
    } else {
        Stance::Awake
    }
}

fn band(
    kind: FoeKind,
    number: Option<Dice>,
    hit_points: Vec<u16>,
    stance: Stance,
) -> (FoeBand, Option<Doubt>) {
    let listed = (hit_points.len() > 1).then(|| Dice::flat(hit_points.len() as u32));
    let number = number
        .clone()
        .filter(|number| number.fixed().is_some())
        .or(listed.filter(|_| number.is_none()))
        .or(number);
    let doubt = match &number {
        _ if kind.origin == StatsOrigin::StandIn => Some(Doubt::NoStats),
        None => Some(Doubt::NoNumber),
        Some(_) => None,
    };
    let number = number.or_else(|| kind.monster.appearing.clone()).unwrap_or(Dice::flat(2));
    (FoeBand { kind, number, hit_points, spells: Vec::new(), stance }, doubt)
}

fn from_a_block(
    text: &str,
    KeyedBlock { place, kind }: &KeyedBlock,
    words: &[ProseToken],
) -> Finding {
    // A caster's row of boxes comes after their spells and gear.
    let boxes = pattern!(r"^(?s:.{0,500}?)(?:AC:? ?-?[0-9]|HP ((?:[0-9]+ ?[☐□][☐□\s]*)+))")
        .captures(&text[place.figures.end..]);
    let hit_points = Some(listed_hit_points(&text[place.figures.clone()]))
        .filter(|listed| !listed.is_empty())
        .or_else(|| Some(listed_hit_points(boxes?.get(1)?.as_str())))
        .unwrap_or_default();
    let is_alone = !place.name.is_plural && hit_points.len() < 2;
    let number = place
        .name
        .number
        .clone()
        .filter(|number| number.fixed() != Some(1) || hit_points.len() < 2)
        .or_else(|| number_in_the_text(place, words).filter(|_| hit_points.len() < 2))
        .or(is_alone.then(|| Dice::flat(1)));
    let (band, doubt) = band(
        kind.clone(),
        number,
        hit_points,
        stance(text, &(place.span.start..place.figures.start)),
    );
    Finding { doubt, ..Finding::taken(place.span.clone(), Meaning::Foes(band)) }
}

/// The number that the room's text gives for a block's monster: "Three ghouls wait here", or "Ghouls (three)".
fn number_in_the_text(place: &BlockPlace, words: &[ProseToken]) -> Option<Dice> {
    let name = place.name.text.to_lowercase();
    let noun = name.rsplit(' ').next().unwrap_or_default();
    let is_the_plural = |word: &ProseToken, of: &str| {
        word.text != of
            && word.text.starts_with(&of[..of.floor_char_boundary(2)])
            && singular(&word.text) == of
    };
    let counted_before = |at: usize| {
        words[..at]
            .iter()
            .rev()
            .take(4)
            .find(|word| !word.is_descriptive() && !word.is("of x ×"))?
            .number()
    };
    let above = words.partition_point(|word| word.span.start < place.span.start);
    let in_brackets = words[..above].windows(3).find_map(|it| {
        it[2]
            .number()
            .filter(|_| it[1].is("(") && name.split(' ').any(|word| is_the_plural(&it[0], word)))
    });
    // Further down, a number may be of others who come later, unless they were not named above.
    let has_named_them = words[..above].iter().any(|word| singular(&word.text) == noun);
    let end = if has_named_them { above } else { words.len().min(above + 200) };
    (1..end).filter(|at| is_the_plural(&words[*at], noun)).find_map(counted_before).or(in_brackets)
}

/// A room that gives stat blocks gives them for all its foes, so others that it names are only offered.
fn from_a_mention(text: &str, mention: CreatureMention, has_blocks: bool) -> Finding {
    let after = sentence_rest(text[mention.span.end..].trim_start_matches('!'));
    let aside =
        pattern!(r"^[^,;(]{0,30}(?:\([^)]*|,? (?:hp|HP)[^.]*| with [0-9][^.]*)").find(after);
    let hit_points = aside.map_or(Vec::new(), |aside| listed_hit_points(aside.as_str()));
    let is_figured = text[mention.span.clone()].starts_with(|it: char| it.is_ascii_digit())
        || !hit_points.is_empty();
    let is_known_and_counted = mention.kind.origin != StatsOrigin::StandIn
        && mention.number.as_ref().is_some_and(|number| number.extremes().1 > 1);
    let absence = mention
        .doubt
        .or((has_blocks && !is_figured && !is_known_and_counted).then_some(Doubt::MayBeElsewhere));
    let (band, doubt) = band(mention.kind, mention.number, hit_points, stance(text, &mention.span));
    Finding {
        is_taken: absence.is_none(),
        doubt: absence.or(doubt),
        span: mention.span,
        meaning: Meaning::Foes(band),
    }
}

/// Gives each list of spells to the foes who were last named before it.
fn give_spells(text: &str, found: &mut [Finding], rules: &Rulebook) {
    let lists = pattern!(
        r"(?i)(?:spells?(?: (?:prepared|memori[sz]ed|known))?[*_]* ?[:(]|can cast|casts|memori[sz]ed|has prepared|knows the spells?|spells are)((?:[^.\n]|\n[-*•] ){1,300})"
    );
    for list in lists.captures_iter(text).take(Fight::MOST_FOES) {
        let start = list.get_match().start();
        let is_written_down = pattern!(r"(?i)scroll|book|tome|wand")
            .is_match(&text[sentence_start(&text[..start])..start]);
        let caster =
            found.iter_mut().rev().find(|finding| finding.is_taken && finding.span.start < start);
        if let Some(Finding { meaning: Meaning::Foes(band), .. }) =
            caster.filter(|_| !is_written_down)
        {
            band.spells.extend(spells_in(&list[1], rules));
        }
    }
}

/// The spells that a list names. "Sleep (x2)" is there twice.
pub fn spells_in(list: &str, rules: &Rulebook) -> Vec<Name> {
    let (words, mut spells, mut place) = (tokens(list), Vec::new(), 0);
    while place < words.len() {
        let named = (place + 1..=words.len().min(place + 6))
            .rev()
            .filter(|end| words[end - 1].text.starts_with(char::is_alphabetic))
            .find_map(|end| {
                let name = Name::from(&list[words[place].span.start..words[end - 1].span.end]);
                Some((rules.spells.names().find(|known| **known == name)?, end))
            });
        let Some((spell, end)) = named else {
            place += 1;
            continue;
        };
        let times = pattern!(r"^[*_ ]*(?:\(?[x×] ?([2-5])|\(([2-5])\))")
            .captures(&list[words[end - 1].span.end..]);
        let times = times.and_then(|found| found.get(1).or(found.get(2))?.as_str().parse().ok());
        spells.extend(std::iter::repeat_n(spell.clone(), times.unwrap_or(1)));
        place = end;
    }
    spells
}

impl FoeBand {
    /// Whether the campaign can roll them up, as it does any of the library's monsters.
    pub fn is_rolled(&self) -> bool {
        let (least, most) = self.number.extremes();
        self.kind.origin == StatsOrigin::Library
            && least > 0
            && most <= MOST_ROLLED
            && self.hit_points.is_empty()
            && self.spells.is_empty()
    }

    /// The number of them, or its average if it is given as dice.
    pub fn count(&self) -> usize {
        let (least, most) = self.number.extremes();
        usize::try_from((least + most + 1) / 2).unwrap_or(1).clamp(1, Fight::MOST_FOES)
    }

    /// Adds them to a room's foes. Those with no listed hit points have the average.
    pub fn add_to(&self, foes: &mut Vec<Foe>, rules: &Rulebook) {
        let monster = &self.kind.monster;
        let doubled = i64::from(monster.hd.dice) * (i64::from(rules.mechanisms.hit_dice.sides) + 1);
        let average = u16::try_from((doubled.max(5) / 2 + i64::from(monster.hd.plus)).max(1))
            .unwrap_or(u16::MAX);
        let is_in_the_library = self.kind.origin == StatsOrigin::Library;
        let prepared = if self.spells.is_empty() { &monster.spells } else { &self.spells };
        let mut numbers = 1..;
        for place in 0..self.count().min(Fight::MOST_FOES - foes.len()) {
            let alone = (self.count() == 1).then(|| monster.name.clone());
            let mut names = alone.into_iter().chain(
                numbers.by_ref().map(|number: u32| format!("{} {number}", monster.name).into()),
            );
            let listed = self.hit_points.get(place).or(self.hit_points.last()).copied();
            let foe = Foe {
                name: names
                    .find(|name| foes.iter().all(|foe| foe.name != *name))
                    .unwrap_or_default(),
                monster: if is_in_the_library { monster.name.clone() } else { Name::default() },
                stats: (!is_in_the_library).then(|| Arc::clone(monster)),
                max_hp: listed.or(monster.hp).unwrap_or(average),
                spells: CasterSpells { prepared: prepared.clone(), ..CasterSpells::default() },
                ..Foe::default()
            };
            foes.push(foe);
        }
    }
}
