//! Finds what a passage holds: its foes, treasure and exits, a wandering table, or a hex's land.

mod bestiary;
mod block_name;
mod blocks;
mod brief_figures;
mod closing_name;
mod creature_words;
mod exits;
mod foes;
mod hexes;
mod magic_items;
mod mentions;
mod same_as;
mod sums;
mod treasure;
mod valuables;
mod wandering;
mod words;

pub use self::bestiary::AdventureBestiary;
pub use self::blocks::find_blocks;
pub use self::exits::{ExitFinder, KeyLevels};
pub use self::foes::KeyedBlock;
pub use self::hexes::KeyedHex;
pub use self::magic_items::MagicItemFinder;
pub use self::same_as::EarlierFoes;
pub use self::sums::has_rolled_coins;
pub use self::wandering::{table_of_bands, wandering_table};
use super::finding::{Finding, FoeBand, Meaning};
use crate::rules::Rulebook;

/// What is needed to read the text of one room.
pub struct RoomReader<'a> {
    pub rules: &'a Rulebook,
    pub bestiary: &'a AdventureBestiary,
    pub magic_items: &'a MagicItemFinder<'a>,
    pub exits: ExitFinder<'a>,
}

impl RoomReader<'_> {
    /// What some words mean that the referee has typed in place of a finding. Foes keep their stats if the words
    /// give only a number, or name the same monster.
    pub fn typed(&self, words: &str, before: &Meaning) -> Vec<Meaning> {
        if let Meaning::Foes(band) = before
            && let Some(number) = words::tokens(words).first().and_then(words::ProseToken::number)
            && words.split_whitespace().count() == 1
        {
            return vec![Meaning::Foes(FoeBand { number, ..band.clone() })];
        }
        let found = self.findings(words, &[]).into_iter().map(|finding| finding.meaning);
        let keep_stats = |meaning| match (meaning, before) {
            (Meaning::Foes(new), Meaning::Foes(old))
                if new.kind.monster.name == old.kind.monster.name =>
            {
                Meaning::Foes(FoeBand { kind: old.kind.clone(), ..new })
            }
            (meaning, _) => meaning,
        };
        found.map(keep_stats).collect()
    }

    /// In the order of the text.
    pub fn findings(&self, text: &str, blocks: &[KeyedBlock]) -> Vec<Finding> {
        let mut found = foes::find_foes(text, blocks, self.bestiary, self.rules);
        let bands = found.iter().filter(|finding| finding.is_taken).filter_map(|finding| {
            match &finding.meaning {
                Meaning::Foes(band) => Some((finding.span.start, band)),
                _ => None,
            }
        });
        let mut treasure = treasure::find_treasure(text, &bands.collect::<Vec<_>>());
        for mut magic in self.magic_items.find(text) {
            let (start, end) = (magic.span.start, magic.span.end);
            let is_an_attack = blocks.iter().any(|block| {
                block.place.figures.contains(&start) && !text[start..end].contains(' ')
            });
            let is_repeated = found.iter().take(200).any(|other| other.meaning == magic.meaning);
            // "Ring of Weakness (1,000 gp)" is one thing, which has a value.
            let next = treasure.partition_point(|other| other.span.end <= start);
            if let Some(Finding { meaning: Meaning::Item(valued), span, .. }) =
                treasure.get(next).filter(|other| other.span.start < end)
                && let Meaning::Item(item) = &mut magic.meaning
            {
                (item.worth, magic.span.end) = (valued.worth, span.end.max(end));
                treasure.remove(next);
            }
            found.extend((!is_an_attack && !is_repeated).then_some(magic));
        }
        found.extend(treasure);
        found.extend(self.exits.find(text));
        found.sort_by_key(|finding| finding.span.start);
        found
    }
}
