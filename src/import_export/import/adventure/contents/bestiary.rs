//! The monsters that an adventure can name: those of the rules, and those that it gives stat blocks for.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::creature_words::{is_for_a_thing, names_a_creature};
use super::words::{ProseToken, tokens};
use crate::import_export::import::adventure::finding::{FoeKind, StatsOrigin};
use crate::import_export::import::stat_block::{StatedFigures, completed, singular};
use crate::rules::{HitDice, Monster, Rulebook};
use crate::units::Name;

/// Other books' words, each with the word of the rules.
const SPELLINGS: [(&str, &str); 12] = [
    ("gray", "grey"),
    ("mold", "mould"),
    ("specter", "spectre"),
    ("saber", "sabre"),
    ("ä", "a"),
    ("ork", "orc"),
    ("carrioncrawler", "carcasscrawler"),
    ("displacerbeast", "warpbeast"),
    ("lizardfolk", "lizardman"),
    ("normalman", "normalhuman"),
    ("dwarfs", "dwarf"),
    ("blackwidowspider", "blackwidow"),
];

/// What a referee's own notes call some monsters.
const SHORT_NAMES: [(&str, &str); 5] = [
    ("skel", "skeleton"),
    ("skelly", "skeleton"),
    ("gobbo", "goblin"),
    ("hobgob", "hobgoblin"),
    ("trog", "troglodyte"),
];

/// The most words in a monster's name.
const LONGEST_NAME: usize = 4;

pub struct AdventureBestiary {
    by_name: FxHashMap<String, FoeKind>,
    /// Those that an appendix or a note gives stats for, by the last word of each name.
    by_last_word: FxHashMap<String, FoeKind>,
    people: FxHashSet<Name>,
    /// The nouns for the creatures in its wandering tables.
    wanderers: FxHashSet<String>,
    unarmoured: u8,
    /// The noun in the name of each piece of gear and each magic item.
    words_for_things: FxHashSet<String>,
    /// The monsters that the library is to gain.
    pub added: Vec<Monster>,
}

fn folded(name: &str) -> String {
    let letters: String =
        singular(name).to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    if let Some((_, full)) = SHORT_NAMES.iter().find(|(short, _)| *short == letters) {
        return (*full).into();
    }
    let respell = |name: String, (from, to): &(&str, &str)| {
        if name.contains(from) { name.replace(from, to) } else { name }
    };
    SPELLINGS.iter().fold(letters, respell)
}

fn has_the_figures_of(monster: &Monster, known: &Monster) -> bool {
    let damage = |monster: &Monster| {
        monster.attacks.iter().map(|it| (it.times(), it.damage.clone())).collect::<Vec<_>>()
    };
    (monster.ac, monster.hd.plain()) == (known.ac, known.hd.plain())
        && (damage(monster) == damage(known) || monster.attacks == Monster::plain(0).attacks)
        && monster.morale.is_none_or(|morale| Some(morale) == known.morale)
}

impl AdventureBestiary {
    pub fn of(rules: &Rulebook) -> Self {
        let entry = |monster: &Monster| {
            (
                folded(monster.name.as_str()),
                FoeKind { monster: Arc::new(monster.clone()), origin: StatsOrigin::Library },
            )
        };
        let by_name = rules.monsters.offered().iter().map(|monster| entry(monster)).collect();
        let things = rules.gear.names().chain(rules.magic_items.names());
        let words_for_things =
            things.filter_map(|name| name.as_str().split(" of ").next()?.rsplit(' ').next());
        Self {
            by_name,
            by_last_word: FxHashMap::default(),
            people: FxHashSet::default(),
            wanderers: FxHashSet::default(),
            unarmoured: rules.mechanisms.armour_class.unarmoured,
            words_for_things: words_for_things.map(folded).collect(),
            added: Vec::new(),
        }
    }

    pub fn names_a_thing(&self, word: &ProseToken) -> bool {
        self.words_for_things.contains(&folded(&word.text))
    }

    pub fn get(&self, name: &str) -> Option<&FoeKind> {
        self.by_name.get(&folded(name))
    }

    /// The adventure's own monster whose name ends with this one: "Yellow-fang bodyguard" for "Bodyguard".
    pub fn ending_with(&self, name: &str) -> Option<&FoeKind> {
        self.by_last_word.get(&folded(name))
    }

    /// Whether it is one person whom the adventure gives stats for, as its name is no word for a creature.
    pub fn is_someone(&self, kind: &FoeKind) -> bool {
        self.people.contains(&kind.monster.name)
    }

    /// Notes what a wandering table counts, as in "3. 1d4 Vapour Cranes", since those are creatures in any room.
    pub fn learn_wanderers(&mut self, table: &str) {
        for row in table.lines().map(tokens) {
            // "Wreckers (1d4)"
            let is_rolled =
                |word: &ProseToken| word.number().is_some_and(|it| it.fixed().is_none());
            let counted = row.windows(3).filter(|it| {
                it[0].is_capitalised && it[0].is_plural() && it[1].is("(") && is_rolled(&it[2])
            });
            let nouns = counted
                .map(|it| &it[0].text)
                .filter(|noun| !is_for_a_thing(noun) && *noun != "monsters");
            self.wanderers.extend(nouns.map(|noun| folded(noun)));
            let count = (1..row.len().min(7)).rfind(|place| row[*place].number().is_some());
            let rest = &row[count.map_or(row.len(), |count| count + 1)..];
            let length = rest.iter().take_while(|word| word.is_descriptive()).count();
            let last = rest[..length].last().filter(|last| last.is_capitalised && length <= 4);
            let noun = rest[..length].iter().take(3).find(|word| word.is_plural()).or(last);
            let noun = noun.filter(|noun| !is_for_a_thing(&noun.text) && !self.names_a_thing(noun));
            self.wanderers.extend(noun.map(|noun| folded(&noun.text)));
        }
    }

    /// Whether a word is for a creature, in any adventure or in this one.
    pub fn names_a_creature(&self, word: &ProseToken) -> bool {
        let is_a_cross =
            word.text.rsplit_once('-').is_some_and(|(_, last)| self.get(last).is_some());
        is_a_cross || names_a_creature(&word.text) || self.wanderers.contains(&folded(&word.text))
    }

    /// The monster with the longest name that the tokens begin with, and how many of them its name takes.
    pub fn named_by(&self, tokens: &[ProseToken]) -> Option<(&FoeKind, usize)> {
        let is_in_a_name = |token: &&ProseToken| {
            (token.is_descriptive() || token.is("of the")) && !token.text.contains(['\'', '’'])
        };
        let words: Vec<&str> = tokens
            .iter()
            .take(LONGEST_NAME)
            .take_while(is_in_a_name)
            .map(|it| it.text.as_str())
            .collect();
        (1..=words.len()).rev().find_map(|length| {
            let name = words[..length].concat();
            Some((self.get(&name).or_else(|| self.get(&format!("giant{name}")))?, length))
        })
    }

    /// The known monster that a longer name is a sort of: the goblin for "goblin-boss" or "Viper goblin".
    fn kin(&self, name: &str) -> Option<&FoeKind> {
        name.rsplit([' ', '-']).find_map(|word| self.get(word))
    }

    /// The stats of a creature that the text gives only a name for, and perhaps hit dice.
    pub fn described(&self, name: &str, hd: Option<HitDice>) -> FoeKind {
        let named = self.get(name).or_else(|| self.get(&format!("giant{name}")));
        if let Some(known) = named.filter(|it| hd.is_none_or(|hd| hd == it.monster.hd.plain())) {
            return known.clone();
        }
        let (like, origin) = match named.or_else(|| self.kin(name)) {
            Some(known) => (known.clone(), StatsOrigin::Variant),
            None => (self.stand_in(name.into()), StatsOrigin::StandIn),
        };
        let own =
            Monster { name: name.into(), hd: hd.unwrap_or(like.monster.hd), ..Monster::default() };
        let unstated = StatedFigures { ac: false, attacks: false };
        let monster = Monster { leaders: Vec::new(), ..completed(own, unstated, &like.monster) };
        FoeKind { monster: Arc::new(monster), origin }
    }

    /// Takes in a stat block. The library's monster of that name is never replaced.
    pub fn learn(&mut self, mut monster: Monster) -> FoeKind {
        // "Hungry ghouls" are ghouls, if they have the same figures.
        let name = monster.name.as_str();
        let plain = name.split_once(' ').filter(|(_, rest)| rest.starts_with(char::is_lowercase));
        let (known, plain) = (self.get(name), plain.and_then(|(_, rest)| self.get(rest)));
        if let Some(alike) = known.or(plain).filter(|it| has_the_figures_of(&monster, &it.monster))
        {
            return alike.clone();
        }
        let Some(same) = known.map(|known| &*known.monster) else {
            monster.undead |= self.kin(name).is_some_and(|kin| kin.monster.undead);
            let kind = FoeKind { monster: Arc::new(monster.clone()), origin: StatsOrigin::Library };
            self.by_name.insert(folded(monster.name.as_str()), kind.clone());
            self.added.push(monster);
            return kind;
        };
        let stated =
            StatedFigures { ac: true, attacks: monster.attacks != Monster::plain(0).attacks };
        let variant = Monster {
            name: same.name.clone(),
            hp: None,
            leaders: Vec::new(),
            ..completed(monster, stated, same)
        };
        FoeKind { monster: Arc::new(variant), origin: StatsOrigin::Variant }
    }

    /// Makes a kind the one that its name means from now on.
    pub fn prefer(&mut self, kind: FoeKind) {
        let name = &kind.monster.name;
        let noun = name.as_str().rsplit(' ').next().unwrap_or_default().to_lowercase();
        let is_new = self.added.last().is_some_and(|last| last.name == *name);
        if is_new && !names_a_creature(&noun) && self.get(&noun).is_none_or(|it| *it == kind) {
            self.people.insert(name.clone());
        }
        self.by_last_word.insert(folded(&noun), kind.clone());
        self.by_name.insert(folded(kind.monster.name.as_str()), kind);
    }

    pub fn stand_in(&self, name: Name) -> FoeKind {
        let notes = vec!["The adventure gives no stats for it. These are only a stand-in.".into()];
        let monster = Monster { name, notes, ..Monster::plain(self.unarmoured) };
        FoeKind { monster: Arc::new(monster), origin: StatsOrigin::StandIn }
    }
}
