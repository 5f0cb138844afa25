//! Finds the coins and valuables in a passage, and tells them from prices and rewards.

use std::ops::Range;

use super::sums::{WrittenSum, sums};
use super::valuables::{is_a_container, listed_gem, valuable, valued_by_the_piece};
use super::words::{sentence_rest, sentence_start, tokens};
use crate::import_export::import::adventure::finding::{Doubt, Finding, FoeBand, Meaning};
use crate::units::{Coins, Name, pattern};

/// `bands` gives where each band of foes is named, for "each carries 5 sp".
pub fn find_treasure(text: &str, bands: &[(usize, &FoeBand)]) -> Vec<Finding> {
    let (mut found, mut last_end) = (Vec::<Finding>::new(), 0);
    for WrittenSum { span, coin, count } in sums(text) {
        let sentence = sentence_start(&text[..span.start]);
        let from = sentence.max(last_end).min(span.start);
        let (before, after) = (&text[sentence..span.start], sentence_rest(&text[span.end..]));
        last_end = span.end;
        let Some(count) = count.filter(|count| *count > 0) else { continue };
        let worth = coin.times(count.into());
        let is_each = pattern!(r"^ (?:each|ea(?-u:\b)|apiece|in each)").is_match(after);
        let has_no_holders = || {
            bands.iter().all(|(at, _)| !(sentence..span.start).contains(at))
                && !pattern!(r"(?i)\b(?:they|has|have|carr[a-z]+)\b").is_match(before)
                && !tokens(&text[from..span.start]).iter().any(is_a_container)
        };
        let value = listed_gem(before, after, worth)
            .map(|gem| (span.clone(), gem))
            .or_else(|| valuable(text, from, &span, worth))
            .or_else(|| {
                (is_each && has_no_holders())
                    .then(|| valued_by_the_piece(text, from, &span, worth))?
            });
        let earlier = found.last().filter(|_| from > sentence);
        // "(worth 400 gp; the chain alone 50 gp)"
        let is_beside_a_value = earlier.is_some_and(|it| {
            matches!(it.meaning, Meaning::Item(_)) || it.doubt == Some(Doubt::MayBeAPrice)
        }) && before
            .rfind(['(', ')'])
            .is_some_and(|at| sentence + at < from && before[at..].starts_with('('));
        let is_a_total = match earlier {
            Some(earlier)
                if value.is_none() && pattern!(r"(?i)^ (?:total|in all)").is_match(after) =>
            {
                // "118 cp and 23 sp in all" adds nothing up.
                !matches!(earlier.meaning, Meaning::Coins(_))
                    || !matches!(&text[from..span.start], " and " | ", " | ", and ")
            }
            None if found.is_empty() || !pattern!(r"(?i)^\W*(?:the )?total").is_match(before) => {
                false
            }
            _ => pattern!(r"(?i)(?:^|[ (*])(?:total(?:l?ing)?|in all)[a-z ]{0,16}[ :*(]*$")
                .is_match(before),
        };
        // A word such as "reward" tells of the next sum, and of any that are listed with it.
        let own = &text[from..span.start];
        let is_listed = own.split(' ').count() <= 5 && !own.contains(':');
        let lead = if is_listed { before } else { own };
        let doubt = match is_a_price(lead, after) || (is_beside_a_value && value.is_none()) {
            true => Some(Doubt::MayBeAPrice),
            false => is_a_total.then_some(Doubt::MayBeATotal),
        };
        let times = holders(text, sentence..span.start, is_each && value.is_none(), bands);
        let (span, meaning) = match value {
            Some((span, item)) => {
                (span, Meaning::Item(item.with_count(item.count().saturating_mul(times))))
            }
            None => (span, Meaning::Coins(Coins::of(coin, count.saturating_mul(times)))),
        };
        found.push(Finding { span, meaning, is_taken: doubt.is_none(), doubt });
    }
    found
}

fn is_a_price(before: &str, after: &str) -> bool {
    let words = pattern!(
        r"(?i)(?-u:\b)(?:pays?|paid|rewards?|costs?|offers?|offered|ransom|bribed?|[a-z]+ charges?|fee|toll|price|demands?|owe[sd]?|robbed|debts?|loans?|will give|ll give|sells|buys?|bounty|wages? of|hired?|actually|promis[a-z]+|donat[a-z]+|costing|IOU|shows that|records)(?-u:\b)"
    );
    let is_found =
        pattern!(r"(?i)hold|contain|carr[iy]|hidden|lies?(?-u:\b)|^ (?:chest|box|coffer)");
    words.find_iter(before).last().is_some_and(|word| !is_found.is_match(&before[word.end()..]))
        || pattern!(r"(?i)(?-u:\b)(?:offering|leaves?|leaving|tips?|throws?|throwing in|toss(?:es)?|drops?|asks?|asking|wants?|receives?|encumbrance|weighs?|weight|max|appears to be|gift of|spent|sides for|it for)(?: (?:it|him|her|them|for|up to|at least|an extra))*:? $").is_match(before)
        || pattern!(
            r"(?i)^ ?(?:per |a (?:night|day|week|month|head)|a [a-z]+(?:[,)\x22]|$)|the lot|to the right |/ ?[a-z]|reward|bounty|fee|toll|paid|or more)"
        )
        .is_match(after)
}

/// How many foes or containers each have a sum. `lead` is the part of its sentence that comes before it.
fn holders(
    text: &str,
    lead: Range<usize>,
    is_each_after: bool,
    bands: &[(usize, &FoeBand)],
) -> u32 {
    let before = &text[lead.clone()];
    let each = pattern!(r"(?i)each(?: of (?:which|them|the [a-z0-9 ]{1,20})| (?<noun>[a-z]+))? (?:(?<foe>has|carr(?:ies|ying)|wears)|hold|holds|holding|with|contain)").captures(before);
    // "Two sacks, each with 40 gp, and a box with 6 pp."
    let each = each.filter(|it| {
        let mut rest = tokens(&before[it.get_match().end()..]).into_iter();
        !(rest.any(|word| word.is("gp sp cp ep pp p"))
            && rest.any(|word| is_a_container(&word) || word.is("has carries")))
    });
    if each.is_none() && !is_each_after {
        return 1;
    }
    // "Two chests stand here. Each holds 50 sp" has them in the sentence before.
    let opens_with_each = each.as_ref().is_some_and(|it| it.get_match().start() < 4);
    let start = match opens_with_each {
        true => sentence_start(text[..lead.start].trim_end()),
        false => lead.start,
    };
    let mut earlier = bands.iter().filter(|(at, _)| *at < lead.end);
    let band = earlier.clone().rfind(|(_, band)| band.count() > 1).or(earlier.next_back());
    let containers = counted_containers(&text[start..lead.end]).filter(|(at, _)| {
        band.is_none_or(|(named, _)| *named < start + at)
            && each.as_ref().is_none_or(|it| it.name("foe").is_none() || band.is_none())
    });
    let noun = each.as_ref().and_then(|it| Some(Name::from(it.name("noun")?.as_str())));
    let is_meant = |band: &FoeBand| noun.iter().any(|noun| band.kind.monster.name.has_words(noun));
    let named: usize = bands.iter().filter(|(_, it)| is_meant(it)).map(|(_, it)| it.count()).sum();
    let is_carried = each.as_ref().is_none_or(|it| it.name("foe").is_some());
    let band = band.or(bands.first().filter(|_| is_carried));
    let foes = if named > 0 { named } else { band.map_or(1, |(_, it)| it.count()) };
    containers.map_or(foes as u32, |(_, count)| count.max(1))
}

/// Where the last number of containers is given, and that number: "2 small pouches".
fn counted_containers(text: &str) -> Option<(usize, u32)> {
    let words = tokens(text);
    let noun = words.iter().rposition(|it| is_a_container(it) && it.is_plural())?;
    let count = words[..noun]
        .iter()
        .rev()
        .take(4)
        .find(|word| !word.is_descriptive() && !word.is(", x ×"))?;
    Some((count.span.start, count.number()?.fixed()?.try_into().ok()?))
}
