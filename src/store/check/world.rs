//! Checking a campaign's sites, notes and calendar, and the travel rules of a pack.

use super::{Checker, Path};
use crate::campaign::{Party, Site};
use crate::rules::mechanism::Answers;
use crate::rules::mechanism::{Comfort, Pace, Stock};
use crate::sheet::Game;
use crate::store::problem::Severity;
use crate::units::words::grouped;
use crate::units::{Moment, Name, no_such};

impl Checker<'_> {
    pub(super) fn world(&mut self, game: &Game) {
        let (top, rules) = (Path::Top, self.rules);
        self.distinct(
            "terrain called",
            &top.field("terrains"),
            "name",
            game.terrains.iter().map(|terrain| &terrain.name),
        );
        self.each(&game.terrains, &top, "terrains", |this, terrain, path| {
            this.refers_to_each(&rules.tables, &terrain.table, &path.field("table"))
        });
        for (index, hex) in game.hexes.iter().enumerate() {
            self.refers_to_each(
                &rules.tables,
                &hex.table,
                &top.field("hexes").item(index).field("table"),
            );
        }
        if let Some((key, why)) = game.calendar.fault() {
            self.report(Severity::Error, &top.field("calendar").field(key), || why);
        }
        self.each(&game.events, &top, "events", |this, event, path| {
            this.require((1..=Moment::LAST_DAY).contains(&event.day), &path.field("day"), || {
                format!("Days run from 1 to {}.", grouped(Moment::LAST_DAY))
            });
        });
        self.distinct(
            "note called",
            &top.field("lore"),
            "name",
            game.lore.iter().map(|lore| &lore.name),
        );
        self.distinct(
            "site called",
            &top.field("sites"),
            "name",
            game.sites.iter().map(|site| &site.name),
        );
        self.each(&game.sites, &top, "sites", |this, site, path| {
            this.within_limit(site.rooms.len(), Site::MOST_ROOMS, path, "rooms");
            this.refers_to_each(
                &rules.tables,
                site.tables.iter().map(|(table, _)| table),
                &path.field("tables"),
            );
            this.distinct(
                "room",
                &path.field("rooms"),
                "key",
                site.rooms
                    .iter()
                    .map(|room| Name::from(format!("{} of level {}", room.key, room.depth()))),
            );
            this.each(&site.rooms, path, "rooms", |this, room, path| {
                this.foes(&room.foes, path);
                this.leniently(|this| this.each(&room.items, path, "items", Self::item));
            });
        });
    }

    pub(super) fn routine(&mut self, game: &Game, party: &Party, path: &Path<'_>) {
        let watches = Moment::WATCHES_A_DAY;
        self.require(
            [0, watches].contains(&(party.plan.len() as u64)),
            &path.field("plan"),
            || format!("A plan has one entry for each of the {watches} watches."),
        );
        self.each(&party.guards, path, "guards", |this, (_, watch), path| {
            this.require((1..=watches).contains(&(*watch).into()), path, || {
                format!("A day has watches 1 to {watches}.")
            })
        });
        if let Some(site) =
            party.delve.iter().flat_map(|delve| &delve.site).find(|site| game.site(site).is_none())
        {
            self.report(Severity::Error, &path.field("delve").field("site"), || {
                no_such("site", site, game.sites.iter().map(|site| &site.name))
            });
        }
    }

    pub(super) fn travel_answers(&mut self, sets: &Answers, path: &Path<'_>) {
        let rules = self.rules;
        let (skies, gear): (Vec<&Name>, Vec<&Name>) = match &sets.pace {
            Some(Pace::BySpeed { weather, .. }) => {
                (weather.iter().map(|(sky, _)| sky).collect(), Vec::new())
            }
            Some(Pace::ByConveyance { weather, except, .. }) => (
                weather.iter().map(|(sky, _)| sky).collect(),
                except.iter().map(|(name, _)| name).collect(),
            ),
            None => Default::default(),
        };
        skies.into_iter().for_each(|sky| self.refers(&rules.weather, sky, &path.field("pace")));
        gear.into_iter().for_each(|name| self.refers(&rules.gear, name, &path.field("pace")));
        for need in sets.rest.iter().flat_map(|rest| &rest.needs) {
            if let Comfort::Own(item) | Comfort::Shared(item) = need {
                self.refers(&rules.gear, item, &path.field("rest"));
            }
        }
        let features =
            sets.stocking.iter().flat_map(|rule| rule.rooms.values()).filter_map(|(stock, _)| {
                if let Stock::Feature(_, table) = stock { Some(("stocking", table)) } else { None }
            });
        let levels = sets
            .delving
            .iter()
            .flat_map(|rule| rule.tables.values())
            .map(|table| ("delving", table));
        let others = sets
            .hunting
            .iter()
            .map(|rule| ("hunting", &rule.table))
            .chain(sets.waters.iter().map(|rule| ("waters", &rule.river_table)));
        features
            .chain(levels)
            .chain(others)
            .for_each(|(key, table)| self.refers(&rules.tables, table, &path.field(key)));
        sets.stocking
            .iter()
            .flat_map(|rule| rule.treasure.values())
            .for_each(|name| self.refers(&rules.treasures, name, &path.field("stocking")));
        sets.delving.iter().for_each(|rule| {
            self.refers(&rules.conditions, &rule.unrested, &path.field("delving"))
        });
    }
}
