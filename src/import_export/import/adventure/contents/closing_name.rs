//! Finds the creature that some words end by naming, as those before a stat block in brackets do.

use std::ops::Range;

use super::bestiary::AdventureBestiary;
use super::creature_words::{RANKS, SORTS};
use super::words::ProseToken;

/// The most words in a name, with its adjectives.
const LONGEST_NAME: usize = 5;

/// The end of "the light comes from three fire beetles", or of "with her magician, Pellam". Places are those of tokens.
pub struct ClosingName {
    /// The number or the article that goes with it.
    pub count: Option<usize>,
    pub words: Range<usize>,
}

impl ClosingName {
    pub fn of(words: &[ProseToken], bestiary: &AdventureBestiary) -> Option<Self> {
        let last = words.last().filter(|last| last.is_descriptive())?;
        let end = words.len();
        let reach_back = |from: usize, is_in_it: &dyn Fn(usize) -> bool| {
            (0..from)
                .rev()
                .take(LONGEST_NAME)
                .take_while(|place| is_in_it(*place))
                .last()
                .unwrap_or(from)
        };
        let phrase = reach_back(end, &|place| words[place].is_descriptive());
        let ends_here = |start: &usize| {
            bestiary.named_by(&words[*start..]).is_some_and(|(_, length)| start + length == end)
        };
        let is_a_creature = |word: &ProseToken| {
            bestiary.get(&word.text).is_some()
                || bestiary.names_a_creature(word)
                || word.is_one_of(RANKS)
        };
        let creature = (phrase..end).find(ends_here).or_else(|| {
            let is_its_sort = |place: usize| {
                let word = &words[place];
                place + 2 == end && (word.is(SORTS) || is_a_creature(word) && !word.is_plural())
            };
            is_a_creature(last).then(|| reach_back(end - 1, &is_its_sort))
        });
        let is_proper = |place: usize| {
            let is_a_word_of_it = |word: &ProseToken| word.is_capitalised && word.is_descriptive();
            is_a_word_of_it(&words[place])
                || (words[place].is("the") && place > 0 && is_a_word_of_it(&words[place - 1]))
        };
        let start = match creature {
            Some(start) if last.is_capitalised => reach_back(start, &is_proper),
            Some(start) => start,
            None => {
                let start = Some(reach_back(end, &is_proper)).filter(|_| last.is_capitalised)?;
                // "In the Great Hall" names a place.
                let introduces_it = |word: &ProseToken| {
                    word.is(". ! \n , ; : - – → & + is named called and plus with by under")
                        || word.number().is_some()
                        || is_a_creature(word)
                };
                words[..start].last().is_none_or(introduces_it).then_some(start)?
            }
        };
        let is_an_adjective = |place: usize| match &words[place] {
            word if word.is(",") => last.is_plural(),
            word if word.is("x × of") => place > 0 && words[place - 1].number().is_some(),
            word => word.is_descriptive() && !word.is_plural(),
        };
        let count = reach_back(start, &is_an_adjective).checked_sub(1);
        let is_a_count = |place: &usize| {
            let is_a_key = *place > 0 && words[place - 1].is("area room level #");
            words[*place].is("a an") || (words[*place].number().is_some() && !is_a_key)
        };
        Some(Self { count: count.filter(is_a_count), words: start..end })
    }
}
