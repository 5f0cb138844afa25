//! Reads a stat block's name and number from the words before it.

use std::ops::Range;

use super::bestiary::AdventureBestiary;
use super::closing_name::ClosingName;
use super::words::{ProseToken, sentence_start, tokens};
use crate::dice::Dice;
use crate::import_export::import::stat_block::{name_in_a_header, singular};
use crate::units::pattern;
use crate::units::words::capitalised;

/// Where the block's mark starts, and the words that hold its name: those before it on its line, or a title above.
pub fn name_before(
    text: &str,
    gap: Range<usize>,
    bestiary: &AdventureBestiary,
) -> (usize, Range<usize>) {
    let lead = text[gap.clone()].trim_end_matches(|it: char| " \t*_:([-–—.,;|>•".contains(it));
    // A class and a level may come first: "Unn: MU 3, AC 9".
    let lead = &lead[..pattern!(
        r"[*_]*[:,(\[][*_]* ?[A-Z]{1,2} ?[0-9]{1,2}$|\W*: [0-9]+[a-z]{2}[- ]level [a-z -]+$"
    )
    .find(lead)
    .map_or(lead.len(), |level| level.start())];
    let start = sentence_start(lead);
    let start = start + lead[start..].rfind(['☐', '□']).map_or(0, |last| last + '☐'.len_utf8());
    let is_after_a_block = gap.start > 0 && start == 0;
    let start = match pattern!(r"\)[,;]? |; ").find_iter(lead).last().filter(|_| is_after_a_block) {
        Some(close) => close.end(),
        None => start,
    };
    if lead[start..].contains(char::is_alphabetic) {
        return (gap.start + start, gap.start + start..gap.start + lead.len());
    }
    let mut end = lead.len();
    let lines = lead.split_inclusive('\n').rev().take(6).map(|line| {
        end -= line.len();
        (gap.start + end, line.trim_end())
    });
    let is_a_title = |line: &str| {
        let line = line.trim_start_matches(['>', ' ']);
        let is_a_subtitle = pattern!(r"^\||^[*_][^*_].*,").is_match(line);
        let is_short = line.split(' ').count() < 7 && !line.ends_with('.') && !is_a_subtitle;
        line.contains(char::is_alphabetic) && (line.starts_with('#') || is_short)
    };
    let lines: Vec<(usize, &str)> = lines
        .filter(|(start, line)| !line.is_empty() && (*start > gap.start || gap.start == 0))
        .collect();
    let mut table = lines.iter().take_while(|(_, line)| line.starts_with('|'));
    if let Some((start, name)) =
        table.find_map(|(start, line)| Some((start, name_in_a_header(line)?)))
    {
        return (start + name.start, start + name.start..start + name.end);
    }
    let names_a_monster = |(_, line): &(usize, &str)| {
        let words = tokens(line);
        (0..words.len()).any(|place| bestiary.named_by(&words[place..]).is_some())
    };
    // The first line is the room's own name.
    let is_the_rooms =
        |it: &(usize, &str)| it.0 == 0 && !names_a_monster(it) && names_a_monster(&lines[0]);
    let title = lines.iter().find(|it| is_a_title(it.1) && !is_the_rooms(it)).or(lines.first());
    (gap.end, title.map_or(gap.end..gap.end, |(start, line)| *start..start + line.len()))
}

/// What the words before a stat block call it.
#[derive(Clone, Default)]
pub struct BlockName {
    /// In the singular.
    pub text: String,
    pub number: Option<Dice>,
    pub is_plural: bool,
}

impl BlockName {
    /// Reads "6 Orcs", "Orcs (6)", or a sentence such as "Three hungry ghouls wait here". Returns where they start.
    pub fn take_from(
        &mut self,
        text: &str,
        words: &[ProseToken],
        bestiary: &AdventureBestiary,
    ) -> usize {
        // What comes before "Cell: Hruzg the Flayer" is a label.
        let label = words
            .windows(2)
            .rposition(|it| it[0].is(":") && it[1].is_capitalised && it[1].is_descriptive());
        let is_outside_brackets = |colon: &usize| !words[..*colon].iter().any(|word| word.is("("));
        let words = &words[label.filter(is_outside_brackets).map_or(0, |colon| colon + 1)..];
        // In "Orcs ×6 (2 with bows)" the brackets are no part of it.
        let aside = words.windows(4).rposition(|it| {
            it[0].is_descriptive() && it[1].is("x ×") && it[2].number().is_some() && it[3].is("(")
        });
        let words = &words[..aside.map_or(words.len(), |noun| noun + 3)];
        let mut end = words.iter().rposition(ProseToken::is_descriptive).map_or(0, |last| last + 1);
        if let [mark, count, ..] = &words[end..]
            && mark.is("( x ×")
        {
            self.number = count.number();
        } else if let Some(next) = words.get(end).filter(|next| next.text.contains('d')) {
            // "Orcs 2d4".
            self.number = next.number().filter(|number| number.fixed().is_none());
        }
        // "Orc Chief (Grash)" and "Grash, the orc chief" are named by their first part.
        end = words[..end]
            .iter()
            .rposition(|word| word.is("( )"))
            .filter(|open| *open > 0 && words[*open].is("("))
            .unwrap_or(end);
        if let [kind, comma, sort] = &words[..end]
            && comma.is(",")
            && (sort.is("giant") || bestiary.get(&format!("{} {}", sort.text, kind.text)).is_some())
        {
            // "Rats, Giant", as an index has it.
            let one = singular(&kind.text);
            (self.is_plural, self.text) =
                (one != kind.text, capitalised(format!("{} {one}", sort.text)));
            return kind.span.start;
        }
        let opening = &text[words.first().map_or(0, |first| first.span.start)..];
        let has_a_title = (pattern!(r"^\W*\p{Lu}\p{L}+(?: (?:the|of|\p{Lu}\p{L}+)){0,3}\**, (?:\p{L}|[0-9]+[a-z])\S* \S").is_match(opening)
            && !pattern!(r"^\W*(?:\p{L}+ly|Inside|Here|Above|Below|Nearby|However|Also|Within),").is_match(opening)
            && words[..end].iter().all(|word| word.number().is_none()))
            // "Human Cleric 3, wearing plate mail"
            || pattern!(r"^(?:[0-9]+ )?(?:\p{Lu}[\p{L}-]+ ){1,3}[0-9]+, [a-z]").is_match(opening);
        if let Some(comma) =
            words[..end].iter().position(|word| word.is(",")).filter(|_| has_a_title)
        {
            end = words[..comma]
                .iter()
                .rposition(ProseToken::is_descriptive)
                .map_or(comma, |last| last + 1);
        }
        let is_small = |word: &&ProseToken| {
            text[word.span.clone()].starts_with(char::is_lowercase) && !word.is("of the")
        };
        let is_a_sentence = words[..end].iter().filter(is_small).count() > 1;
        let is_a_title = end <= 5 && !is_a_sentence;
        if let Some(name) = ClosingName::of(&words[..end], bestiary).filter(|_| is_a_sentence) {
            let start = name.count.unwrap_or(name.words.start);
            // A "winter wolf" may be no wolf, which only its figures can tell.
            let has_a_sort =
                start + 1 < name.words.start && words[name.words.start - 1].is_descriptive();
            let first = name.words.start - usize::from(has_a_sort);
            self.settle(text, &words[first..name.words.end], name.count.map(|count| &words[count]));
            return words[start].span.start;
        }
        // "Rock python in the timbers"
        if let Some((_, length)) = bestiary.named_by(&words[..end]).filter(|_| is_a_sentence)
            && words[length..end].first().is_some_and(|next| next.is("in on under behind by at"))
        {
            self.settle(text, &words[..length], None);
            return words[0].span.start;
        }
        let is_a_lead_in = |place: &usize| {
            let word = &words[*place];
            let follows =
                |links: &str| place.checked_sub(1).is_some_and(|last| words[last].is(links));
            word.is(":")
                || (word.number().is_some() || word.is("a an the ;"))
                    && !follows("of in on with from at under behind near level area room xp hp ml")
                || (word.number().is_some()
                    && follows("of with")
                    && words[place + 1].text.ends_with('s'))
        };
        let leads: Vec<usize> = (0..end.saturating_sub(1)).filter(is_a_lead_in).collect();
        let noun_after = |lead: usize| {
            lead + 1
                + words[lead + 1..end].iter().take_while(|word| word.is("x × of them are")).count()
        };
        let known_after = |lead: usize| {
            let mut starts =
                (noun_after(lead)..end).take(4).take_while(|place| words[*place].is_descriptive());
            starts.find_map(|start| Some(start + bestiary.named_by(&words[start..end])?.1))
        };
        let counted = leads
            .iter()
            .rev()
            .find(|lead| words[**lead].number().is_some() && !words[**lead + 1].is("are is"));
        let lead = leads
            .iter()
            .rev()
            .find(|lead| known_after(**lead).is_some())
            .or(counted)
            .or(leads.last())
            .copied();
        let lead = lead.filter(|lead| !(is_a_title && *lead > 0 && words[*lead].is("the")));
        let start = lead.map_or(if is_a_title { 0 } else { end.saturating_sub(2) }, noun_after);
        let start = start
            + words[start..end]
                .iter()
                .take_while(|word| !word.is_descriptive() || word.is("wandering"))
                .count();
        let is_in_it =
            |word: &&ProseToken| word.is_descriptive() || (is_a_title && word.is("of the ,"));
        let name =
            &words[start..start + words[start..end].iter().take(5).take_while(is_in_it).count()];
        // In a sentence, the verb follows the first plural or the known monster.
        let plural = name.iter().position(|word| word.is_plural()).filter(|_| {
            self.number.is_some() || lead.is_some_and(|lead| !words[lead].is("a an the one"))
        });
        let verb = name.iter().skip(1).position(|word| {
            word.is_plural()
                || word.text.ends_with("ing") && word.text.len() > 6 && word.text != "halfling"
                || word.is("named called")
        });
        let length = plural
            .or(verb)
            .filter(|_| {
                !is_a_title || plural.is_none() && lead.is_some_and(|lead| words[lead].is("a an"))
            })
            .map_or(name.len(), |last| last + 1);
        self.settle(text, &name[..length], lead.map(|lead| &words[lead]));
        words.get(lead.unwrap_or(start)).map_or(0, |word| word.span.start)
    }

    /// For a block with no name of its own: the last known monster in the text before it.
    pub fn take_from_earlier(&mut self, text: &str, bestiary: &AdventureBestiary) {
        let words = tokens(text);
        let mut known = (0..words.len()).filter_map(|place| bestiary.named_by(&words[place..]));
        self.text =
            known.next_back().map_or("Monster".into(), |(kind, _)| kind.monster.name.to_string());
    }

    /// `lead` is the word before the name, which may be its number or an article.
    fn settle(&mut self, text: &str, name: &[ProseToken], lead: Option<&ProseToken>) {
        let written = name
            .first()
            .zip(name.last())
            .map_or("", |(first, last)| &text[first.span.start..last.span.end]);
        let written = written.replace(['*', '_', '[', ']'], "");
        let written =
            if written.contains(char::is_lowercase) { written } else { written.to_lowercase() };
        let article = lead.filter(|lead| lead.is("a an")).map(|_| Dice::flat(1));
        self.number = self.number.take().or(lead.and_then(ProseToken::number)).or(article);
        let is_alone = self.number.as_ref().is_some_and(|number| number.fixed() == Some(1));
        let one = if is_alone { written.clone() } else { singular(&written) };
        self.is_plural = one != written;
        self.text = capitalised(one);
    }
}
