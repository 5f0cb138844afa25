//! Checking a campaign.

use super::{Checker, Path};
use crate::campaign::{Borne, Campaign, Character, Fight, Foe, Item, Map, Party, Place};
use crate::rules::{Ability, Rule};
use crate::sheet::Game;
use crate::store::problem::{Problem, Severity, Text};
use crate::units::words::grouped;
use crate::units::{Money, Name, nearest, no_such};

pub fn campaign(text: Text<'_>, game: &Game) -> Vec<Problem> {
    let mut checker = Checker::new(text, &game.rules);
    let top = Path::Top;
    let library = &game.rules.library;
    for (key, names) in [("rules", &game.campaign.rules), ("without", &game.without)] {
        for (index, name) in names.iter().enumerate() {
            let known = library.names().any(|known| known == name);
            checker.require(known, &top.field(key).item(index), || {
                no_such("pack or rule", name, library.names())
            });
        }
    }
    for idle in &game.rules.idle {
        let place =
            game.campaign.rules.iter().rposition(|name| *name == idle.id || *name == idle.pack);
        let needed = game.rules.lacking(idle).map(Name::as_str).unwrap_or_default();
        let message = || format!("{} does nothing until \"{needed}\" is in force too.", idle.id);
        checker.report(Severity::Warning, &top.field("rules").item(place.unwrap_or(0)), message);
    }
    checker.leniently(|checker| {
        checker.entries(&game.classes, &game.gear, &game.spells, &top);
        checker.each(&game.changes, &top, "changes", |checker, change, path| {
            if library.rule(&change.rule).is_none() {
                let message =
                    || no_such("rule", &change.rule, library.rules().map(|rule| &rule.id));
                checker.report(Severity::Warning, &path.field("rule"), message);
            }
            checker.rule(&change.applied_to(&Rule::default()), path);
        });
    });
    checker.within_limit(game.characters.len(), Campaign::MOST_CHARACTERS, &top, "characters");
    checker.within_limit(game.hexes.len(), Map::MOST_HEXES, &top, "hexes");

    let characters = top.field("characters");
    checker.distinct(
        "character called",
        &characters,
        "name",
        game.characters.iter().map(|character| &character.name),
    );
    for (index, character) in game.characters.iter().enumerate() {
        checker.character(game, character, &characters.item(index));
    }
    checker.names_a_party(game, game.playing.as_ref(), &top.field("playing"));
    checker.distinct(
        "party called",
        &top.field("parties"),
        "name",
        game.parties.iter().map(|party| &party.name),
    );
    for (index, party) in game.parties.iter().enumerate() {
        checker.party(game, party, &top.field("parties").item(index));
    }
    checker.distinct(
        "monster called",
        &top.field("monsters"),
        "name",
        game.monsters.iter().map(|monster| &monster.name),
    );
    checker.each(&game.monsters, &top, "monsters", Checker::monster);
    checker.distinct(
        "waiting fight called",
        &top.field("fights"),
        "name",
        game.fights.iter().map(|fight| fight.name.clone().unwrap_or_default()),
    );
    checker.each(&game.fights, &top, "fights", |checker, fight, path| {
        checker.require(fight.name.is_some(), path, || "A waiting fight needs a name.".into());
        checker.foes(&fight.foes, path);
    });
    checker.tables(&game.tables, &top.field("tables"));
    for (index, sky) in game.weather.iter().enumerate() {
        checker.refers(
            &game.rules.weather,
            &sky.sky,
            &top.field("weather").item(index).field("sky"),
        );
    }
    checker.distinct("hex at", &top.field("hexes"), "at", game.hexes.iter().map(|hex| hex.at));
    for (index, hex) in game.hexes.iter().enumerate() {
        checker.refers(
            &game.rules.terrains,
            &hex.terrain,
            &top.field("hexes").item(index).field("terrain"),
        );
    }
    checker.each(&game.techniques, &top, "techniques", |checker, technique, path| {
        checker.elements(&technique.elements, path)
    });
    checker.world(game);
    checker.finish()
}

impl Checker<'_> {
    pub(super) fn within_limit(
        &mut self,
        count: usize,
        most: usize,
        outer: &Path<'_>,
        key: &'static str,
    ) {
        self.require(count <= most, &outer.field(key), || {
            format!("This is past the limit of {} {key}.", grouped(most as u64))
        });
    }

    fn names_a_party(&mut self, game: &Game, name: Option<&Name>, path: &Path<'_>) {
        let parties = game.all_parties().iter().map(|party| &party.name);
        if let Some(name) = name {
            self.require(parties.clone().any(|party| party == name), path, || {
                no_such("party", name, parties)
            });
        }
    }

    fn conditions(&mut self, conditions: &[Borne], bearer: &Path<'_>) {
        self.each(conditions, bearer, "conditions", |this, borne, path| {
            this.refers(&this.rules.conditions, &borne.name, &path.field("name"));
            this.each(&borne.each_round, path, "each_round", Self::effect);
            this.each(&borne.then, path, "then", Self::effect);
        });
    }

    fn character(&mut self, game: &Game, character: &Character, path: &Path<'_>) {
        let rules = self.rules;
        self.require(!character.name.is_blank(), &path.field("name"), || {
            "A character needs a name.".into()
        });
        self.refers(&rules.classes, &character.class, &path.field("class"));
        if let Some((class, level)) = rules.classes.get(&character.class).zip(character.level) {
            let range =
                || format!("The {} class has levels 1 to {}.", class.name, class.top_level());
            self.require(level.get() <= class.top_level(), &path.field("level"), range);
        }
        for (ability, key) in
            Ability::ALL.into_iter().zip(["str", "int", "wis", "dex", "con", "cha"])
        {
            let in_range = Ability::SCORES.contains(&character.abilities.score(ability));
            self.require(in_range, &path.field("abilities").field(key), || ability.out_of_range());
        }
        self.require(character.max_hp != Some(0), &path.field("max_hp"), || {
            "Maximum HP is at least 1.".into()
        });
        self.require(character.debt >= Money::ZERO, &path.field("debt"), || {
            "A debt is written without a minus sign.".into()
        });
        self.names_a_party(game, character.party.as_ref(), &path.field("party"));
        self.conditions(&character.conditions, path);
        self.each(&character.work, path, "work", |this, work, path| {
            this.refers(&rules.activities, &work.activity, &path.field("activity"))
        });
        if let Some(employer) =
            character.employer.as_ref().filter(|name| game.character(name).is_none())
        {
            let known = game.characters.iter().map(|other| &other.name);
            self.report(Severity::Error, &path.field("employer"), || {
                no_such("character", employer, known)
            });
        }
        self.each(&character.tracks, path, "tracks", |this, standing, path| {
            this.refers(&rules.tracks, &standing.name, &path.field("name"));
        });
        self.leniently(|this| {
            this.refers_to_each(&rules.gear, &character.proficient, &path.field("proficient"));
            this.refers_to_each(&rules.gear, &character.specialised, &path.field("specialised"));
            let spells = &character.spells;
            for (key, names) in
                [("book", &spells.book), ("prepared", &spells.prepared), ("spent", &spells.spent)]
            {
                this.refers_to_spells(names, &path.field("spells").field(key));
            }
            this.each(&character.skills, path, "skills", Self::names_a_skill);
            Place::ALL.into_iter().for_each(|place| {
                this.each(character.items(place), path, place.word(), Self::item)
            });
        });
    }

    fn names_a_skill(&mut self, (name, _): &(Name, u8), path: &Path<'_>) {
        let sets = self.rules.listed.iter().flat_map(|listed| &listed.rule.skills);
        let known = sets.flat_map(|set| &set.skills).map(|skill| &skill.name);
        if known.clone().all(|skill| skill != name) {
            self.report(Severity::Warning, path, || no_such("skill", name, known));
        }
    }

    pub(super) fn item(&mut self, item: &Item, path: &Path<'_>) {
        let gear = &self.rules.gear;
        let is_plain = !item.is_magical() && item.worth == Money::ZERO;
        let unknown = Some(&item.item).filter(|name| is_plain && gear.get(name).is_none());
        if let Some(meant) = unknown.and_then(|name| nearest(name, gear.names())) {
            let message = || {
                format!(
                    "\"{}\" is kept as an item of your own. Did you mean \"{meant}\"?",
                    item.item
                )
            };
            self.report(Severity::Warning, path, message);
        }
        self.refers_to_spells(&item.spells, &path.field("spells"));
        self.each(&item.holds, path, "holds", Self::item);
    }

    fn party(&mut self, game: &Game, party: &Party, path: &Path<'_>) {
        self.each(&party.thralls, path, "thralls", Self::foe);
        self.routine(game, party, path);
        let Some(fight) = &party.fight else { return };
        self.foes(&fight.foes, &path.field("fight"));
        self.each(&fight.foes, &path.field("fight"), "foes", |this, foe, path| {
            let taken = || format!("There is already a character called \"{}\".", foe.name);
            this.require(game.character(&foe.name).is_none(), &path.field("name"), taken);
        });
    }

    /// `path` leads to the fight or the room that has them.
    pub(super) fn foes(&mut self, foes: &[Foe], path: &Path<'_>) {
        self.within_limit(foes.len(), Fight::MOST_FOES, path, "foes");
        self.distinct("foe called", &path.field("foes"), "name", foes.iter().map(|foe| &foe.name));
        self.each(&foes[..foes.len().min(Fight::MOST_FOES)], path, "foes", Self::foe);
    }

    fn foe(&mut self, foe: &Foe, path: &Path<'_>) {
        match &foe.stats {
            Some(stats) => self.monster(stats, &path.field("stats")),
            None => self.refers(&self.rules.monsters, &foe.monster, &path.field("monster")),
        }
        self.refers_to_each(&self.rules.gear, &foe.weapon, &path.field("weapon"));
        self.conditions(&foe.conditions, path);
    }
}
