//! Finds the sums of money in a passage, however they are written: "1,200 g.p.", "1.2k sp" or "fifty gold pieces".

use std::ops::Range;

use super::words::{ProseToken, spelled_number, tokens};
use crate::units::{Coin, pattern};

/// A sum of one kind of coin, as it is written.
pub struct WrittenSum {
    pub span: Range<usize>,
    pub coin: Coin,
    /// `None` if it is given as dice.
    pub count: Option<u32>,
}

pub fn sums(text: &str) -> impl Iterator<Item = WrittenSum> {
    let written = pattern!(concat!(
        r"(?i)(?-u:\b)(?<label>[cgsep])p(?: +\| +|::|: )(?<listed>[0-9]{1,3}(?:,[0-9]{3})+|[0-9]+)(?-u:\b)|",
        r"(?-u:\b)(?:(?<dice>[0-9]*d[0-9]+(?: ?[-+x×*] ?[0-9,]+)?|[0-9]+[-–][0-9]+)|(?<thousands>[0-9]{1,3}(?:\.[0-9]{1,2})?)k|(?<count>[0-9]{1,3}(?:[,.' ][0-9]{3})+|[0-9]+)|(?<word>[a-z]+))",
        r"[*_]*[ -]?(?:(?:[a-z]+(?:ed|ar|al|ient|en|ish) )?(?<short>[cgsep])(?:ps?(?-u:\b)|\.p\.?)|(?:(?-u:\b)(?<sort>[a-z]+) )??(?<metal>copper|silver|electrum|gold|platinum)(?<unit> (?:pieces?|coins?|pennies|crowns|marks)(?-u:\b))?)"
    ));
    written.captures_iter(text).filter_map(|found| WrittenSum::read(text, &found))
}

impl WrittenSum {
    fn read(text: &str, found: &regex::Captures<'_>) -> Option<Self> {
        let mut span = found.get_match().range();
        let coin = found.name("short").or(found.name("metal")).or(found.name("label"))?;
        let sort = found.name("sort").and_then(|sort| tokens(sort.as_str()).pop());
        let is_an_adjective =
            |word: &ProseToken| (word.is_descriptive() || word.is("square")) && !word.is_plural();
        // "3 gold rings" are no coins.
        let names_a_thing = || {
            !pattern!(r"^(?:$|[^A-Za-z -]| [^A-Za-z]| (?:and|in|each|apiece|or|to|for|per|worth|is|are|hidden|inside|under|on|at|if|total|plus|among|within|beneath|behind|between|with|can|lies?|scattered|heaped|piled|stacked|buried)(?-u:\b))").is_match(&text[span.end..])
        };
        if found.name("metal").is_some()
            && found.name("unit").is_none()
            && (found.name("word").is_some()
                || names_a_thing()
                || sort.as_ref().is_some_and(|it| !it.is("loose old ancient tarnished")))
        {
            return None;
        }
        let count = if found.name("word").is_some() {
            let from = text.floor_char_boundary(span.start.saturating_sub(60));
            let mut words = tokens(&text[from..found.name("metal")?.start()]);
            words.pop_if(|last| is_an_adjective(last) && !last.is("hundred thousand"));
            let (count, first) = spelled_number(&words)?;
            span.start = from + words[first].span.start;
            Some(Some(count).filter(|count| *count > 1 || !found[0].ends_with('s'))?)
        } else if sort.is_some_and(|sort| !is_an_adjective(&sort)) {
            return None;
        } else if let Some(thousands) = found.name("thousands") {
            Some((thousands.as_str().parse::<f64>().ok()? * 1000.0).round() as u32)
        } else if let Some(digits) = found.name("count").or(found.name("listed")) {
            Some(digits.as_str().replace([',', '.', '\'', ' '], "").parse().ok()?)
        } else {
            None
        };
        // "They carry 7, 12 and 4 sp respectively."
        let from = text.floor_char_boundary(span.start.saturating_sub(60));
        let others = pattern!(r"(?:[0-9]+, )*[0-9]+,? and $").find(&text[from..span.start]);
        let others = others.filter(|_| text[span.end..].starts_with(" respectively"));
        let numbers = pattern!("[0-9]+").find_iter(others.map_or("", |others| others.as_str()));
        let more = numbers.filter_map(|number| number.as_str().parse().ok());
        let count = count.map(|count| more.fold(count, u32::saturating_add));
        span.start = others.map_or(span.start, |others| from + others.start());
        let coin = match coin.as_str().to_lowercase().chars().next()? {
            'c' => Coin::Cp,
            's' => Coin::Sp,
            'e' => Coin::Ep,
            'p' => Coin::Pp,
            _ => Coin::Gp,
        };
        Some(Self { span, coin, count })
    }
}

/// Whether some coins in the passage are given as dice, and so are not found.
pub fn has_rolled_coins(text: &str) -> bool {
    sums(text).any(|sum| sum.count.is_none())
}
