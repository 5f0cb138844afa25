//! Finds the creatures that are named with no number and no article: people, and those in terse notes.

use super::names::NamedCreature;
use super::{CreatureMention, MentionFinder};
use crate::dice::Dice;
use crate::import_export::import::adventure::contents::creature_words::{
    EVERYDAY, LIFELESS, LIVING, MATERIALS, PRESENCE, TITLES, is_for_a_thing, names_a_monster,
};
use crate::import_export::import::adventure::contents::words::ProseToken;
use crate::import_export::import::adventure::finding::{FoeKind, StatsOrigin};

impl MentionFinder<'_> {
    fn starts_a_clause(&self, place: usize) -> bool {
        place == 0 || self.is_before(place, ". : - – — \n")
    }

    /// One creature, or several if the last word is a plural. Also returns `end`, the place of the next token to look at.
    fn bare_mention(
        &self,
        kind: FoeKind,
        start: usize,
        end: usize,
    ) -> (Option<CreatureMention>, usize) {
        let noun = &self.tokens[end - 1];
        let mention = CreatureMention {
            span: self.tokens[start].span.start..noun.span.end,
            kind,
            number: (!noun.is_plural()).then(|| Dice::flat(1)),
            is_further: false,
            doubt: self.absence(start, end),
        };
        (Some(mention), end)
    }

    /// Reads "Plak, who watches the door", of someone whose stat block is elsewhere in the adventure.
    pub(super) fn by_their_own_name(
        &self,
        place: usize,
    ) -> Option<(Option<CreatureMention>, usize)> {
        let rest = Some(&self.tokens[place..]).filter(|rest| rest[0].is_capitalised)?;
        let (kind, length) = self.bestiary.named_by(rest)?;
        let end = place + length;
        let is_the_subject =
            self.starts_a_clause(place) && (rest[0].is_bold || self.is_at(end, "and on with"));
        let is_there = self.bestiary.is_someone(kind) && (is_the_subject || self.acts_at(end));
        (is_there && !rest[length - 1].is_plural())
            .then(|| self.bare_mention(kind.clone(), place, end))
    }

    /// Reads "Captain Harrow and 4 bandits", of someone who has no stats anywhere.
    pub(super) fn by_their_title(&self, place: usize) -> Option<(Option<CreatureMention>, usize)> {
        let is_in_it = |word: &&ProseToken| {
            word.is_capitalised && word.is_descriptive() && !word.text.contains(['\'', '’'])
        };
        let name = Some(&self.tokens[place..]).filter(|rest| place > 0 && rest[0].is(TITLES))?;
        let end = place + name.iter().take(3).take_while(is_in_it).count();
        let has_company = self.is_at(end, "and")
            && self.tokens.get(end + 1).is_some_and(|it| it.number().is_some());
        let is_there = has_company || self.is_at(end, ",") || self.acts_at(end);
        let is_a_person = end > place + 1
            && !is_for_a_thing(&self.tokens[end - 1].text)
            && !self.tokens[end - 1].is_plural();
        (is_a_person && is_there && self.starts_a_clause(place))
            .then(|| self.bare_mention(self.unknown(place..end).kind, place, end))
    }

    /// Reads a sentence of terse notes, which opens with a bare name: "Ghoul, armed." or "Goblins lurk here."
    pub(super) fn uncounted(&self, place: usize) -> Option<(Option<CreatureMention>, usize)> {
        let NamedCreature { kind, words } =
            self.starts_a_clause(place).then(|| self.creature_from(place))??;
        let (end, noun, next) =
            (words.end, &self.tokens[words.end - 1], self.tokens.get(words.end));
        let is_a_plain_word = kind.origin == StatsOrigin::StandIn && !names_a_monster(&noun.text);
        let is_everyday = words.len() == 1 && (noun.is(EVERYDAY) || is_a_plain_word);
        let is_one = !noun.is_plural();
        // A name with words before it is a room's, unless it is in lower case: "Powerful spectre."
        let is_bare = words.start == place;
        let is_described = words.start < place + 3
            && !noun.is_capitalised
            && self.tokens[place..words.start].iter().all(|word| {
                !word.is(LIFELESS)
                    && !word.is_plural()
                    && (!word.is(MATERIALS) || names_a_monster(&noun.text))
            });
        let is_its_verb = |word: &ProseToken| match is_one {
            _ if word.is("guard lair nest hide home") => false,
            true if is_everyday => !noun.is(EVERYDAY) && word.is_plural() && word.is_one_of(LIVING),
            true => {
                word.is(PRESENCE)
                    || (names_a_monster(&noun.text)
                        && word.is_plural()
                        && !is_for_a_thing(&word.text))
            }
            false => word.is(PRESENCE) || (word.is("are") && self.is_at(end + 1, "here")),
        };
        // The first words may be the room's name, as in "Goblin Guard Post".
        let is_active = place > 0 && next.is_some_and(is_its_verb);
        let is_alone = is_one
            && (!is_everyday || (is_described && !is_bare && !noun.is(EVERYDAY)))
            && (self.is_at(end, ". armed")
                || (self.is_at(end, ": on has") && kind.origin != StatsOrigin::StandIn)
                || (is_described && self.is_at(end, "( - – —"))
                || next.is_none());
        ((is_bare || is_described) && (is_active || is_alone))
            .then(|| self.bare_mention(kind, place, end))
    }
}
