//! Tells whether a creature that a passage names is alive and in the room.

use super::MentionFinder;
use super::names::NamedCreature;
use crate::import_export::import::adventure::contents::creature_words::{
    CALLINGS, EVERYDAY, LIFELESS, MATERIALS, PICTURES, PICTURING, PRESENCE, RANKS, THINGS,
    is_for_a_thing, names_a_monster,
};
use crate::import_export::import::adventure::contents::words::{ProseToken, sentence_around};
use crate::import_export::import::adventure::finding::{Doubt, StatsOrigin};
use crate::import_export::import::stat_block::singular;

impl MentionFinder<'_> {
    /// Whether one of the next few words says that a creature is there.
    pub(super) fn acts_at(&self, place: usize) -> bool {
        let next = self.tokens[place..].iter().take(4);
        next.take_while(|word| !word.ends_a_sentence()).any(|word| word.is(PRESENCE))
    }

    /// Whether one of the few words before a place says that a creature is there.
    pub(super) fn is_introduced(&self, place: usize) -> bool {
        let before = self.tokens[..place].iter().rev().take(4);
        before.take_while(|word| !word.ends_a_sentence()).any(|word| word.is(PRESENCE))
    }

    /// Whether the words look back to creatures that were named before, or mean one of the players' characters.
    pub(super) fn is_only_referred_to(&self, count: usize, named: &NamedCreature) -> bool {
        let end = named.words.end;
        let is_at_home = self.is_before(count, "of")
            && self.is_before(count - 1, "lair home den nest abode domain");
        let is_there = is_at_home
            || self.tokens[end - 1].is_bold
            || (self.acts_at(end) && !self.is_at(end, "of"));
        let is_a_character = self.is_at(count, "a an")
            && self.tokens[end - 1].is(CALLINGS)
            && (self.is_at(end, "character pc can could may might would must will or has who")
                || self.is_before(count, "if only unless or isn't isn’t"));
        let is_each_of_them = self.is_before(count, "of") && self.is_before(count - 1, "each");
        is_a_character || is_each_of_them || (self.is_at(count, "the both") && !is_there)
    }

    /// Whether the name only describes the next word, as in "two orc skulls", or is a plural that "the" refers back to.
    pub(super) fn is_a_thing(&self, named: &NamedCreature, is_one: bool) -> bool {
        match self.tokens.get(named.words.end) {
            _ if self.tokens[named.words.end - 1].is_plural() => is_one,
            Some(next) if is_one => {
                (next.is(THINGS) && !next.is("lair"))
                    || (!next.is_plural()
                        && self.bestiary.names_a_thing(next)
                        && !self.bestiary.names_a_creature(next)
                        && !next.is(RANKS))
                    || (next.is_one_of(RANKS) && next.is_plural() && !next.is(PRESENCE))
            }
            Some(next) => {
                (is_for_a_thing(&next.text) || self.bestiary.names_a_thing(next))
                    && !next.is("nest lair den")
                    && !self.bestiary.names_a_creature(next)
            }
            None => false,
        }
    }

    /// Whether the creature that is counted at `count` is dead, or is a statue or a picture.
    pub(super) fn is_lifeless(&self, count: usize, named: &NamedCreature) -> bool {
        let before = &self.tokens[sentence_around(self.tokens, count).start..count];
        // "The tracks of at least six orcs", or "Mural (three knights fighting a snail)".
        let is_made_of_it = |pair: &[ProseToken]| {
            pair[1].is("of")
                && pair[0].is_one_of(THINGS)
                && !pair[0].is_one_of("lair den nest room camp hive")
        };
        let is_a_picture = |pair: &[ProseToken]| pair[0].is_one_of(PICTURES) && pair[1].is("( :");
        let near = &before[before
            .iter()
            .rposition(|word| !word.is("a at least about some"))
            .map_or(0, |last| last + 1)
            .saturating_sub(4)..];
        let in_the_clause =
            before.rsplit(|word| word.is(") ; , and but")).next().unwrap_or_default();
        let is_pictured = near.windows(2).any(is_made_of_it)
            || near
                .iter()
                .chain(in_the_clause.iter().filter(|word| word.text.starts_with("depict")))
                .any(|word| word.is(PICTURING))
            || in_the_clause.windows(2).any(is_a_picture);
        let noun = &self.tokens[named.words.end - 1];
        let is_carved = |word: &ProseToken| {
            word.is(MATERIALS) && !names_a_monster(&noun.text) && !noun.is_one_of("statue giant")
        };
        let mut adjectives = self.tokens[count + 1..named.words.start].iter();
        let mut after = self.tokens[named.words.end..]
            .iter()
            .take(3)
            .take_while(|word| !word.ends_a_sentence());
        is_pictured
            || (self.is_before(count, "as than not") && !self.is_introduced(count))
            || adjectives.any(|word| word.is(LIFELESS) || is_carved(word))
            || (self.is_at(named.words.end, ",") && after.any(|word| word.is("dead ornamental")))
    }

    /// "One bandit wears a ring", after "two dead bandits".
    pub(super) fn is_one_of_the_dead(&self, count: usize, named: &NamedCreature) -> bool {
        let noun = singular(&self.tokens[named.words.end - 1].text);
        let is_dead = |pair: &[ProseToken]| pair[0].is(LIFELESS) && singular(&pair[1].text) == noun;
        self.is_at(count, "one") && self.tokens[..count].windows(2).any(is_dead)
    }

    /// "A shadow" and "a skeleton" need a verb to be foes.
    pub(super) fn may_be_a_thing(&self, count: usize, named: &NamedCreature) -> bool {
        let (end, sentence) = (named.words.end, &self.tokens[sentence_around(self.tokens, count)]);
        let noun = &self.tokens[end - 1];
        let is_active = sentence.iter().any(|word| word.is(PRESENCE) && word.text != noun.text);
        if !self.is_an_article(count) {
            return noun.is("skeletons")
                && !is_active
                && (self.is_at(end, "of")
                    || sentence.iter().any(|word| word.is("lie hang chained inanimate")));
        }
        // "A wizard built this hall" and "the work of a giant" tell of the past.
        let is_spoken_of = self.is_before(count, "of by for to from with")
            || self.tokens.get(end).is_some_and(|next| {
                next.is("once was had would built made who") || next.text.ends_with("ed")
            });
        let is_there = self.acts_at(end) || self.is_introduced(count);
        (noun.is(EVERYDAY) && named.words.len() == 1 && !is_active)
            || (named.kind.origin == StatsOrigin::StandIn && is_spoken_of && !is_there)
            || (noun.is("skeleton") && self.is_at(end, "of lies slumps draped"))
    }

    /// Whether a place is in a row of a table to roll on: "| 3 | an angry pixie |".
    fn is_in_a_rolled_row(&self, place: usize) -> bool {
        let before = self.tokens[..place].iter().rev().take(80);
        let line = place - before.take_while(|word| !word.is("\n")).count();
        matches!(&self.tokens[line..place], [bar, roll, next, ..]
            if bar.is("|") && roll.number().is_some() && next.is("|"))
    }

    /// Why creatures that are named between two places may be somewhere else, or only come by chance.
    pub(super) fn absence(&self, start: usize, end: usize) -> Option<Doubt> {
        let sentence = sentence_around(self.tokens, start);
        let is_placed = |place: usize| {
            let key = place + 1 + usize::from(self.is_at(place + 1, "area room"));
            let is_marked = key > place + 1 || self.is_at(key, "#");
            let key = key + usize::from(self.is_at(key, "#"));
            // "The orcs from 8a", but not "from 3 tribes".
            let is_bare = self.is_at(place, "from")
                && self.tokens.get(key).is_some_and(|it| it.text.starts_with(char::is_numeric))
                && self
                    .tokens
                    .get(key + 1)
                    .is_none_or(|unit| !unit.is_plural() && !unit.is("feet ft ' ’"));
            self.is_at(place, "from in at")
                && (is_marked || is_bare)
                && self.tokens.get(key).is_some_and(|key| {
                    key.text.len() < 4
                        && !key.is_descriptive()
                        && key.text.starts_with(char::is_alphanumeric)
                        || key.text.len() == 1 && key.is_descriptive()
                })
        };
        let is_by_chance = self.tokens[sentence.start..start]
            .iter()
            .any(|word| word.is("chance attract attracts attracting once formerly"))
            || self.is_at(end, "laired lived dwelt nested")
            || (self.is_at(end, "was were") && self.is_at(end + 1, "here"))
            || self.is_before(start, "for support feed seat")
            || self.is_in_a_rolled_row(start);
        match (end..sentence.end.min(end + 3)).any(is_placed) {
            true => Some(Doubt::MayBeElsewhere),
            false => is_by_chance.then_some(Doubt::MayBeElsewhere),
        }
    }
}
