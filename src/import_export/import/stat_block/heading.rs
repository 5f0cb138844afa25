//! The text around stat blocks: names, numbers and descriptions.

use super::attacks::shared_words;
use super::labels::{StatLabel, key_of};
use super::names::{LONGEST_NAME, WrittenName, bare, is_in_title_case};
use super::remarks::BlockRemarks;
use super::singular;
use crate::import_export::import::prose::collapse_whitespace;
use crate::rules::Rulebook;
use crate::units::{Name, pattern};

/// The text between one stat block and the next, split into its parts.
#[derive(Default)]
pub struct BlockHeading<'a> {
    /// The text before the name, which belongs to the previous block.
    pub before: &'a str,
    pub name: WrittenName,
    pub description: &'a str,
}

impl<'a> BlockHeading<'a> {
    /// Reads the text before a block. `given` is the name that the block itself has, if any.
    pub fn read(text: &'a str, given: Option<&str>) -> Self {
        let Some(given) = given else {
            return Self::on_the_same_line(text)
                .or_else(|| Self::above(text))
                .or_else(|| Self::before_a_description(text))
                .unwrap_or(Self { before: text, ..Self::default() });
        };
        let is_its_own = |above: &Self| {
            above.name.text.as_deref() == Some(given) || text[above.before.len()..].starts_with('#')
        };
        let (before, description) = Self::above(text)
            .filter(is_its_own)
            .map_or((text, ""), |above| (above.before, above.description));
        Self { before, description, name: WrittenName::titled(given) }
    }

    fn on_the_same_line(text: &'a str) -> Option<Self> {
        let own_line = text.rfind('\n').map_or(0, |end| end + 1);
        let level = pattern!(
            r"(?i)(?:\b(?:level|lvl)|: (?:fighter|cleric|thief|magic.user|elf|dwarf|halfling)) [0-9]+\W*$"
        )
        .find(&text[own_line..]);
        let inline =
            bare(&text[own_line..level.map_or(text.len(), |level| own_line + level.start())]);
        let breaks = pattern!(r"[.!?;:→] |\) ?,? (?:and|plus|with) ").find_iter(inline);
        let is_a_break = |found: &regex::Match<'_>| {
            !pattern!(r"\b(?:St|Dr|Mr|Mrs|Sgt|Capt|Lt)$").is_match(
                &inline[inline.floor_char_boundary(found.start().saturating_sub(6))..found.start()],
            )
        };
        let sentence = &inline[breaks.filter(is_a_break).last().map_or(0, |found| found.end())..];
        let is_a_field = pattern!(r"^\p{Lu}{2,3}:? -?[0-9]").is_match(sentence)
            || matches!(key_of(sentence), Some(StatLabel::Ac | StatLabel::Hd | StatLabel::Hp));
        if !sentence.contains(char::is_alphabetic) || is_a_section_title(sentence) || is_a_field {
            return None;
        }
        let before = &text[..text.rfind(sentence).unwrap_or(own_line)];
        // Dice and measures after a name, as in "Jackal 2d6 30' x 30'", are not a part of it.
        let more = pattern!(
            r"(?i)^([^()]*?\p{L}) ((?:[0-9]+d[0-9]+|[0-9]+')(?: [^\p{L}]*(?:x[^\p{L}]*)?)?)$"
        )
        .captures(sentence);
        let (sentence, description) = more
            .and_then(|found| Some((found.get(1)?.as_str(), found.get(2)?.as_str())))
            .unwrap_or((sentence, level.map_or("", |level| bare(level.as_str()))));
        let mut heading = Self { before, description, name: WrittenName::in_a_sentence(sentence) };
        if heading.name.is_guessed {
            heading.description = sentence;
        }
        // In "Eel: Pace 60', AC 4" the name may be either part.
        let is_led_in = before.rsplit('\n').next().is_some_and(|lead| {
            pattern!(r"\p{L}[^:;]*[:;] $").is_match(lead)
                && !pattern!(r"(?i)name: $").is_match(lead)
        });
        heading.name.is_guessed |= is_led_in;
        Some(heading)
    }

    /// Finds the name at the start of the line above, as in "Goblin: Small and cruel."
    fn before_a_description(text: &'a str) -> Option<Self> {
        let found =
            pattern!(r"(?:^|\n)(\p{Lu}[\p{L}', -]{1,30})[:.] ([^\n]*)\s*$").captures(text)?;
        let (name, description) = (found.get(1)?, found.get(2)?.as_str());
        let is_a_name = |name: &&str| is_in_title_case(name) && key_of(name).is_none();
        let named = WrittenName::titled(Some(name.as_str()).filter(is_a_name)?);
        Some(Self {
            before: &text[..name.start()],
            description,
            name: WrittenName { is_guessed: true, ..named },
        })
    }

    /// Finds the name on a line of its own, which a description may follow.
    fn above(text: &'a str) -> Option<Self> {
        let mut end = text.rfind('\n')? + 1;
        let lines: Vec<(usize, &str)> = text[..end]
            .split_inclusive('\n')
            .rev()
            .map(|line| {
                end -= line.len();
                (end, line.trim())
            })
            .collect();
        // The lines of a wrapped sentence can be as short as a name, but they begin in lower case or are followed by a
        // line that does, or else they finish what the line above began.
        let runs_on = |line: &str| line.starts_with(char::is_lowercase);
        let finishes = |place: usize| {
            let mut above = lines[place + 1..].iter().take(2).map(|(_, line)| *line);
            let is_open =
                |line: &str| !line.starts_with('#') && line.ends_with(char::is_alphabetic);
            (lines[place].1.ends_with('.') && above.clone().next().is_some_and(is_open))
                || above.find(|line| !line.is_empty()).is_some_and(|line| line.ends_with(','))
        };
        let is_wrapped = |place: &usize| {
            runs_on(lines[*place].1)
                || (*place > 0 && runs_on(lines[place - 1].1))
                || finishes(*place)
        };
        // A bullet is a name only where the block hangs under it.
        let last = lines.iter().position(|(_, line)| !line.is_empty());
        let is_bulleted = |line: &str| line.starts_with(['-', '*', '•']);
        let block_is_bulleted = text.rsplit('\n').next().is_some_and(is_bulleted);
        let is_a_name = |place: &usize| {
            let line = lines[*place].1;
            let words = line.split_whitespace().count();
            let is_a_sentence = line.ends_with(['.', '!', ',']) && words > 2
                || (is_bulleted(line) && (block_is_bulleted || Some(*place) != last))
                || (line.contains(": ") && !pattern!("(?i)^name:").is_match(line));
            let longest = if is_in_title_case(line) { 2 * LONGEST_NAME } else { LONGEST_NAME };
            line.contains(char::is_alphabetic)
                && !is_a_section_title(line)
                && (line.starts_with('#') || (words <= longest && !is_a_sentence))
        };
        let names: Vec<usize> = (0..lines.len()).filter(is_a_name).collect();
        let heading = names.iter().copied().find(|place| lines[*place].1.starts_with('#'));
        let likely = || names.iter().copied().filter(|place| !is_wrapped(place));
        let title = likely().find(|place| is_in_title_case(lines[*place].1));
        let place = match (heading, title) {
            // A short line just under a heading says what kind of thing it is. One further down is another's name.
            (Some(heading), Some(title)) if title < heading => {
                let is_apart = lines[title + 1..heading].iter().any(|(_, line)| !line.is_empty());
                let is_akin = shared_words(lines[title].1, lines[heading].1) > 0;
                if is_apart || is_akin { title } else { heading }
            }
            (Some(heading), _) => heading,
            (None, title) => {
                let nearest = likely().next().or(names.first().copied())?;
                title
                    .filter(|title| *title == nearest + 1 && !lines[nearest].1.ends_with(':'))
                    .unwrap_or(nearest)
            }
        };
        let (start, line) = lines[place];
        let description = text[start..].split_once('\n').map_or("", |(_, rest)| rest);
        let is_a_title = line.starts_with('#') || is_in_title_case(line);
        let named =
            if is_a_title { WrittenName::titled(line) } else { WrittenName::in_a_sentence(line) };
        let is_last = Some(place) == last;
        let is_a_room = pattern!(r"^#+ [0-9]+[a-z]?[.)] ").is_match(line);
        let has_a_rival = Some(place) != heading
            && likely().any(|other| {
                other != place
                    && is_in_title_case(lines[other].1)
                    && shared_words(lines[other].1, line) == 0
            });
        let is_guessed = named.is_guessed
            || !(is_a_title || is_last)
            || has_a_rival
            || (is_a_room && !is_last)
            || (heading.is_none() && names.len() > 3);
        Some(Self {
            before: &text[..start],
            description,
            name: WrittenName { is_guessed, ..named },
        })
    }

    /// The monster's name. One that only says which sort it is, such as "Giant", follows its `family`, which is the
    /// last heading that had no block of its own. One with no name takes the `title` of its file.
    pub fn full_name(
        &mut self,
        family: &mut Option<String>,
        title: &str,
        remarks: &mut BlockRemarks,
    ) -> Name {
        let parent =
            self.before.lines().rfind(|line| line.starts_with('#') && !is_a_section_title(line));
        if let Some(parent) = parent {
            *family = bare(parent).split([',', '(']).next().map(|kind| kind.trim().into());
        }
        let name = self.name.text.take().map(Name::from).filter(|name| !name.is_blank());
        match (name, &*family) {
            (Some(sort), Some(family)) if is_only_a_sort(&sort) => {
                remarks.doubt("Its name is made from the heading above it.");
                format!("{family}, {sort}").into()
            }
            (Some(name), _) => {
                *family = None;
                if self.name.is_guessed {
                    remarks.doubt("Its name is a guess, from the words before it.");
                } else if pattern!(
                    r"[{}<>\[\]=_@:]|^[^(]*\)|\([^)]*$|\p{Ll}{2}\p{Lu}\p{Ll}|\b[0-9]*d[0-9]"
                )
                .is_match(name.as_str())
                {
                    remarks.doubt("Its name may have more in it than a name.");
                }
                name
            }
            (None, _) => {
                remarks.doubt("No name was found for it in the text.");
                Some(Name::from(title.trim()))
                    .filter(|name| !name.is_blank())
                    .unwrap_or_else(|| "Monster".into())
            }
        }
    }
}

/// Whether a name such as "Giant" may only say which sort of some monster it is.
pub fn is_only_a_sort(name: &Name) -> bool {
    pattern!(r"(?i)^(?:giant|huge|large|medium|small|normal|common|lesser|greater|young|adult|worker|soldier|queen|king|leader|chief|chieftain|male|female)$").is_match(name.as_str())
}

/// Whether a line heads a part of a monster's entry, and does not name the monster.
fn is_a_section_title(line: &str) -> bool {
    pattern!(r"(?i)^\W*(?:(?:combat |game |monster |ose |b/x )?(?:stats|statistics|stat ?blocks?)|combat|description|details|overview|abilities|traits|notes?|tactics|treasure|ecology|appearance|monsters|creatures|enemies|npcs|encounters?|bestiary|this\.file\.name|lawful|neutral|chaotic|(?:str|int|wis|dex|con|cha)[a-z]*:? [0-9].*|(?:tiny|small|medium|large|huge) .*\b(?:lawful|neutral|chaotic|unaligned|any alignment)\b.*)\W*$")
        .is_match(line)
}

/// Splits text into notes, one for each paragraph or list item.
pub fn notes(text: &str) -> impl Iterator<Item = String> {
    let points = pattern!(r"\n\s*(?:\n|[-*•▶#]+ )").split(text);
    points
        .map(|point| {
            collapse_whitespace(point)
                .trim_start_matches([')', ']', '.', ',', ';', '-', '*', '•', '▶', '#', ' '])
                .to_owned()
        })
        .filter(|note| note.contains(char::is_alphabetic))
}

/// The heading over a table of monsters, if it is short enough to be the name of what they all are.
pub fn kind_above(text: &str) -> Option<String> {
    let just_above =
        || text.lines().rfind(|line| !line.is_empty()).filter(|line| is_in_title_case(line));
    let heading = text.lines().rfind(|line| line.starts_with('#')).or_else(just_above)?;
    let kind = bare(heading).split([',', '(']).next()?.trim();
    (!is_a_section_title(heading) && kind.split(' ').count() <= 2).then(|| singular(kind))
}

/// The name of a column that is headed "Wood", in a table under the heading "Golem".
pub fn sort_of(sort: Name, kind: &str, rules: &Rulebook, remarks: &mut BlockRemarks) -> Name {
    let whole = Name::from(format!("{sort} {kind}"));
    let is_known = |name: &Name| rules.monsters.get(name).is_some();
    let stands_alone = is_known(&sort) || sort.as_str().contains(' ');
    if shared_words(kind, sort.as_str()) > 0 || (stands_alone && !is_known(&whole)) {
        return sort;
    }
    remarks.doubt("Its name is made from the heading above it.");
    whole
}
