//! Finds the creatures that a passage names without stats, such as "2 giant rats nest here".

mod names;
mod presence;
mod uncounted;

use std::ops::Range;

use self::names::NamedCreature;
use super::bestiary::AdventureBestiary;
use super::creature_words::{GROUPS, LIFELESS, PRESENCE, THINGS};
use super::words::ProseToken;
use crate::dice::Dice;
use crate::import_export::import::adventure::finding::{Doubt, FoeKind, StatsOrigin};
use crate::import_export::import::stat_block::singular;

pub struct CreatureMention {
    pub span: Range<usize>,
    pub kind: FoeKind,
    /// `None` if the text only says that there are several.
    pub number: Option<Dice>,
    /// It says "more" or "another", so these are not ones that were named before.
    pub is_further: bool,
    /// Why they may not be in the room.
    pub doubt: Option<Doubt>,
}

pub struct MentionFinder<'a> {
    pub tokens: &'a [ProseToken],
    pub bestiary: &'a AdventureBestiary,
}

impl MentionFinder<'_> {
    pub fn all(&self) -> Vec<CreatureMention> {
        let (mut found, mut place) = (Vec::new(), 0);
        while place < self.tokens.len() {
            match self
                .counted_before(place)
                .or_else(|| self.counted_after(place))
                .or_else(|| self.uncounted(place))
                .or_else(|| self.by_their_own_name(place))
                .or_else(|| self.by_their_title(place))
            {
                Some((mention, end)) => {
                    found.extend(mention);
                    place = end;
                }
                None => place += 1,
            }
        }
        found
    }

    /// The first creature in a table's row, which needs no number and no verb.
    pub fn first_named(&self) -> Option<(FoeKind, Option<Dice>)> {
        let (place, (kind, length)) = (0..self.tokens.len().min(8))
            .find_map(|place| Some((place, self.bestiary.named_by(&self.tokens[place..])?)))?;
        let around =
            self.tokens[..place].iter().chain(self.tokens[place + length..].iter().take(2));
        let is_a_thing = self.tokens.get(place + length).is_some_and(|next| next.is_one_of(THINGS));
        (!is_a_thing).then(|| {
            (kind.clone(), around.filter_map(ProseToken::number).find(|it| it.extremes().0 > 0))
        })
    }

    fn is_at(&self, place: usize, words: &str) -> bool {
        self.tokens.get(place).is_some_and(|token| token.is(words))
    }

    fn is_before(&self, place: usize, words: &str) -> bool {
        place > 0 && self.is_at(place - 1, words)
    }

    /// Reads "2 giant rats", "a goblin" or "a pack of wolves". Also returns the place of the next token to look at.
    fn counted_before(&self, place: usize) -> Option<(Option<CreatureMention>, usize)> {
        let token = &self.tokens[place];
        let is_an_article = self.is_an_article(place);
        let number = match token.number() {
            Some(_) if token.is("dozen") => Some(Dice::flat(self.in_dozens(place))),
            Some(_) if self.is_at(place + 1, "dozen") => return None,
            _ if self.is_before(place, "area room level page p # / hex ac hd hp ml") => {
                return None;
            }
            None if is_an_article => Some(Dice::flat(1)),
            None if token.is(GROUPS) => None,
            number => Some(number.filter(|number| number.extremes().0 > 0)?),
        };
        let has_of = token.is(GROUPS) || token.is("pair couple trio");
        // "Nine statues. Two are gargoyles."
        let of_them = if self.is_at(place + 1, "of") {
            2 + usize::from(self.is_at(place + 2, "the these"))
        } else {
            0
        };
        let is_some_of_them = self.is_at(place + 1 + of_them, "are") && !is_an_article;
        let start = place
            + 1
            + if is_some_of_them { of_them } else { 0 }
            + usize::from(
                self.is_at(place + 1, "x × more")
                    || is_some_of_them
                    || (self.is_at(place + 1, ":") && self.is_before(place, "-"))
                    || (self.is_at(place + 1, ")") && self.is_before(place, "("))
                    || (has_of && self.is_at(place + 1, "of")),
            );
        let known = self
            .creature_from(start)
            .or_else(|| self.listed_from(place, start).filter(|_| !is_an_article));
        let is_a_guess = known.is_none();
        let is_counted = |it: &NamedCreature| {
            let noun = &self.tokens[it.words.end - 1].text;
            match is_an_article {
                true => {
                    !token.is("the") && self.is_before(place, "by") && self.is_introduced(place)
                }
                false => singular(noun) != *noun || self.is_before(start, ":"),
            }
        };
        let named = known.or_else(|| self.capitalised_from(start).filter(is_counted))?;
        if is_some_of_them && named.kind.origin == StatsOrigin::StandIn {
            return None;
        }
        let (end, named) = (named.words.end, self.with_stats_in_brackets(named));
        // "Guarded by wolves" gives no number.
        let number = number.filter(|_| !token.is("by") || !self.tokens[end - 1].is_plural());
        let is_one = number.as_ref().is_some_and(|number| number.fixed() == Some(1));
        if self.is_only_referred_to(place, &named)
            || self.is_a_thing(&named, is_one)
            || self.is_lifeless(place, &named)
        {
            return Some((None, end));
        }
        let is_further = token.is("another")
            || (!token.is("the")
                && self
                    .is_at(end, "chief chieftain leader captain lieutenant sergeant boss shaman"))
            || self.tokens[place + 1..named.words.start]
                .iter()
                .any(|word| word.is("more other additional"));
        let may_be_a_thing = (is_a_guess && !self.acts_at(end) && !self.is_introduced(place))
            || self.may_be_a_thing(place, &named)
            || self.is_one_of_the_dead(place, &named);
        let doubt = self.absence(place, end).or(may_be_a_thing.then_some(Doubt::MayBeAThing));
        // In "3 skeleton acolytes" the last word names no others.
        let is_a_calling =
            |next: &ProseToken| next.is_plural() && self.bestiary.get(&next.text).is_some();
        let end = end + usize::from(self.tokens.get(end).is_some_and(is_a_calling));
        let span = token.span.start..self.tokens[end - 1].span.end;
        Some((Some(CreatureMention { span, kind: named.kind, number, is_further, doubt }), end))
    }

    /// The number that the word "dozen" at this place is a part of: "half a dozen", or "two dozen".
    fn in_dozens(&self, place: usize) -> u32 {
        let mut before = self.tokens[..place].iter().rev().filter(|word| !word.is("a"));
        match before.next() {
            Some(half) if half.is("half") => 6,
            word => {
                let dozens = word.and_then(|word| u8::try_from(word.number()?.fixed()?).ok());
                12 * u32::from(dozens.unwrap_or(1).max(1))
            }
        }
    }

    /// Whether it stands for "one", as in "a troll", "his pet owlbear" and "guarded by black dragon".
    fn is_an_article(&self, place: usize) -> bool {
        let is_a_pet = || {
            (1..=3).any(|ahead| self.is_at(place + ahead, "pet"))
                || self.is_at(place + 1, "hired trained tame war faithful loyal")
        };
        self.is_at(place, "a an the another")
            || (self.is_at(place, "his her their") && is_a_pet())
            || (self.is_at(place, "by")
                && self.is_before(
                    place,
                    "guarded occupied inhabited haunted infested protected attacked",
                ))
    }

    /// Reads "Goblins (4)", "Goblin x4", or a name by itself after "Monster:".
    fn counted_after(&self, place: usize) -> Option<(Option<CreatureMention>, usize)> {
        let is_listed = self.is_before(place, ":")
            && self.is_before(
                place - 1,
                "monster monsters occupant occupants foes enemies creatures encounter",
            );
        if !is_listed && !(place + 1..place + 4).any(|next| self.is_at(next, "( x ×")) {
            return None;
        }
        let known = self.inverted(place).or_else(|| self.bestiary.named_by(&self.tokens[place..]));
        let unknown = || {
            let is_whole = |it: &NamedCreature| {
                self.tokens
                    .get(it.words.end)
                    .is_none_or(|next| !next.is_descriptive() || next.is(PRESENCE))
            };
            let listed = || self.capitalised_from(place).filter(is_whole);
            let listed = || listed().filter(|_| is_listed && !self.is_at(place, "none nil see"));
            let named = self.creature_at(place).or_else(listed)?;
            Some((named.kind, named.words.len()))
        };
        let (kind, length) = known.map(|(kind, length)| (kind.clone(), length)).or_else(unknown)?;
        let (end, noun) = (place + length, &self.tokens[place + length - 1]);
        let is_counted =
            self.is_at(end, "x ×") || (self.is_at(end, "(") && self.is_at(end + 2, ") , ;"));
        let number = self
            .tokens
            .get(end + 1)
            .and_then(ProseToken::number)
            .filter(|number| is_counted && number.extremes().0 > 0);
        let has_hit_points = self.is_at(end, "(") && self.is_at(end + 1, "hp");
        if (number.is_none() && !is_listed && !has_hit_points) || self.is_before(place, LIFELESS) {
            return None;
        }
        let span = self.tokens[place].span.start..if number.is_some() {
            self.tokens[end + 1].span.end
        } else {
            noun.span.end
        };
        let number = number.or((!noun.is_plural()).then(|| Dice::flat(1)));
        Some((
            Some(CreatureMention {
                span,
                kind,
                number,
                is_further: false,
                doubt: self.absence(place, end),
            }),
            end,
        ))
    }
}
