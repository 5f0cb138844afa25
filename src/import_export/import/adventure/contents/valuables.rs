//! Finds the thing that a sum is the value of, as in "a silver comb worth 30 gp".

use std::ops::Range;

use super::words::{ProseToken, sentence_rest, tokens};
use crate::campaign::Item;
use crate::import_export::import::stat_block::singular;
use crate::units::{Money, pattern};

const CONTAINERS: &str = "chest coffer sack bag pouch purse box strongbox lockbox pot jar urn barrel keg casket trunk crate pile heap hoard treasure coin loot stash cache pocket";

const VALUABLES: &str = "gem(?:stone)?|jewel|ruby|rubie|pearl|diamond|emerald|sapphire|opal|garnet|topaz|amethyst|agate|ring|necklace|bracelet|goblet|chalice|crown|brooch|pendant|amulet|earring|armband|torc|cup|bowl|mirror|statue(?:tte)?|idol|figurine|tapestry|carpet|candlestick|comb|wine";

/// One of several gems whose values are listed after them: "2 gems (50 gp, 100 gp)", or "5 gems (1 × 500 gp, 4 × 10 gp)".
pub fn listed_gem(before: &str, after: &str, worth: Money) -> Option<Item> {
    let list = pattern!(concat!(
        r"(?i)((?:gem|gemstone|jewel|pearl|ring|necklace|bracelet)s|jewel+e?ry)(?: \(|:? \(?worth |: )",
        r"((?:(?:[0-9]+ ?(?:[x×@]|at|worth) ?)?[0-9,]+ ?gp(?: each)?(?:[,;]| and|, and| \+) )*)",
        r"(?:([0-9]+) ?(?:[x×@]|at|worth) ?)?$"
    ))
    .captures(before)?;
    let count = list.get(3).and_then(|count| count.as_str().parse().ok());
    let is_one_of_several = !list[2].is_empty()
        || count.is_some()
        || pattern!(r"^(?:,| and| \+) (?:[0-9]+ ?[x×] ?)?[0-9,]+ ?gp").is_match(after);
    let mut gem = Item::new(singular(&list[1]).into(), count.unwrap_or(1).max(1));
    gem.worth = worth;
    is_one_of_several.then_some(gem)
}

/// The thing that a sum is the value of, if it is a value. Its name is looked for between `from` and the sum.
pub fn valuable(
    text: &str,
    from: usize,
    sum: &Range<usize>,
    value: Money,
) -> Option<(Range<usize>, Item)> {
    let (before, after) = (&text[from..sum.start], sentence_rest(&text[sum.end..]));
    let worth = pattern!(r"(?i)[ ,(*_]*(?:(?:which|that|it|they) )?(?:(?:is|are) )?(?<each>each )?(?:is )?(?:worth|valued?|fetch(?:es)?|sold for|sell for|(?:would|will) bring|@)(?: (?:at|of|about|around|up to|some|a total of|roughly|perhaps|at least|only|just|[0-9]+ to))*[ :*_]*$").captures(before);
    let bracket =
        pattern!(r"[ *_]*[(\[][*_]*(?:[a-z ]{0,20}total(?:ling)? |each |base (?:value )?)?$")
            .find(before);
    // "3 gems ×50 gp"
    let times = pattern!(r"\p{L}( ?×) ?$").captures(before).and_then(|found| found.get(1));
    // The last cell of a row, in a table with a column of values.
    let above = &text[text.floor_char_boundary(sum.start.saturating_sub(1000))..sum.start];
    let cell = pattern!(r"\p{L}[*)]*( \| )$").captures(before).and_then(|found| found.get(1));
    let cell = cell.filter(|_| pattern!(r"(?i)\|[ *]*(?:value|worth)").is_match(above));
    let is_each = pattern!(r"(?i)^[ *_]*(?:value )?(?:each|apiece|ea(?-u:\b)|a piece)")
        .is_match(after)
        || times.is_some()
        || before.ends_with("(each ")
        || worth.as_ref().is_some_and(|found| found.name("each").is_some());
    let is_said_after = pattern!(r"(?i)^ (?:value|worth)").is_match(after);
    let words = tokens(before);
    // "three gems 100 gp value each"
    let bare = pattern!(" $").find(before).filter(|_| {
        pattern!(r"(?i)^ value").is_match(after)
            && words.last().is_some_and(|it| it.is_descriptive())
    });
    // "Sapphire - 20 gp"
    let dash = pattern!(format!(r"(?i)\b(?:{VALUABLES})s?( ?[-–:] ?| )$")).captures(before);
    let bare = bare.or(times).or(cell).or(dash.and_then(|found| found.get(1)));
    let (count, name, span) = match worth.map(|found| found.get_match()).or(bracket).or(bare) {
        Some(link) => {
            let (count, name, start) = name_at_the_end(before, &tokens(&before[..link.start()]));
            let named = tokens(&name);
            let is_what_holds_coins = named.last().is_some_and(is_a_container)
                || named.iter().any(|word| word.is("coins money"));
            let is_bracket_only =
                bracket.is_some_and(|bracket| bracket.range() == link.range()) && !is_said_after;
            // "(500 gp, fragile)" goes on to describe a thing, and "(50 gp, 2 gems)" to list others.
            let is_in_a_list = pattern!(r"^[ *_]*(?:[,+&]|and |in )").is_match(after)
                && !pattern!(
                    r"^(?:,| and) (?:fragile|heavy|bulky|weigh|cursed|[0-9/]+ ?(?:st|stone|lbs?|cn|coins)(?-u:\b))"
                )
                .is_match(after);
            let is_precious = pattern!(format!(r"(?i)\b(?:{VALUABLES})s?$")).is_match(&name);
            if is_bracket_only
                && !is_precious
                && (is_what_holds_coins || name.is_empty() || is_in_a_list)
            {
                return None;
            }
            (count, name, from + start..sum.end)
        }
        None if let Some((end, item)) = priced_before_its_name(&words, after, value) => {
            return Some((sum.start..sum.end + end, item));
        }
        // "50 gp gem", or "500 gp worth of furs"
        None => {
            let named = pattern!(format!(r"(?i)^ (?:worth of|in|of) ((?:[a-z]+,? ){{0,2}}?(?:gems|jewel[a-z]*|furs|silks?|spices|goods|treasures?|valuables))|^ worth of ([a-z]+(?: [a-z]+s)?)|^ ((?:[a-z]+ )??(?:{VALUABLES})s?)(?-u:\b)")).captures(after)?;
            let name = named.iter().skip(1).flatten().next().filter(|name| {
                !pattern!("^(?:and|an?|the|his|her|its|their) |^(?:[a-z]+ )?coin")
                    .is_match(name.as_str())
            })?;
            let count = words
                .iter()
                .rev()
                .find(|word| !word.is("x ×"))
                .and_then(ProseToken::number)
                .and_then(|number| number.fixed());
            let count =
                u32::try_from(count.filter(|_| named.get(3).is_some()).unwrap_or(1)).ok()?.max(1);
            let mut item = Item::new(
                if count > 1 { singular(name.as_str()) } else { name.as_str().into() }.into(),
                count,
            );
            item.worth = value;
            return Some((sum.start..sum.end + name.end(), item));
        }
    };
    let name = if name.is_empty() { "valuables".into() } else { name };
    let is_listed_by_the_piece = pattern!(r"[0-9] ?[x×] ").is_match(&text[span.clone()]);
    let each = if is_each || is_listed_by_the_piece { value } else { value.share(1, count.into()) };
    let (mut item, worth) = match each.share(count.into(), 1) < value {
        true => (Item::new(format!("{name} ({count})").into(), 1), value),
        false => {
            (Item::new(if count > 1 { in_the_singular(&name) } else { name }.into(), count), each)
        }
    };
    item.worth = worth;
    Some((span, item))
}

/// Reads "3 bolts of silk, 40 gp each", where nobody is named who could hold that much each.
pub fn valued_by_the_piece(
    text: &str,
    from: usize,
    sum: &Range<usize>,
    value: Money,
) -> Option<(Range<usize>, Item)> {
    let before = &text[from..sum.start];
    let (count, name, start) = name_at_the_end(before, &tokens(before));
    let count = if before.contains("pair of") { 2 } else { count };
    let mut item = Item::new(in_the_singular(&name).into(), count);
    item.worth = value;
    (count > 1 && !name.is_empty()).then_some((from + start..sum.end, item))
}

/// Reads "two 170 gp gold anklets", from the words before the sum and the text after it. Also gives where the name ends.
fn priced_before_its_name(
    before: &[ProseToken],
    after: &str,
    value: Money,
) -> Option<(usize, Item)> {
    let count = before.last().filter(|word| word.text.starts_with(char::is_alphabetic))?;
    let count = if count.is("a an") { 1 } else { u32::try_from(count.number()?.fixed()?).ok()? };
    let name =
        pattern!("^ ((?:(?:silver|gold)(?:en)? (?:and )?)*[a-z]+)").captures(after)?.get(1)?;
    let noun = tokens(name.as_str()).pop()?;
    let is_named = name.as_str().contains(' ') || (count > 1 && noun.is_plural());
    let is_a_thing = noun.is_descriptive() && !is_a_container(&noun) && is_named;
    let mut item = Item::new(in_the_singular(name.as_str()).into(), count);
    item.worth = value;
    is_a_thing.then_some((name.end(), item))
}

fn in_the_singular(name: &str) -> String {
    let (noun, rest) =
        name.split_at(pattern!(" (?:of|with) ").find(name).map_or(name.len(), |link| link.start()));
    singular(noun) + rest
}

/// The last thing that some words name: how many there are, its name, and where it starts.
fn name_at_the_end(text: &str, words: &[ProseToken]) -> (u32, String, usize) {
    let follows = |place: usize, links: &str| place > 0 && words[place - 1].is(links);
    let is_a_lead_in = |place: &usize| {
        let word = &words[*place];
        let is_a_detail = follows(*place, "of on in with for at from around about like +")
            && words[..*place].iter().any(|it| it.is("a an") || it.number().is_some())
            && !words[..*place].iter().rev().take(4).any(is_a_container);
        let is_counted = word.number().is_some()
            && words.get(place + 1).is_some_and(|next| next.is_descriptive() || next.is("x × of"));
        ((word.is("a an the his her their its some") || is_counted) && !is_a_detail)
            || word.is(": ; | ) - • contains containing holds holding")
            || (word.is(", and") && (*place == 0 || follows(*place, ") ,")))
    };
    let lead = (0..words.len().saturating_sub(1)).rev().take(30).find(is_a_lead_in);
    let start = lead.map_or(words.len().saturating_sub(3), |lead| lead + 1);
    let start = start + words[start..].iter().take_while(|word| !word.is_descriptive()).count();
    let is_in_the_name = |word: &&ProseToken| {
        (word.is_descriptive() || word.is("of and with , +") || word.number().is_some())
            && !word.is("set sits rests hangs depicting engraved")
    };
    let name =
        &words[start..start + words[start..].iter().take(8).take_while(is_in_the_name).count()];
    let name =
        &name[..name.iter().rposition(|word| !word.is("of and with ,")).map_or(0, |last| last + 1)];
    let written = name
        .first()
        .zip(name.last())
        .map_or("", |(first, last)| &text[first.span.start..last.span.end]);
    let count = lead
        .filter(|lead| !words[*lead].is("pair"))
        .and_then(|lead| u32::try_from(words[lead].number()?.fixed()?).ok());
    let from = lead.filter(|_| count.is_some()).map(|lead| &words[lead]).or(name.first());
    (
        count.unwrap_or(1).max(1),
        written.replace(['*', '_', '[', ']'], ""),
        from.map_or(text.len(), |word| word.span.start),
    )
}

pub fn is_a_container(word: &ProseToken) -> bool {
    word.is_one_of(CONTAINERS)
}
