//! Reads a creature's name from a place in a passage, whether or not any book knows it.

use std::ops::Range;

use super::MentionFinder;
use crate::import_export::import::adventure::contents::creature_words::{
    LIVING, PRESENCE, SORTS, THINGS, is_for_a_thing, names_a_monster,
};
use crate::import_export::import::adventure::contents::words::{ProseToken, sentence_around};
use crate::import_export::import::adventure::finding::{FoeKind, StatsOrigin};
use crate::import_export::import::stat_block::singular;
use crate::units::words::capitalised;

/// A creature's name in a passage, by the places of its tokens.
pub struct NamedCreature {
    pub kind: FoeKind,
    pub words: Range<usize>,
}

impl MentionFinder<'_> {
    /// The creature that is named from `start` on, after up to three adjectives.
    pub(super) fn creature_from(&self, start: usize) -> Option<NamedCreature> {
        let is_a_comma = |place: usize| {
            place > start && self.is_at(place, ",") && !self.tokens[place - 1].text.ends_with('s')
        };
        let places = (start..self.tokens.len())
            .take(5)
            .take_while(|place| self.tokens[*place].is_descriptive() || is_a_comma(*place));
        let mut unknown = None;
        for place in places {
            let token = &self.tokens[place];
            if let Some((kind, length)) = self.bestiary.named_by(&self.tokens[place..]) {
                let is_an_adjective = token.is("medium noble shadow")
                    && length == 1
                    && self
                        .tokens
                        .get(place + 1)
                        .is_some_and(|next| next.is_descriptive() && !next.is(PRESENCE));
                // In "giant crab spiders" the crab is only the start of another name.
                let ends_later = |inner: usize| {
                    self.bestiary
                        .named_by(&self.tokens[inner..])
                        .is_some_and(|(_, own)| inner + own > place + length)
                };
                if !is_an_adjective && !(place + 1..place + length).any(ends_later) {
                    return Some(NamedCreature {
                        kind: kind.clone(),
                        words: place..place + length,
                    });
                }
            }
            // In "a quasit guards the door" the name is over.
            if unknown.is_some() && token.is(PRESENCE) {
                break;
            }
            if let Some(next) = self.tokens.get(place + 1)
                && names_a_monster(&format!("{}-{}", token.text, next.text))
            {
                return Some(self.unknown(place..place + 2));
            }
            unknown = if self.bestiary.names_a_creature(token) { Some(place) } else { unknown };
            if token.is_one_of(THINGS) && !token.is("cave bone")
                || token.is_plural()
                || token.text.contains(['\'', '’'])
            {
                break;
            }
        }
        let last = unknown.filter(|last| {
            !self.is_at(*last, "giant")
                || !self
                    .tokens
                    .get(last + 1)
                    .is_some_and(|next| next.is_descriptive() && !next.is(PRESENCE))
        })?;
        let is_a_sort = |word: &ProseToken| {
            word.is(SORTS)
                || (word.text.contains('-') && self.bestiary.names_a_creature(word))
                || names_a_monster(&word.text)
                || (word.is_capitalised && self.tokens[last].is_capitalised)
        };
        let first = if last > start && is_a_sort(&self.tokens[last - 1]) { last - 1 } else { last };
        Some(self.unknown(first..last + 1))
    }

    pub(super) fn unknown(&self, words: Range<usize>) -> NamedCreature {
        let name: Vec<&str> =
            self.tokens[words.clone()].iter().map(|token| token.text.as_str()).collect();
        let name = capitalised(singular(&name.join(" ")));
        let kind = self.bestiary.ending_with(&name).cloned();
        NamedCreature { kind: kind.unwrap_or_else(|| self.bestiary.stand_in(name.into())), words }
    }

    /// A name that no book knows is a creature's if hit points or a creature's verb follow it, or in a list of a room's occupants.
    pub(super) fn listed_from(&self, count: usize, start: usize) -> Option<NamedCreature> {
        let end = start
            + self.tokens[start..]
                .iter()
                .take(3)
                .take_while(|token| token.is_descriptive())
                .count();
        let is_its_verb =
            |verb: &usize| self.is_at(*verb, LIVING) && self.tokens[verb - 1].text.ends_with('s');
        if let Some(verb) = (start + 1..end).find(is_its_verb) {
            return Some(self.unknown(start..verb));
        }
        let is_a_figure =
            |place: usize| self.tokens.get(place).is_some_and(|it| it.number().is_some());
        let has_hit_points = (self.is_at(end, "(")
            && (end + 1..=end + 2).any(|it| self.is_at(it, "hp hd")))
            || (self.is_at(end, "-")
                && is_a_figure(end + 1)
                && self.is_at(end + 2, ",")
                && is_a_figure(end + 3));
        let before = &self.tokens[sentence_around(self.tokens, count).start..count];
        let count = count - usize::from(self.is_before(count, "("));
        let is_listed = before
            .iter()
            .any(|token| token.is("occupied monster monsters occupants foes enemies creatures"))
            && self.is_before(count, "by : and ,");
        let is_listed = is_listed && !is_for_a_thing(&self.tokens[end - 1].text);
        (end > start && (has_hit_points || is_listed)).then(|| self.unknown(start..end))
    }

    /// A name in capitals that no book knows, and that is no thing's: "three Blood Olms".
    pub(super) fn capitalised_from(&self, start: usize) -> Option<NamedCreature> {
        let is_in_it = |word: &&ProseToken| word.is_descriptive() && word.is_capitalised;
        let end = start + self.tokens.get(start..)?.iter().take(3).take_while(is_in_it).count();
        let is_a_thing =
            |word: &ProseToken| is_for_a_thing(&word.text) || self.bestiary.names_a_thing(word);
        (end > start && !is_a_thing(&self.tokens[end - 1])).then(|| self.unknown(start..end))
    }

    /// The creature whose name starts at this very place, with no adjectives before it.
    pub(super) fn creature_at(&self, place: usize) -> Option<NamedCreature> {
        self.creature_from(place).filter(|named| named.words.start == place)
    }

    /// Gives one that no book knows the stats that the text names for it: "a false hermit (brigand)".
    pub(super) fn with_stats_in_brackets(&self, named: NamedCreature) -> NamedCreature {
        let open = named.words.end;
        let other = self.is_at(open, "(").then(|| self.bestiary.named_by(&self.tokens[open + 1..]));
        match other.flatten().filter(|(_, length)| self.is_at(open + 1 + length, ")")) {
            Some((kind, _)) if named.kind.origin == StatsOrigin::StandIn => {
                NamedCreature { kind: kind.clone(), ..named }
            }
            _ => named,
        }
    }

    /// Reads a name as an index has it: "Beetles, Fire".
    pub(super) fn inverted(&self, place: usize) -> Option<(&FoeKind, usize)> {
        let sort = self.tokens.get(place + 2).filter(|_| self.is_at(place + 1, ","))?;
        Some((self.bestiary.get(&format!("{} {}", sort.text, self.tokens[place].text))?, 3))
    }
}
